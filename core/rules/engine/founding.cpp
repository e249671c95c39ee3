#include "core/rules/engine/founding.hpp"

#include "core/rules/club/late_members.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/rules/engine/sequence.hpp"
#include "core/rules/forces/recruiting.hpp"
#include "core/rules/parliament/posts.hpp"

namespace despatch::rules {
namespace {

constexpr int most_months = 1200;

constexpr Pounds most_extra_budget{100'000'000};

void lay_out(Turn& turn, std::vector<SeatId> seats) {
  const Scenario& scenario = turn->scenario();
  event::Founded founded{.month = scenario.start, .seats = std::move(seats), .fleet = scenario.home};
  for (const Area& area : scenario.areas) founded.independent[area.id] = area.independent;
  turn.emit(std::move(founded));
  for (const Garrison& garrison : scenario.deployment) muster(turn, garrison.troop, garrison.units, garrison.box);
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

std::vector<Event> found(const Campaign& blank, const Dice& dice) {
  Turn turn{blank, dice};
  std::vector<SeatId> seats;
  const int members = blank.settings().members.value_or(static_cast<int>(blank.scenario().posts.size()));
  while (std::ssize(seats) < members) seats.emplace_back(fmt::format("seat_{}", seats.size() + 1));
  lay_out(turn, std::move(seats));
  open_window(turn, Window::election);
  return std::move(turn).events();
}

std::vector<Event> found_practice(const Campaign& blank, const Dice& dice) {
  Turn turn{blank, dice};
  std::vector<SeatId> seats;
  std::map<SeatId, PostId> posts;
  for (const Post& post : blank.scenario().posts) posts[seats.emplace_back(post.id.text())] = post.id;
  lay_out(turn, std::move(seats));
  take_posts(turn, posts);
  begin_month(turn, turn->month, blank.scenario().practice.war);
  return std::move(turn).events();
}

}  // namespace despatch::rules
