#include "core/rules/engine/founding.hpp"

#include "core/rules/club/late_members.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/rules/engine/sequence.hpp"
#include "core/rules/opening/opening.hpp"

namespace despatch::rules {
namespace {

constexpr int most_months = 1200;

constexpr Pounds most_extra_budget{100'000'000};

void lay_out(Turn& turn, std::vector<SeatId> seats) {
  const Scenario& scenario = turn->scenario();
  event::Founded founded{.month = scenario.start, .seats = std::move(seats), .fleet = scenario.home};
  for (const Area& area : scenario.areas) founded.independent[area.id] = area.independent;
  turn.emit(std::move(founded));
}

std::vector<SeatId> numbered_seats(const Campaign& blank) {
  std::vector<SeatId> seats;
  const int members = blank.settings().members.value_or(static_cast<int>(blank.scenario().posts.size()));
  while (std::ssize(seats) < members) seats.emplace_back(fmt::format("seat_{}", seats.size() + 1));
  return seats;
}

}  // namespace

Objection check_settings(const Settings& settings) {
  if (settings.months < 1 || settings.months > most_months) {
    return refuse(Reason::bad_settings, "A campaign lasts from 1 to {} months.", most_months);
  }
  if (settings.members && (*settings.members < 2 || *settings.members > most_members))
    return refuse(Reason::bad_settings, "A club has from 2 to {} members.", most_members);
  if (settings.spies_per_area.value_or(0) < 0)
    return refuse(Reason::bad_settings, "The cap on spies cannot be negative.");
  const Pounds extra = settings.extra_budget.value_or(Pounds{});
  if (extra < Pounds{} || extra > most_extra_budget) {
    return refuse(Reason::bad_settings, "The extra budget must be from 0 to {}.", words::amount(most_extra_budget));
  }
  return {};
}

Objection check_length(const Scenario& scenario, const Settings& settings) {
  const int opens_in =
      (scenario.opening && scenario.opening->month ? *scenario.opening->month - scenario.start : 0) + 1;
  if (opens_in <= settings.months) return {};
  return refuse(Reason::bad_settings, "This scenario opens in month {0}, so the campaign needs {0} months or more.",
                opens_in);
}

std::vector<Event> found(const Campaign& blank, const Dice& dice) {
  Turn turn{blank, dice};
  lay_out(turn, numbered_seats(blank));
  if (const std::optional<Opening>& opening = blank.scenario().opening) {
    open_from(turn, *opening);
  } else {
    deploy(turn);
    open_window(turn, Window::election);
  }
  return std::move(turn).events();
}

std::vector<Event> found_for_set_up(const Campaign& blank, const Dice& dice) {
  Turn turn{blank, dice};
  lay_out(turn, numbered_seats(blank));
  open_window(turn, Window::set_up);
  return std::move(turn).events();
}

std::vector<Event> found_practice(const Campaign& blank, const Dice& dice) {
  Opening opening{.rolled = true, .areas = {{blank.scenario().practice.value().war, {.level = war_level}}}};
  std::vector<SeatId> seats;
  for (const Post& post : blank.scenario().posts) {
    seats.emplace_back(post.id);
    opening.members.push_back({.post = post.id});
  }
  Turn turn{blank, dice};
  lay_out(turn, std::move(seats));
  open_from(turn, opening);
  return std::move(turn).events();
}

}  // namespace despatch::rules
