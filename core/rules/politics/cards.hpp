#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Phase A (§5).
namespace despatch::rules {

// Draws from the deck if this is a month for it, then plays the umpire's card and those whose time has come.
void draw_card(Turn& turn);

// Whether it has an effect that happens only the first time that it is played.
bool plays_once(const Card& card);

// In the order in which they fell.
std::vector<CardId> cards_this_month(const Campaign& campaign);
// While a card takes effect, that card.
CardId card_in_play(const Campaign& campaign);
// A die's purpose, told apart from the same purpose on an earlier card of the month.
std::string for_card_in_play(const Campaign& campaign, std::string purpose);

std::string wording(const World& world, const Effect& effect);
// All that the rules make of a card, a sentence at a time: when it falls, its modifiers, its payment and its effects.
std::vector<std::string> describe(const World& world, const Card& card);

// The effects of one kind on a card.
template <class Kind>
std::vector<Kind> effects_of(const World& world, std::optional<CardId> card) {
  std::vector<Kind> found;
  if (!card) return found;
  for (const Effect& effect : world.card(*card).effects) {
    if (const auto* kind = std::get_if<Kind>(&effect)) found.push_back(*kind);
  }
  return found;
}

// The same on all of this month's cards.
template <class Kind>
std::vector<Kind> effects_this_month(const Campaign& campaign) {
  std::vector<Kind> found;
  for (const CardId card : cards_this_month(campaign)) {
    for (Kind& each : effects_of<Kind>(campaign.world(), card)) found.push_back(std::move(each));
  }
  return found;
}

// Whether the umpire could choose it.
bool is_left_to_play(const Campaign& campaign, const Card& card);
Objection check(const Campaign& campaign, SeatId seat, const command::PlayCard& play);
void perform(Turn& turn, SeatId seat, const command::PlayCard& play);

Objection check(const Campaign& campaign, const measure::Annex& annex);
void enact(Turn& turn, const measure::Annex& annex);

}  // namespace despatch::rules
