#pragma once

#include <optional>
#include <string>

#include "protocol/codec/node.hpp"
#include "tools/cases/path.hpp"
#include "tools/cases/scripted_dice.hpp"
#include "tools/cases/setup.hpp"

// A case's `position` and `dice`, and the state as JSON.
namespace despatch::cases {

Setup read_setup(const codec::Node& position);
Script read_script(const codec::Node& dice);

std::string game_json(const Campaign& campaign);
Ids ids_of(const Campaign& campaign);
// Puts each value of {"PATH": VALUE} into the state.
void set_state(Campaign& campaign, const codec::Node& changes);

}  // namespace despatch::cases
