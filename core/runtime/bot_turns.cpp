#include "core/runtime/bot_turns.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/bots/moves.hpp"
#include "core/rules/club/deadlines.hpp"
#include "core/rules/engine/decide.hpp"
#include "core/rules/engine/windows.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/parliament/divisions.hpp"
#include "core/runtime/standing_orders.hpp"
#include "core/view/actions.hpp"
#include "core/view/viewing.hpp"

namespace despatch::runtime {
namespace {

// Spares building a view for a bot that can have nothing to do.
bool might_move(const Campaign& campaign, SeatId seat) {
  const auto wants_a_seconder = [](const Motion& motion) {
    return motion.status == MotionStatus::proposed || motion.status == MotionStatus::declined;
  };
  return rules::is_awaited(campaign, seat) || !campaign.session.calling_time.empty() ||
         std::ranges::any_of(campaign.motions, wants_a_seconder) ||
         std::ranges::count(campaign.battles, BattleStatus::disputed, &Battle::status) > 0;
}

// The Prime Minister comes first, since each motion of his asks the whole House again.
std::vector<SeatId> speaking_order(const Campaign& campaign) {
  std::vector<SeatId> seats = rules::all_seats(campaign);
  std::erase_if(seats, [&](SeatId seat) { return !campaign.is_bot(seat); });
  const auto premier = rules::prime_minister(campaign);
  std::ranges::stable_partition(seats, [&](SeatId seat) { return seat == premier; });
  return seats;
}

bool send(Campaign& campaign, SeatId seat, const Command& command, const Dice& dice, const EventObserver& observer) {
  // Standing orders come this way too, but never for a seat that a bot plays.
  const rules::Sender sender = campaign.is_bot(seat) ? rules::Sender::bot : rules::Sender::person;
  if (rules::objection_to(campaign, seat, command)) return false;
  rules::Turn turn{campaign, observer, dice, sender};
  return rules::obey(turn, seat, command);
}

// How many of the commands had an effect.
int send_all(Campaign& campaign, SeatId seat, const std::vector<Command>& commands, const Dice& dice,
             const EventObserver& observer) {
  int effective = 0;
  for (const Command& command : commands) effective += send(campaign, seat, command, dice, observer) ? 1 : 0;
  return effective;
}

std::vector<Command> in_context(const Campaign& campaign, const view::View& known, const Dice& dice,
                                const std::function<std::vector<Command>(const bots::SeatContext&)>& think) {
  const SeatId seat = known.me;
  return think({.view = known,
                .world = campaign.world(),
                .awaited = rules::is_awaited(campaign, seat),
                .actions = [&] { return view::actions(campaign, seat, dice); },
                .ask = [&](const view::Query& query) { return view::answer(campaign, seat, query); },
                .allows = [&](const Command& command) { return !rules::objection_to(campaign, seat, command); },
                .roll =
                    [&](std::string_view label, int sides) {
                      // Not by the window's id, which a rewind changes.
                      return dice.roll(fmt::format("bot/{}/{}/{}/{}", seat.text(), campaign.dice_month(),
                                                   static_cast<int>(campaign.window()), label),
                                       sides);
                    }});
}

}  // namespace

void apply(Campaign& campaign, const std::vector<Event>& events, const EventObserver& observer) {
  for (const Event& event : events) {
    observer(campaign, event);
    evolve(campaign, event);
  }
}

std::vector<Command> moves_of(const Campaign& campaign, SeatId seat, const Dice& dice, bots::Styles styles) {
  return in_context(campaign, view::facts_of(campaign, seat), dice,
                    [&](const bots::SeatContext& context) { return bots::moves(context, styles); });
}

bool follow_standing_orders(Campaign& campaign, SeatId seat, const Dice& dice, const EventObserver& observer) {
  return std::ranges::any_of(in_context(campaign, view::facts_of(campaign, seat), dice, standing_commands),
                             [&](const Command& command) { return send(campaign, seat, command, dice, observer); });
}

bool has_standing_commands(const Campaign& campaign, SeatId seat, const Dice& dice) {
  return !in_context(campaign, view::facts_of(campaign, seat), dice, standing_commands).empty();
}

void vote_at_the_last(Campaign& campaign, Instant now, const Dice& dice, const EventObserver& observer) {
  std::vector<MotionId> due = rules::open_motions(campaign);
  std::erase_if(due, [&](MotionId motion) { return !rules::is_out_of_time(campaign, motion, now); });
  if (due.empty()) return;
  for (const SeatId seat : speaking_order(campaign)) {
    std::vector<Command> votes = in_context(campaign, view::facts_of(campaign, seat), dice, bots::last_votes);
    std::erase_if(votes, [&](const Command& vote) { return !has(due, get<command::CastVote>(vote).motion); });
    send_all(campaign, seat, votes, dice, observer);
  }
}

void play_on(Campaign& campaign, const Dice& dice, bots::Styles styles, int most_commands,
             const EventObserver& observer) {
  view::RunningFacts facts;
  const EventObserver tell_all = [&](const Campaign& before, const Event& event) {
    facts.see(before, event);
    observer(before, event);
  };
  const auto think = [&](const bots::SeatContext& context) { return bots::moves(context, styles); };
  for (bool moved = true; moved;) {
    moved = false;
    const WindowId window = campaign.club.window;
    for (const SeatId seat : speaking_order(campaign)) {
      if (most_commands <= 0) return;
      if (campaign.club.window != window) break;
      if (!might_move(campaign, seat)) continue;
      const int effective =
          send_all(campaign, seat, in_context(campaign, facts.of(campaign, seat), dice, think), dice, tell_all);
      most_commands -= effective;
      moved = moved || effective > 0;
    }
  }
}

}  // namespace despatch::runtime
