#include "core/rules/club/corrections.hpp"

#include <algorithm>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/forces/recruiting.hpp"
#include "core/rules/politics/outbreaks.hpp"
#include "core/rules/treasury/treasury.hpp"

namespace despatch::rules {
namespace {

constexpr Pounds largest_correction{10'000'000};
constexpr int highest_score = 1000;

Objection check_score(int score, std::string_view what) {
  if (score >= 0 && score <= highest_score) return {};
  return refuse(Reason::bad_number, "{} is from 0 to {}.", what, highest_score);
}

Objection check_troops_at_rest(const Campaign& campaign) {
  if (campaign.window() != Window::contact && campaign.window() != Window::battles) return {};
  return refuse(Reason::wrong_window, "Units are corrected once this month's battles are over.");
}

Objection check_place(const Campaign& campaign, TroopId troop, BoxId id) {
  if (auto unknown = check_box(campaign, id)) return unknown;
  const Box& box = campaign.world().box(id);
  if (!is_open(campaign, id)) return refuse(Reason::area_closed, "{} is closed to Imperial troops (§6.5).", box.name);
  if (campaign.world().vessel(troop) == nullptr || box.port || !box.rivers.empty()) return {};
  return refuse(Reason::no_route, "A gunboat needs a port or a river (§8.4).");
}

Objection check_fix(const Campaign& campaign, const correction::Money& money) {
  if (money.sum != Pounds{} && money.sum <= largest_correction && money.sum >= largest_correction * -1) return {};
  return refuse(Reason::bad_number, "Add or take away {}.", words::sums_up_to(campaign.words(), largest_correction));
}

Objection check_fix(const Campaign& campaign, const correction::RemoveUnit& remove) {
  if (auto objection = check_troops_at_rest(campaign)) return objection;
  return check_units(campaign, {remove.unit});
}

Objection check_fix(const Campaign& campaign, const correction::SetUnit& set) {
  if (auto objection = check_fix(campaign, correction::RemoveUnit{set.unit})) return objection;
  const TroopId troop = by_id(campaign.units, set.unit).troop;
  if (!set.figures && !set.box) return refuse(Reason::bad_order, "Give the unit's figures, its box or both.");
  if (set.figures) {
    if (campaign.world().vessel(troop) != nullptr) return refuse(Reason::bad_number, "A gunboat has no figures.");
    if (auto objection = check_count(set.figures->value, campaign.world().arm_of(troop).unit_figures.value, "figures"))
      return objection;
  }
  return set.box ? check_place(campaign, troop, *set.box) : Objection{};
}

Objection check_fix(const Campaign& campaign, const correction::AddUnit& add) {
  if (auto objection = check_troops_at_rest(campaign)) return objection;
  if (find_id(campaign.scenario().troops, add.troop) == nullptr && campaign.world().vessel(add.troop) == nullptr)
    return refuse(Reason::unknown_id, "There are no troops called \"{}\".", add.troop);
  return check_place(campaign, add.troop, add.box);
}

Objection check_fix(const Campaign& campaign, const correction::SetArea& set) {
  if (auto unknown = check_area(campaign, set.area)) return unknown;
  if (campaign.in_arms(set.area))
    return refuse(Reason::area_at_war, "That area is in arms. Correct its tracks, or rewind.");
  if (set.level >= 0 && set.level < uprising_level) return {};
  return refuse(Reason::bad_number, "A correction sets a level from 0 to {}: only the dice start an uprising.",
                uprising_level - 1);
}

Objection check_fix(const Campaign& campaign, const correction::SetTracks& set) {
  if (auto objection = check_in_arms(campaign, set.area)) return objection;
  if (auto objection = check_score(set.independence, "A track")) return objection;
  return check_score(set.domination, "A track");
}

Objection check_fix(const Campaign& campaign, const correction::SetPoints& set) {
  if (auto objection = check_in_club(campaign, set.seat)) return objection;
  return check_score(set.points, "A score");
}

// An area whose track is already at its goal is as good as lost, or two corrections could do what one may not.
bool is_the_last_held(const Campaign& campaign, AreaId area) {
  return std::ranges::all_of(campaign.scenario().areas, [&](const Area& each) {
    const Province& province = campaign.province(each.id);
    return each.id == area || province.independent ||
           (province.outbreak && province.outbreak->independence >= each.independence);
  });
}

}  // namespace

Objection check_correction(const Campaign& campaign, const Correction& correction) {
  if (auto ended = check_window(campaign, campaign.club.window)) return ended;
  if (is_before_play(campaign.window()))
    return refuse(Reason::wrong_window, "There is nothing to correct before {} is over.",
                  words::window(campaign.window()));
  return std::visit([&](const auto& each) { return check_fix(campaign, each); }, correction);
}

std::string wording(const Campaign& campaign, const Correction& correction) {
  const World& world = campaign.world();
  return std::visit(
      Overloaded{
          [&](const correction::Money& money) {
            return money.sum > Pounds{}
                       ? fmt::format("Add {} to the Treasury", words::money(world.words(), money.sum))
                       : fmt::format("Take {} from the Treasury", words::money(world.words(), money.sum * -1));
          },
          [&](const correction::SetUnit& set) {
            return fmt::format("Put {}{}{}", words::units(campaign, {set.unit}),
                               set.box ? " at " + world.place_name(*set.box) : "",
                               set.figures ? " at a strength of " + words::counted(set.figures->value, "figure") : "");
          },
          [&](const correction::AddUnit& add) {
            return fmt::format("Add a unit of {} at {}", world.unit_name(add.troop), world.place_name(add.box));
          },
          [&](const correction::RemoveUnit& remove) { return "Remove " + words::units(campaign, {remove.unit}); },
          [&](const correction::SetArea& set) {
            return fmt::format("Make {} {}, at level {}", world.area(set.area).name,
                               set.independent ? "independent" : "part of the Empire", set.level);
          },
          [&](const correction::SetTracks& set) {
            return fmt::format("Set independence to {} and domination to {} in {}", set.independence, set.domination,
                               world.area(set.area).name);
          },
          [&](const correction::SetPoints& set) {
            return fmt::format("Give {} a score of {}", campaign.name(set.seat), set.points);
          }},
      correction);
}

bool would_end_campaign(const Campaign& campaign, const Correction& correction) {
  const auto means = [](const Campaign& then) { return expense_sheet(then).balance + credit(then); };
  const BlankDice dice;
  Turn trial{campaign, dice};
  correct(trial, correction, "");
  if (means(*trial) < std::min(Pounds{}, means(campaign))) return true;
  if (const auto* set = std::get_if<correction::SetArea>(&correction))
    return set->independent && is_the_last_held(campaign, set->area);
  const auto* tracks = std::get_if<correction::SetTracks>(&correction);
  return tracks != nullptr && tracks->independence >= campaign.world().area(tracks->area).independence &&
         is_the_last_held(campaign, tracks->area);
}

void correct(Turn& turn, const Correction& correction, const std::string& reason) {
  turn.emit(event::Corrected{correction, wording(*turn, correction), reason});
  if (const auto* money = std::get_if<correction::Money>(&correction))
    turn.emit(event::Received{{"Correction", money->sum}});
  if (const auto* add = std::get_if<correction::AddUnit>(&correction)) muster(turn, add->troop, 1, add->box);
  if (const auto* remove = std::get_if<correction::RemoveUnit>(&correction))
    turn.emit(event::UnitsRemoved{{remove->unit}, event::Fate::disbanded});
  if (const auto* set = std::get_if<correction::SetUnit>(&correction)) {
    if (set->figures) turn.emit(event::UnitStrengthSet{set->unit, *set->figures});
    if (set->box) turn.emit(event::UnitsMoved{{set->unit}, {*set->box}, native_garrison(*turn, *set->box).has_value()});
  }
  watch_ground(turn);
}

}  // namespace despatch::rules
