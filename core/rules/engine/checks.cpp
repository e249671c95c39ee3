#include "core/rules/engine/checks.hpp"

#include <algorithm>

#include "core/rules/forces/commanders.hpp"

namespace despatch::rules {

Objection check_window(const Campaign& campaign, WindowId written_for) {
  if (campaign.window() == Window::ended) return refuse(Reason::stale_window, "The campaign has ended.");
  if (written_for == campaign.club.window) return {};
  return refuse(Reason::stale_window, "That was written for a window that is not open. It is now time for {} in {}.",
                words::window(campaign.window()), campaign.month.name());
}

Objection check_window(const Campaign& campaign, WindowId written_for, std::initializer_list<Window> kinds) {
  if (auto stale = check_window(campaign, written_for)) return stale;
  if (has(kinds, campaign.window())) return {};
  return refuse(Reason::wrong_window, "That cannot be done during {} (§4).", words::window(campaign.window()));
}

Objection check_text(std::string_view text, std::size_t most_characters) {
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos)
    return refuse(Reason::bad_text, "Write something first.");
  const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  const auto characters = static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
  if (characters <= most_characters) return {};
  return refuse(Reason::bad_text, "That is {} characters long, and the most is {}.", characters, most_characters);
}

Objection check_month_so_far(const Campaign& campaign, Month month) {
  const Month start = campaign.first_month();
  if (month >= start && month <= campaign.month) return {};
  return refuse(Reason::unknown_id, "The campaign has run from {} to {}.", start.name(), campaign.month.name());
}

Objection check_count(int count, int most, std::string_view what) {
  if (count >= 1 && count <= most) return {};
  return refuse(count < 1 ? Reason::bad_number : Reason::too_many, "The number of {} must be from 1 to {}, not {}.",
                what, most, count);
}

Objection check_seat(const Campaign& campaign, SeatId seat) {
  if (campaign.find_member(seat) != nullptr) return {};
  return refuse(Reason::unknown_id, "There is no seat \"{}\".", seat);
}

Objection check_organiser(const Campaign& campaign, SeatId seat) {
  if (campaign.club.organiser != seat) return refuse(Reason::not_yours, "Only the organiser can do that.");
  return check_window(campaign, campaign.club.window);
}

Objection check_in_club(const Campaign& campaign, SeatId seat) {
  if (auto unknown = check_seat(campaign, seat)) return unknown;
  if (!campaign.member(seat).stand_in) return {};
  return refuse(Reason::no_vote, "{} has no seat in the {}.", campaign.name(seat), campaign.words().house);
}

Objection check_has_vote(const Campaign& campaign, SeatId seat) {
  if (auto objection = check_in_club(campaign, seat)) return objection;
  if (!is_native_only(campaign, seat)) return {};
  return refuse(Reason::no_vote, "{} only leads natives, and has no vote.", campaign.name(seat));
}

Objection check_seat_taken(const Campaign& campaign, SeatId seat) {
  if (auto objection = check_has_vote(campaign, seat)) return objection;
  if (!campaign.is_empty(seat)) return {};
  return refuse(Reason::no_vote, "Nobody has taken that seat yet.");
}

Objection check_area(const Campaign& campaign, AreaId area) {
  if (campaign.provinces.contains(area)) return {};
  return refuse(Reason::unknown_id, "There is no area \"{}\".", area);
}

Objection check_in_arms(const Campaign& campaign, AreaId area) {
  if (auto unknown = check_area(campaign, area)) return unknown;
  if (campaign.in_arms(area)) return {};
  return refuse(Reason::area_at_peace, "There is no uprising or war in {}.", campaign.world().area(area).name);
}

Objection check_leads(const Campaign& campaign, SeatId seat, AreaId area) {
  if (auto objection = check_in_arms(campaign, area)) return objection;
  if (leads(campaign, seat, area)) return {};
  return refuse(Reason::not_yours, "You do not lead the {} (§3.5).", campaign.world().side_of(area).name);
}

Objection check_box(const Campaign& campaign, BoxId box) {
  if (campaign.world().has_box(box)) return {};
  return refuse(Reason::unknown_id, "There is no box \"{}\" on the map.", box);
}

Objection check_in_range(const Campaign& campaign, AreaId area, BoxId box) {
  if (auto unknown = check_box(campaign, box)) return unknown;
  const World& world = campaign.world();
  if (has(world.range_of(area), box)) return {};
  return refuse(Reason::no_route, "The {} cannot go to {} (§7.2).", world.side_of(area).name, world.place_name(box));
}

Objection check_arm(const Campaign& campaign, ArmId arm) {
  if (find_id(campaign.scenario().arms, arm) != nullptr) return {};
  return refuse(Reason::unknown_id, "There is no arm \"{}\".", arm);
}

Objection check_arms(const Campaign& campaign, const Strength& strength) {
  for (const auto& [arm, figures] : strength) {
    if (auto unknown = check_arm(campaign, arm)) return unknown;
  }
  return {};
}

Objection check_units(const Campaign& campaign, const std::set<UnitId>& units) {
  if (units.empty()) return refuse(Reason::bad_number, "Name at least one unit.");
  for (const UnitId unit : units) {
    if (find_id(campaign.units, unit) == nullptr) return refuse(Reason::unknown_id, "There is no unit {}.", unit.value);
  }
  return {};
}

Objection check_off_duty(const Campaign& campaign, const Unit& unit) {
  if (!unit.duty) return {};
  return refuse(Reason::on_duty, "A card has sent unit {} to {}, and it is not yet free (§5).", unit.id.value,
                campaign.world().place_name(unit.duty->box));
}

}  // namespace despatch::rules
