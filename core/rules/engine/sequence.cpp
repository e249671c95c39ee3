#include "core/rules/engine/sequence.hpp"

#include "core/rules/battles/contact.hpp"
#include "core/rules/battles/expeditions.hpp"
#include "core/rules/battles/online_battles.hpp"
#include "core/rules/battles/reporting.hpp"
#include "core/rules/engine/victory.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/forces/duties.hpp"
#include "core/rules/forces/field_orders.hpp"
#include "core/rules/forces/marches.hpp"
#include "core/rules/forces/recruiting.hpp"
#include "core/rules/natives/espionage.hpp"
#include "core/rules/natives/levies.hpp"
#include "core/rules/natives/native_orders.hpp"
#include "core/rules/opening/native_muster.hpp"
#include "core/rules/opening/opening.hpp"
#include "core/rules/parliament/confidence.hpp"
#include "core/rules/parliament/divisions.hpp"
#include "core/rules/parliament/election.hpp"
#include "core/rules/parliament/measures.hpp"
#include "core/rules/parliament/motions.hpp"
#include "core/rules/politics/cards.hpp"
#include "core/rules/politics/envoys.hpp"
#include "core/rules/politics/outbreaks.hpp"
#include "core/rules/politics/politics.hpp"
#include "core/rules/scoring/objectives.hpp"
#include "core/rules/scoring/sources.hpp"
#include "core/rules/treasury/loans.hpp"
#include "core/rules/treasury/treasury.hpp"

namespace despatch::rules {
namespace {

void end_campaign(Turn& turn, Ending ending) {
  score_campaign(turn, ending);
  open_window(turn, Window::ended);
}

void close_divisions(Turn& turn) {
  for (const MotionId motion : open_motions(*turn)) close_division(turn, motion);
}

// The rest of J, then K and L.
void end_month(Turn& turn) {
  repay_from_surplus(turn);
  close_accounts(turn);
  if (turn->treasury.balance < Pounds{}) return end_campaign(turn, Ending::bankruptcy);
  if (has_voted_to_end(*turn)) return end_campaign(turn, Ending::term_served);
  score_month(turn);
  settle_objectives_met(turn);
  for (const AreaId area : turn->areas_in_arms()) roll_success(turn, area);
  settle_objectives_met(turn);
  settle_objectives_missed(turn);
  turn.emit(event::MonthServed{prime_minister(*turn).value()});
  if (const auto ending = ending_reached(*turn)) return end_campaign(turn, *ending);
  begin_month(turn, turn->month + 1);
}

// I, and J as far as the emergency.
void count_the_cost(Turn& turn) {
  review_siege(turn);
  evacuate(turn);
  replace_losses(turn);
  for (const AreaId area : turn->areas_in_arms()) suffer_attrition(turn, area);
  if (move_emergency_loan(turn)) return open_window(turn, Window::emergency);
  end_month(turn);
}

// H.
void begin_combat(Turn& turn) {
  make_attacks(turn);
  assault_port(turn);
  make_searches(turn);
  if (turn->battles.empty()) return count_the_cost(turn);
  open_window(turn, Window::battles);
}

// F.
void move_the_empire(Turn& turn) {
  answer_call(turn);
  const std::set<UnitId> under_field_orders = carry_out_field_orders(turn);
  std::set<UnitId> others;
  for (const Unit& unit : turn->units) {
    if (!under_field_orders.contains(unit.id)) others.insert(unit.id);
  }
  carry_out_marches(turn, others);
  sail_fleet(turn);
  restore_envoys(turn);
}

// The rest of E, then F and G.
void close_sitting(Turn& turn) {
  close_divisions(turn);
  lapse_uncalled_motions(turn);
  refund_unanswered(turn);
  move_the_empire(turn);
  carry_out_works(turn);
  evacuate(turn);
  review_duties(turn);
  post_units(turn);
  watch_ground(turn);
  // The vote closed the sitting on officers who had yet to give their orders, so no more is fought.
  if (has_voted_to_end(*turn)) return count_the_cost(turn);

  std::set<AreaId> sides = sides_that_might_attack(*turn);
  if (sides.empty()) return begin_combat(turn);
  open_window(turn, Window::contact, std::move(sides));
}

// D.
void close_native_orders(Turn& turn) {
  for (const AreaId area : turn->areas_in_arms()) carry_out_sheet(turn, area);
  watch_ground(turn);
  open_window(turn, Window::sitting);
}

// C.
void call_to_arms(Turn& turn) {
  const std::vector<AreaId> in_arms = turn->areas_in_arms();
  if (in_arms.empty()) return open_window(turn, Window::sitting);
  review_searches(turn);
  for (const AreaId area : in_arms) raise_levy(turn, area);
  open_window(turn, Window::native_orders, {in_arms.begin(), in_arms.end()});
}

// B.
void begin_politics(Turn& turn) {
  roll_politics(turn);
  exchange_sides(turn);
  call_to_arms(turn);
}

}  // namespace

void open_window(Turn& turn, Window window, std::set<AreaId> asked) {
  turn.emit(event::WindowOpened{turn->club.window.next(), window, std::move(asked)});
}

void begin_month(Turn& turn, Month month) {
  turn.emit(event::MonthBegan{month});
  exchange_sides(turn);
  review_duties(turn);
  const bool is_funded = turn->outset && turn->outset->opening.treasury;
  if (!is_funded && (month.number() == 1 || month == turn->first_month())) set_budget(turn);
  charge_interest(turn);
  if (turn->outset && turn->outset->opening.rolled) return call_to_arms(turn);
  draw_card(turn);
  if (!open_motions(*turn).empty()) return open_window(turn, Window::division);
  begin_politics(turn);
}

void close_window(Turn& turn) {
  switch (turn->window()) {
    case Window::election: count_ballots(turn); return begin_play(turn);
    case Window::muster: return close_muster(turn);
    case Window::division: close_divisions(turn); return begin_politics(turn);
    case Window::native_orders: return close_native_orders(turn);
    case Window::sitting: return close_sitting(turn);
    case Window::contact: return begin_combat(turn);
    case Window::battles:
      if (report_finished_games(turn)) return;
      settle_outstanding_battles(turn);
      if (has_online_battle(*turn)) return;
      return count_the_cost(turn);
    case Window::emergency: close_divisions(turn); return end_month(turn);
    case Window::set_up:
    case Window::ended: throw std::logic_error("silence does not close this window");
  }
}

}  // namespace despatch::rules
