#include "core/rules/politics/cards.hpp"

#include "core/rules/battles/expeditions.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/forces/duties.hpp"
#include "core/rules/forces/recruiting.hpp"
#include "core/rules/parliament/motions.hpp"
#include "core/rules/politics/calamities.hpp"
#include "core/rules/politics/envoys.hpp"
#include "core/rules/treasury/treasury.hpp"

namespace despatch::rules {
namespace {

bool is_once_only(const Effect& effect) {
  const auto* const sending = std::get_if<effect::SendUnits>(&effect);
  return (sending != nullptr && !sending->months) || std::holds_alternative<effect::OpenLanes>(effect) ||
         std::holds_alternative<effect::Income>(effect);
}

// Such an area is retaken only by forcing the issue (§14).
bool has_won_independence(const Campaign& campaign, AreaId area) {
  const Province& province = campaign.province(area);
  return province.independent && (province.has_won_a_war || !campaign.world().area(area).independent);
}

void take_effect(Turn& turn, const Card& card, const Effect& effect) {
  std::visit(
      Overloaded{// These two are read where they apply, in politics and in routes.
                 [](const effect::RollsAtLeast&) {}, [](const effect::OpenLanes&) {},
                 [&](const effect::Annexation& e) {
                   if (turn->province(e.area).annexed || turn->played_out.contains(card.id)) return;
                   if (has_won_independence(*turn, e.area)) {
                     return turn.emit(event::CardTold{fmt::format("{} has won its independence, and cannot be annexed.",
                                                                  turn->world().area(e.area).name)});
                   }
                   put_to_the_house(turn, prime_minister(*turn).value(), measure::Annex{e.area}, Majority::simple);
                 },
                 [&](const effect::RaiseUnits& e) { carry_out(turn, measure::Raise{e.troop, e.units}); },
                 [&](const effect::Income& e) {
                   turn.emit(event::RevenueBegan{card.id, e.sum});
                   turn.emit(event::Received{{card.title, e.sum}});
                 },
                 [&](const auto& e) { befall(turn, e); }},
      effect);
}

}  // namespace

bool plays_once(const Card& card) { return std::ranges::any_of(card.effects, is_once_only); }

void draw_card(Turn& turn) {
  const std::vector<Card>& cards = turn->scenario().cards;
  if (turn->month.number() % 2 == 0 || cards.empty()) return;
  if (turn->discards.size() == cards.size()) turn.emit(event::DeckReshuffled{});
  std::vector<const Card*> deck;
  for (const Card& card : cards) {
    if (!turn->discards.contains(card.id)) deck.push_back(&card);
  }
  if (deck.empty()) return;
  const Card& card = *turn.draw("card", deck);
  const bool played_before = turn->played_out.contains(card.id);
  turn.emit(event::CardDrawn{card.id});
  if (card.payment) charge(turn, Expense::card, card.title, 1, *card.payment);
  for (const Effect& effect : card.effects) {
    if (!played_before || !is_once_only(effect)) take_effect(turn, card, effect);
  }
  if (!played_before && plays_once(card)) turn.emit(event::CardPlayedOut{card.id});
}

Objection check(const Campaign& campaign, const measure::Annex& annex) {
  if (auto unknown = check_area(campaign, annex.area)) return unknown;
  if (campaign.window() == Window::division) return {};
  return refuse(Reason::out_of_order, "Only an event card puts an annexation to the {} (§5).", campaign.words().house);
}

void enact(Turn& turn, const measure::Annex& annex) {
  for (const auto& terms : effects_of<effect::Annexation>(turn->world(), turn->card)) {
    if (terms.area != annex.area) continue;
    turn.emit(event::Annexed{.area = annex.area, .revenue = terms.income, .forcing = false});
    turn.emit(event::CardPlayedOut{turn->card.value()});
    pay_revenue(turn, annex.area);
  }
}

}  // namespace despatch::rules
