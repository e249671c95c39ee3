#include "core/bots/government.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/bots/confidence.hpp"
#include "core/bots/diplomacy.hpp"
#include "core/bots/purse.hpp"
#include "core/bots/war_office.hpp"
#include "core/bots/war_works.hpp"

namespace despatch::bots {
namespace {

// The one bot that speaks for an area this month: its commander, else its theatre's officers in turn, else the Prime
// Minister. One who is away asks for nothing in his own name.
bool speaks_for(const SeatContext& context, const view::Politics& politics) {
  const auto may_speak = [&](const view::Seat& member) {
    return member.bot && !member.away && member.votes > 0 && !context.leads(member.seat, politics.area);
  };
  if (politics.rising) {
    for (const SeatId officer : politics.rising->imperial_commanders) {
      if (may_speak(context.member(officer))) return officer == context.view.me;
    }
  }
  std::vector<SeatId> officers;
  for (const view::Seat& member : context.view.members) {
    if (context.serves_in(member.seat, politics.area) && may_speak(member)) officers.push_back(member.seat);
  }
  if (officers.empty()) return context.is_premier(context.view.me);
  return officers[context.view.calendar.month.number() % officers.size()] == context.view.me;
}

bool is_at_war(const view::Politics& politics) { return politics.level == war_level; }

// Borrows no more than the year needs, and repays just before December's interest.
void manage_debt(const SeatContext& context, OrderBook& book) {
  const view::Accounts& accounts = context.view.accounts;
  if (!accounts.loan && accounts.estimate.balance < Pounds{}) {
    book.move(measure::Borrow{std::min(accounts.credit, Pounds{} - book.funds())}, {},
              fmt::format("Without a loan this month will end {} in the red.",
                          context.money(Pounds{} - accounts.estimate.balance)));
  }
  if (accounts.loan && context.view.calendar.month.number() == months_in_year - 1 && book.funds() > Pounds{}) {
    book.move(measure::Repay{std::min(accounts.loan->principal, book.funds())}, {},
              "Interest falls due next month, and we have the money now.");
  }
}

// A conquest scores for the theatre's officers, so it pays when there are time and money to spare and no other war.
void weigh_a_conquest(const SeatContext& context, const view::Politics& politics, WarOffice& office, OrderBook& book) {
  if (!politics.independent || politics.rising) return;
  const bool is_free = std::ranges::none_of(context.view.politics, is_at_war) && context.months_left() > months_of_war;
  if (politics.forcing) {
    if (!is_free || book.funds() < Pounds{})
      book.move(measure::DropIssue{politics.area}, {},
                fmt::format("We can no longer spare a war with the {}.", context.world.side_of(politics.area).name));
    return;
  }
  const bool is_inclined = context.is_a(Temperament::hawk) || context.is_a(Temperament::place_seeker);
  if (is_inclined && is_free && book.has_leisure() && context.world.scenario().tables.domination_points > 0 &&
      std::ranges::none_of(context.view.politics, &view::Politics::forcing) &&
      book.funds() > cost_of_war(context, politics.area))
    office.force_the_issue(politics.area);
}

void govern(const SeatContext& context, WarOffice& office, OrderBook& book) {
  office.garrison();
  // The officers have yet to speak, and may want the spare troops.
  const auto wants_troops = [&](const view::Politics& politics) {
    return is_at_war(politics) && shortfall_in(context, politics.area) > 0;
  };
  if (book.funds() < Pounds{} || std::ranges::none_of(context.view.politics, wants_troops)) office.stand_down();
  if (book.has_leisure()) show_the_flag(context, book);
  // With nothing else to move, he takes up a war's needs before its officers do.
  for (const view::Politics& politics : context.view.politics) {
    if (!politics.rising || context.leads(context.view.me, politics.area)) continue;
    if (book.is_empty()) office.reinforce(politics.area);
    if (book.is_empty()) hire_spies(context, politics.area, book);
  }
}

}  // namespace

Commands business(const SeatContext& context) {
  const auto is_mine = [&](const Motion& motion) {
    return motion.mover == context.view.me && !holds<measure::Annex>(motion.measures);
  };
  if (context.member(context.view.me).votes == 0 || std::ranges::any_of(context.view.motions, is_mine)) return {};
  const bool governs = context.is_premier(context.view.me);
  std::vector<const view::Politics*> concerns;
  for (const view::Politics& politics : context.view.politics) {
    if ((politics.level > 0 || politics.ransom || politics.independent) && speaks_for(context, politics))
      concerns.push_back(&politics);
  }
  std::ranges::stable_partition(concerns, [](const view::Politics* politics) { return !politics->independent; });

  OrderBook book{context};
  if (!governs) move_no_confidence(context, book);
  if (!governs && concerns.empty()) return std::move(book).motions();
  WarOffice office{context, book};
  if (governs) {
    manage_debt(context, book);
    office.answer_call();
    office.mount_expedition();
  }
  for (const view::Politics* politics : concerns) {
    if (politics->rising) office.reinforce(politics->area);
  }
  for (const view::Politics* politics : concerns) buy_peace(context, politics->area, book);
  for (const view::Politics* politics : concerns) {
    if (!politics->rising) continue;
    build_for_war(context, politics->area, book);
    hire_spies(context, politics->area, book);
  }
  if (governs) govern(context, office, book);
  for (const view::Politics* politics : concerns) weigh_a_conquest(context, *politics, office, book);
  return std::move(book).motions();
}

}  // namespace despatch::bots
