#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/naming_commands.hpp"
#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// The names that members give. They have no effect on play.
namespace despatch::rules {

// That it is short, and keeps to its place in a sentence, a list or a spreadsheet's cell.
Objection check_name(std::string_view name);

// A unit is named by its own officers, and by the premier while it belongs to no theatre.
std::vector<UnitId> units_to_name(const Campaign& campaign, SeatId seat);

// Of the members, their generals and the two chairs, but for one seat's.
std::vector<std::string> names_of_others(const Campaign& campaign, SeatId seat);
// The names that a command's own must differ from. All of them are known to a seat that may send it.
std::vector<std::string> names_in_use(const Campaign& campaign, SeatId seat, const command::NameUnit& naming);
std::vector<std::string> names_in_use(const Campaign& campaign, SeatId seat, const command::NameGeneral& naming);
std::vector<std::string> names_in_use(const Campaign& campaign, SeatId seat, const command::NameForce& naming);

Objection check(const Campaign& campaign, SeatId seat, const command::NameUnit& naming);
Objection check(const Campaign& campaign, SeatId seat, const command::NameGeneral& naming);
Objection check(const Campaign& campaign, SeatId seat, const command::NameForce& naming);
void perform(Turn& turn, SeatId seat, const command::NameUnit& naming);
void perform(Turn& turn, SeatId seat, const command::NameGeneral& naming);
void perform(Turn& turn, SeatId seat, const command::NameForce& naming);

}  // namespace despatch::rules
