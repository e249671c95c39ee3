#include "core/rules/cards.hpp"

#include "core/rules/treasury.hpp"

namespace despatch::rules {

void draw_card(Turn& turn) {
  const std::vector<Card>& cards = turn->scenario().cards;
  if (turn->month.number() % 2 == 0 || cards.empty()) return;
  if (turn->discards.size() == cards.size()) turn.emit(event::DeckReshuffled{});
  std::vector<const Card*> deck;
  for (const Card& card : cards) {
    if (!turn->discards.contains(card.id)) deck.push_back(&card);
  }
  const Card& card = *turn.draw("card", deck);
  turn.emit(event::CardDrawn{card.id});
  if (card.payment) charge(turn, Expense::card, card.title, 1, *card.payment);
}

}  // namespace despatch::rules
