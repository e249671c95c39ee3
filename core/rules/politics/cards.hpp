#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Phase A (§5).
namespace despatch::rules {

// A card in every odd month.
void draw_card(Turn& turn);
// Whether it has an effect that happens only the first time that it is drawn.
bool plays_once(const Card& card);

std::string wording(const World& world, const Effect& effect);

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

Objection check(const Campaign& campaign, const measure::Annex& annex);
void enact(Turn& turn, const measure::Annex& annex);

}  // namespace despatch::rules
