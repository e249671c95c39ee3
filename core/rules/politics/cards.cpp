#include "core/rules/politics/cards.hpp"

#include "core/rules/battles/expeditions.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/forces/duties.hpp"
#include "core/rules/forces/marches.hpp"
#include "core/rules/forces/recruiting.hpp"
#include "core/rules/parliament/motions.hpp"
#include "core/rules/politics/calamities.hpp"
#include "core/rules/politics/conditions.hpp"
#include "core/rules/politics/envoys.hpp"
#include "core/rules/politics/politics.hpp"
#include "core/rules/scoring/objectives.hpp"
#include "core/rules/treasury/treasury.hpp"

namespace despatch::rules {
namespace {

bool is_once_only(const Effect& effect) {
  const auto* const sending = std::get_if<effect::SendUnits>(&effect);
  return (sending != nullptr && !sending->months) || std::holds_alternative<effect::OpenLanes>(effect) ||
         std::holds_alternative<effect::Income>(effect) || std::holds_alternative<effect::Objective>(effect);
}

// Such an area is retaken only by forcing the issue (§14).
bool has_won_independence(const Campaign& campaign, AreaId area) {
  const Province& province = campaign.province(area);
  return province.independent && (province.has_won_a_war || !campaign.world().area(area).independent);
}

bool is_before_the_house(const Campaign& campaign, AreaId area) {
  return std::ranges::any_of(campaign.motions, [&](const Motion& motion) {
    const auto* const annex = get_if<measure::Annex>(&motion.measures.front());
    return annex != nullptr && annex->area == area;
  });
}

void take_effect(Turn& turn, const Card& card, const Effect& effect) {
  std::visit(
      Overloaded{// These three are read where they apply: in politics, in routes and in levies.
                 [](const effect::RollsAtLeast&) {}, [](const effect::OpenLanes&) {}, [](const effect::Reinforce&) {},
                 [&](const effect::BeginWar& e) { declare_war(turn, e.area); },
                 [&](const effect::Annexation& e) {
                   if (turn->province(e.area).annexed || turn->played_out.contains(card.id)) return;
                   if (is_before_the_house(*turn, e.area)) return;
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

void play_card(Turn& turn, const Card& card, CardSource source) {
  const bool played_before = turn->played_out.contains(card.id);
  turn.emit(event::CardDrawn{card.id, source});
  if (card.payment) charge(turn, Expense::card, card.title, 1, *card.payment);
  for (const Effect& effect : card.effects) {
    if (!played_before || !is_once_only(effect)) take_effect(turn, card, effect);
  }
  if (!played_before && plays_once(card)) turn.emit(event::CardPlayedOut{card.id});
}

void draw_from_deck(Turn& turn) {
  const std::vector<Card>& cards = turn->scenario().cards;
  const auto is_undrawn = [&](const Card& card) { return is_in_the_deck(card) && !turn->discards.contains(card.id); };
  if (std::ranges::none_of(cards, is_undrawn) && std::ranges::any_of(cards, is_shuffled_back))
    turn.emit(event::DeckReshuffled{});
  std::vector<const Card*> deck;
  for (const Card& card : cards) {
    if (is_undrawn(card)) deck.push_back(&card);
  }
  if (!deck.empty()) play_card(turn, *turn.draw("card", deck), CardSource::deck);
}

}  // namespace

void draw_card(Turn& turn) {
  if ((turn->month.number() - 1) % turn->rule_tables().months_per_card.value_or(2) == 0) draw_from_deck(turn);
  if (turn->cards.chosen) play_card(turn, turn->world().card(*turn->cards.chosen), CardSource::umpire);
  for (const Card& card : turn->scenario().cards) {
    if (is_in_season(card, turn->month) && !turn->discards.contains(card.id) &&
        are_met(*turn, card.when, MonthsEdge::opening))
      play_card(turn, card, card.when.empty() ? CardSource::date : CardSource::condition);
  }
  // After every card, since a later one may open the ground with a war.
  if (!effects_this_month<effect::LandUnits>(*turn).empty()) evacuate(turn);
}

bool plays_once(const Card& card) { return std::ranges::any_of(card.effects, is_once_only); }

std::vector<CardId> cards_this_month(const Campaign& campaign) {
  std::vector<CardId> cards;
  for (const FallenCard& fallen : campaign.cards.fallen) {
    if (fallen.month == campaign.month) cards.push_back(fallen.card);
  }
  return cards;
}

CardId card_in_play(const Campaign& campaign) { return campaign.cards.fallen.back().card; }

std::string for_card_in_play(const Campaign& campaign, std::string purpose) {
  if (campaign.card != card_in_play(campaign)) purpose += fmt::format("/{}", card_in_play(campaign));
  return purpose;
}

bool is_left_to_play(const Campaign& campaign, const Card& card) {
  return is_shuffled_back(card) || !campaign.discards.contains(card.id);
}

Objection check(const Campaign& campaign, SeatId seat, const command::PlayCard& play) {
  if (seat != umpires_chair || !campaign.has_umpire())
    return refuse(Reason::not_yours, "Only the umpire plays a card by hand.");
  if (auto stale = check_window(campaign, play.window)) return stale;
  if (!play.card) return {};
  const Card* const card = find_id(campaign.scenario().cards, *play.card);
  if (card == nullptr) return refuse(Reason::unknown_id, "There is no card \"{}\".", *play.card);
  if (is_left_to_play(campaign, *card)) return {};
  return refuse(Reason::already_so, "“{}” is played only once, and it has been.", card->title);
}

void perform(Turn& turn, SeatId /*seat*/, const command::PlayCard& play) {
  if (turn->cards.chosen != play.card) turn.emit(event::CardChosen{play.card});
}

Objection check(const Campaign& campaign, const measure::Annex& annex) {
  if (auto unknown = check_area(campaign, annex.area)) return unknown;
  if (campaign.window() == Window::division) return {};
  return refuse(Reason::out_of_order, "Only an event card puts an annexation to the {} (§5).", campaign.words().house);
}

void enact(Turn& turn, const measure::Annex& annex) {
  for (const CardId card : cards_this_month(*turn)) {
    for (const auto& terms : effects_of<effect::Annexation>(turn->world(), card)) {
      if (terms.area != annex.area) continue;
      turn.emit(event::Annexed{.area = annex.area, .revenue = terms.income, .forcing = false});
      turn.emit(event::CardPlayedOut{card});
      return pay_revenue(turn, annex.area);
    }
  }
}

}  // namespace despatch::rules
