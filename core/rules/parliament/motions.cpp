#include "core/rules/parliament/motions.hpp"

#include <algorithm>

#include <utility>
#include "core/rules/engine/checks.hpp"
#include "core/rules/engine/windows.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/parliament/divisions.hpp"
#include "core/rules/parliament/measures.hpp"

namespace despatch::rules {
namespace {

constexpr int most_seconded = 3;
constexpr int most_pending_each = 20;
constexpr int most_moved_each = 200;
// Every seat is sent the whole of the month's motions.
constexpr std::size_t most_bytes_moved_each = 32'000;

std::vector<std::string> worded(const Campaign& campaign, const std::vector<Measure>& measures) {
  std::vector<std::string> lines;
  lines.reserve(measures.size());
  for (const Measure& measure : measures) lines.push_back(wording(campaign, measure));
  return lines;
}

// A regiment may have been renamed since, so a measure about the same units as one of `others` is worded afresh.
std::vector<std::string> wording_beside(const Campaign& campaign, const Motion& motion,
                                        const std::vector<Measure>& others) {
  const auto has_its_units = [&]<class Kind>(const Kind& measure) {
    if constexpr (requires { measure.units; }) {
      return std::ranges::any_of(others, [&](const Measure& other) {
        const auto* const alike = get_if<Kind>(&other);
        return alike != nullptr && alike->units == measure.units;
      });
    }
    return false;
  };
  std::vector<std::string> lines = motion.wording;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    if (visit(has_its_units, motion.measures.at(line))) lines[line] = wording(campaign, motion.measures[line]);
  }
  return lines;
}

Objection check_room(const Campaign& campaign, SeatId mover) {
  const auto pending = std::ranges::count_if(campaign.motions, [&](const Motion& motion) {
    return motion.mover == mover && (motion.status == MotionStatus::open || is_uncalled(motion));
  });
  if (pending >= most_pending_each) {
    return refuse(Reason::too_many, "You have {} motions before the {}. Wait for one, or withdraw it.", pending,
                  campaign.words().house);
  }
  if (std::ranges::count(campaign.motions, mover, &Motion::mover) >= most_moved_each) {
    return refuse(Reason::too_many, "A member may move {} motions in a month at most.", most_moved_each);
  }
  std::size_t bytes = 0;
  for (const Motion& motion : campaign.motions) {
    if (motion.mover != mover) continue;
    for (const std::string& line : motion.wording) bytes += line.size();
    bytes += motion.grounds.value_or("").size();
  }
  if (bytes < most_bytes_moved_each) return {};
  return refuse(Reason::too_many, "Your motions this month already fill your share of the order paper.");
}

Objection check_uncalled(const Campaign& campaign, MotionId id) {
  if (auto objection = check_pending(campaign, id)) return objection;
  if (is_uncalled(by_id(campaign.motions, id))) return {};
  return refuse(Reason::already_so, "Motion {} has already been called.", id.value);
}

Objection check_chair(const Campaign& campaign, SeatId seat) {
  if (acts_as_premier(campaign, seat)) return {};
  return refuse(Reason::not_yours, "Only the {} calls or declines a motion (§3.2).", campaign.words().premier);
}

// Where there is a deadline, the stretch gives a division its time.
bool division_renews_deadline(const Campaign& campaign) { return !campaign.club.deadlines.closes; }

void move_motion(Turn& turn, SeatId mover, const std::vector<Measure>& measures, MotionStatus status, Majority needs,
                 const std::optional<std::string>& grounds = {}) {
  Motion motion{.id = turn->club.last_motion.next(),
                .status = status,
                .mover = mover,
                .measures = measures,
                .needs = needs,
                .grounds = grounds};
  motion.wording = worded(*turn, measures);
  for (const Measure& measure : measures) motion.cost += cost_of(*turn, measure);
  turn.emit(event::MotionMoved{motion, status == MotionStatus::open && division_renews_deadline(*turn)});
}

bool is_censure(const Motion& motion) { return holds<measure::NoConfidence>(motion.measures); }

void ask_the_house(Turn& turn) {
  if (turn->session.done.empty() && turn->session.calling_time.empty()) return;
  std::vector<SeatId> seats = all_seats(*turn);
  // One who has given his vote away has nothing new to decide.
  std::erase_if(seats, [&](SeatId seat) { return turn->club.proxies.contains(seat) && !turn->is_bot(seat); });
  turn.emit(event::AskedAgain{std::move(seats)});
}

}  // namespace

bool is_uncalled(const Motion& motion) {
  return motion.status == MotionStatus::proposed || motion.status == MotionStatus::declined;
}

Objection check_motion(const Campaign& campaign, const std::vector<Measure>& measures) {
  Commitments promised{campaign};
  return check_motion(promised, measures);
}

Objection check_motion(Commitments& promised, const std::vector<Measure>& measures) {
  const Campaign& campaign = promised.campaign();
  if (is_stretched(campaign))
    return refuse(Reason::out_of_order, "The sitting is past its time, and takes no new motions.");
  if (auto objection = check_measures(promised, measures)) return objection;
  std::vector<std::string> lines;
  for (const Motion& earlier : campaign.motions) {
    if (earlier.seconder && is_censure(earlier) && holds<measure::NoConfidence>(measures))
      return refuse(Reason::motion_defeated, "No confidence may be moved only once a month.");
    if (earlier.status != MotionStatus::failed || earlier.measures.size() != measures.size()) continue;
    if (lines.empty()) lines = worded(campaign, measures);
    if (!std::ranges::is_permutation(wording_beside(campaign, earlier, measures), lines)) continue;
    return refuse(Reason::motion_defeated, "The {} defeated that as motion {}, so it cannot return this month.",
                  campaign.words().house, earlier.id.value);
  }
  return {};
}

Mover::Mover(const Campaign& campaign, SeatId seat)
    : campaign_(&campaign),
      seat_(seat),
      is_premier_(holds_rank(campaign, seat, Rank::premier)),
      acts_as_premier_(acts_as_premier(campaign, seat)) {}

Objection Mover::check_his_to_move(std::span<const Measure> measures, bool tabled) const {
  const Campaign& campaign = *campaign_;
  if (is_premier_ && !tabled)
    return refuse(Reason::not_yours, "The {} tables his motions, and does not propose them (§3.2).",
                  campaign.words().premier);
  if (!acts_as_premier_ && tabled &&
      (campaign.chancellor != seat_ || !std::ranges::all_of(measures, is_money_measure))) {
    return refuse(Reason::not_yours,
                  "Only the {} tables a motion, or the Chancellor one about money. Propose it from the "
                  "floor instead (§3.2).",
                  campaign.words().premier);
  }
  if (!is_premier_ && holds<measure::Resign>(measures))
    return refuse(Reason::not_yours, "Only the {} can resign.", campaign.words().premier);
  if (is_premier_ && holds<measure::NoConfidence>(measures))
    return refuse(Reason::not_yours, "No confidence is moved from the floor. The {} may resign.",
                  campaign.words().premier);
  return {};
}

Objection Mover::check(std::span<const Measure> measures, bool tabled) const {
  if (auto objection = check_has_vote(*campaign_, seat_)) return objection;
  if (auto objection = check_his_to_move(measures, tabled)) return objection;
  return check_room(*campaign_, seat_);
}

void put_to_the_house(Turn& turn, SeatId mover, const Measure& measure, Majority needs) {
  move_motion(turn, mover, {measure}, MotionStatus::open, needs);
}

Objection check(const Campaign& campaign, SeatId seat, const command::TableMotion& tabled) {
  if (auto objection = check_window(campaign, tabled.window, {Window::sitting})) return objection;
  if (auto objection = Mover{campaign, seat}.check(tabled.measures, true)) return objection;
  if (auto objection = check_reason(tabled.reason)) return objection;
  return check_motion(campaign, tabled.measures);
}

void perform(Turn& turn, SeatId seat, const command::TableMotion& tabled) {
  move_motion(turn, seat, tabled.measures, MotionStatus::open, majority_for(tabled.measures), tabled.reason);
  ask_the_house(turn);
}

Objection check(const Campaign& campaign, SeatId seat, const command::ProposeMotion& propose) {
  if (auto objection = check_window(campaign, propose.window, {Window::sitting})) return objection;
  if (auto objection = Mover{campaign, seat}.check(propose.measures, false)) return objection;
  if (auto objection = check_reason(propose.reason)) return objection;
  return check_motion(campaign, propose.measures);
}

void perform(Turn& turn, SeatId seat, const command::ProposeMotion& propose) {
  move_motion(turn, seat, propose.measures, MotionStatus::proposed, majority_for(propose.measures), propose.reason);
}

Objection check_may_call(const Campaign& campaign, SeatId seat, MotionId id) {
  if (auto objection = check_uncalled(campaign, id)) return objection;
  if (auto objection = check_chair(campaign, seat)) return objection;
  const Motion& motion = by_id(campaign.motions, id);
  if (is_censure(motion)) return refuse(Reason::out_of_order, "A motion of no confidence needs a seconder.");
  return {};
}

Objection check(const Campaign& campaign, SeatId seat, const command::CallMotion& call) {
  if (auto objection = check_may_call(campaign, seat, call.motion)) return objection;
  return check_motion(campaign, by_id(campaign.motions, call.motion).measures);
}

void perform(Turn& turn, SeatId /*seat*/, const command::CallMotion& call) {
  turn.emit(event::MotionCalled{call.motion, std::nullopt, division_renews_deadline(*turn)});
  ask_the_house(turn);
}

Objection check(const Campaign& campaign, SeatId seat, const command::DeclineMotion& decline) {
  if (auto objection = check_uncalled(campaign, decline.motion)) return objection;
  if (auto objection = check_chair(campaign, seat)) return objection;
  if (by_id(campaign.motions, decline.motion).status == MotionStatus::proposed) return {};
  return refuse(Reason::already_so, "You have already declined motion {}.", decline.motion.value);
}

void perform(Turn& turn, SeatId /*seat*/, const command::DeclineMotion& decline) {
  turn.emit(event::MotionSettled{decline.motion, MotionStatus::declined, std::nullopt});
}

Objection check_may_second(const Campaign& campaign, SeatId seat, MotionId id) {
  if (auto objection = check_uncalled(campaign, id)) return objection;
  if (auto objection = check_has_vote(campaign, seat)) return objection;
  const Motion& motion = by_id(campaign.motions, id);
  if (motion.mover == seat) return refuse(Reason::not_yours, "A member cannot second his own motion.");
  const auto seconded = [&](const Motion& other) {
    return other.mover == motion.mover && other.seconder && !is_censure(other);
  };
  if (!is_censure(motion) && std::ranges::count_if(campaign.motions, seconded) >= most_seconded) {
    return refuse(Reason::too_many, "{} has had {} motions seconded in this sitting. Only the {} can call more.",
                  campaign.name(motion.mover), most_seconded, campaign.words().premier);
  }
  return {};
}

Objection check(const Campaign& campaign, SeatId seat, const command::SecondMotion& second) {
  if (auto objection = check_may_second(campaign, seat, second.motion)) return objection;
  return check_motion(campaign, by_id(campaign.motions, second.motion).measures);
}

void perform(Turn& turn, SeatId seat, const command::SecondMotion& second) {
  turn.emit(event::MotionCalled{second.motion, seat, division_renews_deadline(*turn)});
  ask_the_house(turn);
}

Objection check(const Campaign& campaign, SeatId seat, const command::WithdrawMotion& withdraw) {
  if (auto objection = check_pending(campaign, withdraw.motion)) return objection;
  if (campaign.window() != Window::sitting)
    return refuse(Reason::out_of_order, "The {} must decide this question.", campaign.words().house);
  if (by_id(campaign.motions, withdraw.motion).mover == seat) return {};
  return refuse(Reason::not_yours, "Only its mover may withdraw a motion.");
}

void perform(Turn& turn, SeatId /*seat*/, const command::WithdrawMotion& withdraw) {
  turn.emit(event::MotionSettled{withdraw.motion, MotionStatus::withdrawn, std::nullopt});
}

void lapse_uncalled_motions(Turn& turn) {
  for (std::size_t at = 0; at < turn->motions.size(); ++at) {
    const Motion& motion = turn->motions[at];
    if (is_uncalled(motion)) turn.emit(event::MotionSettled{motion.id, MotionStatus::lapsed, std::nullopt});
  }
}

}  // namespace despatch::rules
