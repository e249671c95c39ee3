#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/model/commands.hpp"
#include "core/model/events/war.hpp"
#include "core/model/refusal.hpp"

// The commands of a table, whether it is a campaign's or a one-off game's.
namespace despatch::rules {

// For an entry that is otherwise allowed. Changing between the server's dice and the players' own is a second throw.
Objection check_same_dice(const Scenario& scenario, const Tabletop& table, const CompanionEntry& entry, bool own_dice);
Objection check_entry(const Scenario& scenario, const Tabletop& table, const command::EnterAtTable& command);

// Empty if the entry says nothing new. `roll` is the server's dice, by label and sides.
std::optional<event::CompanionEntryMade> make_entry(const Scenario& scenario, const Tabletop& table, SeatId seat,
                                                    const command::EnterAtTable& command,
                                                    const std::function<int(const std::string&, int)>& roll);

Objection check_take_back(const Tabletop& table, const command::TakeBack& command);

}  // namespace despatch::rules
