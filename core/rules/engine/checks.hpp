#pragma once

#include <cstddef>
#include <initializer_list>
#include <set>
#include <string_view>

#include "core/model/campaign.hpp"
#include "core/model/refusal.hpp"
#include "core/text/words.hpp"

// Objections that many rules share.
namespace despatch::rules {

template <class... Arguments>
Refusal refuse(Reason reason, fmt::format_string<Arguments...> sentence, Arguments&&... arguments) {
  return {reason, fmt::format(sentence, std::forward<Arguments>(arguments)...)};
}

Objection check_window(const Campaign& campaign, WindowId written_for);
Objection check_window(const Campaign& campaign, WindowId written_for, std::initializer_list<Window> kinds);
Objection check_text(std::string_view text, std::size_t most_characters);
Objection check_month_so_far(const Campaign& campaign, Month month);
Objection check_count(int count, int most, std::string_view what);
Objection check_seat(const Campaign& campaign, SeatId seat);
Objection check_organiser(const Campaign& campaign, SeatId seat);
// That the seat exists and is no stand-in.
Objection check_in_club(const Campaign& campaign, SeatId seat);
// The same, and that it is not native only.
Objection check_has_vote(const Campaign& campaign, SeatId seat);
// That it is in the House, and that a person or a bot has it.
Objection check_seat_taken(const Campaign& campaign, SeatId seat);
Objection check_area(const Campaign& campaign, AreaId area);
Objection check_in_arms(const Campaign& campaign, AreaId area);
// That the area is in arms and the seat leads its natives.
Objection check_leads(const Campaign& campaign, SeatId seat, AreaId area);
Objection check_box(const Campaign& campaign, BoxId box);
// That the box is one where the area's natives could be.
Objection check_in_range(const Campaign& campaign, AreaId area, BoxId box);
Objection check_arm(const Campaign& campaign, ArmId arm);
Objection check_arms(const Campaign& campaign, const Strength& strength);
Objection check_units(const Campaign& campaign, const std::set<UnitId>& units);

Objection check_off_duty(const Campaign& campaign, const Unit& unit);

}  // namespace despatch::rules
