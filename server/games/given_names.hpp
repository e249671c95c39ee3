#pragma once

#include <optional>

#include "core/model/campaign.hpp"
#include "core/model/commands.hpp"
#include "protocol/frames/refused.hpp"

// The names that members give to regiments, generals and forces. Core compares them as bytes, and this as Unicode.
namespace despatch::games {

// Without stray spaces, and as the scenario spells it if it lists the like.
Command with_tidy_names(const Campaign& campaign, Command sent);

// Refuses a name that has a hidden character, or that looks like one in use. Core must have accepted the command.
std::optional<protocol::Refused> check_looks(const Campaign& campaign, SeatId seat, const Command& accepted);

}  // namespace despatch::games
