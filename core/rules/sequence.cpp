#include "core/rules/sequence.hpp"

#include "core/rules/battles.hpp"
#include "core/rules/cards.hpp"
#include "core/rules/contact.hpp"
#include "core/rules/divisions.hpp"
#include "core/rules/election.hpp"
#include "core/rules/espionage.hpp"
#include "core/rules/field_orders.hpp"
#include "core/rules/levies.hpp"
#include "core/rules/marches.hpp"
#include "core/rules/measures.hpp"
#include "core/rules/native_orders.hpp"
#include "core/rules/outbreaks.hpp"
#include "core/rules/parliament.hpp"
#include "core/rules/politics.hpp"
#include "core/rules/recruiting.hpp"
#include "core/rules/treasury.hpp"
#include "core/rules/victory.hpp"

namespace despatch::rules {
namespace {

void end_campaign(Turn& turn, Ending ending) {
  score_campaign(turn, ending);
  open_window(turn, Window::ended);
}

// I to L.
void end_month(Turn& turn) {
  replace_losses(turn);
  for (const AreaId area : turn->areas_in_arms()) suffer_attrition(turn, area);
  close_accounts(turn);
  if (turn->treasury.balance < Pounds{}) return end_campaign(turn, Ending::bankruptcy);
  for (const AreaId area : turn->areas_in_arms()) roll_success(turn, area);
  if (const auto ending = ending_reached(*turn)) return end_campaign(turn, *ending);
  begin_month(turn, turn->month + 1);
}

// H.
void begin_combat(Turn& turn) {
  bring_to_battle(turn);
  if (turn->battles.empty()) return end_month(turn);
  open_window(turn, Window::battles);
}

// D.
void close_native_orders(Turn& turn) {
  for (const AreaId area : turn->areas_in_arms()) carry_out_sheet(turn, area);
  watch_ground(turn);
  open_window(turn, Window::sitting);
}

// The rest of E, then F and G.
void close_sitting(Turn& turn) {
  for (const MotionId motion : open_motions(*turn)) close_division(turn, motion);
  lapse_uncalled_motions(turn);
  refund_unanswered(turn);

  const std::set<UnitId> under_field_orders = carry_out_field_orders(turn);
  std::set<UnitId> others;
  for (const Unit& unit : turn->units) {
    if (!under_field_orders.contains(unit.id)) others.insert(unit.id);
  }
  carry_out_marches(turn, others);
  sail_fleet(turn);
  land_envoys(turn);
  carry_out_works(turn);
  evacuate(turn);
  post_units(turn);
  watch_ground(turn);

  std::set<AreaId> sides = sides_that_might_attack(*turn);
  if (sides.empty()) return begin_combat(turn);
  open_window(turn, Window::contact, std::move(sides));
}

}  // namespace

void open_window(Turn& turn, Window window, std::set<AreaId> asked) {
  turn.emit(event::WindowOpened{turn->club.window.next(), window, std::move(asked)});
}

void begin_month(Turn& turn, Month month, std::optional<AreaId> only_war) {
  turn.emit(event::MonthBegan{month});
  if (month.number() == 1 || month == turn->scenario().start) set_budget(turn);
  draw_card(turn);
  if (only_war) {
    declare_war(turn, *only_war);
  } else {
    for (const Area& area : turn->scenario().areas) roll_politics(turn, area.id);
  }
  const std::vector<AreaId> in_arms = turn->areas_in_arms();
  if (in_arms.empty()) return open_window(turn, Window::sitting);
  for (const AreaId area : in_arms) raise_levy(turn, area);
  open_window(turn, Window::native_orders, {in_arms.begin(), in_arms.end()});
}

void close_window(Turn& turn) {
  switch (turn->window()) {
    case Window::election: count_ballots(turn); return begin_month(turn, turn->month);
    case Window::native_orders: return close_native_orders(turn);
    case Window::sitting: return close_sitting(turn);
    case Window::contact: return begin_combat(turn);
    case Window::battles: settle_outstanding_battles(turn); return end_month(turn);
    case Window::division:
    case Window::emergency:
    case Window::ended: throw std::logic_error("that window cannot close");
  }
}

}  // namespace despatch::rules
