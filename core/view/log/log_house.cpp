#include <fmt/format.h>

#include <algorithm>

#include "core/rules/engine/victory.hpp"
#include "core/view/log/log_writer.hpp"

namespace despatch::view {
namespace {

std::string side_names(const World& world, const std::vector<SideId>& sides) {
  std::vector<std::string> names;
  names.reserve(sides.size());
  for (const SideId id : sides) names.push_back("the " + by_id(world.scenario().sides, id).name);
  return names.empty() ? "no native side" : words::listed(names);
}

std::string lobby(const Motion& motion, Vote which, std::string_view heading) {
  std::vector<std::string> names;
  for (const auto& [seat, vote] : motion.votes) {
    const VoterNames& voter = motion.cast_by.at(seat);
    if (vote == which) names.push_back(voter.name + (voter.proxy ? " (by proxy)" : ""));
  }
  if (names.empty()) return "";
  const auto has_a_comma = [](const std::string& name) { return has(name, ','); };
  if (std::ranges::any_of(names, has_a_comma)) return fmt::format(" {}: {}.", heading, fmt::join(names, "; "));
  return fmt::format(" {}: {}.", heading, words::listed(names));
}

// One voice from the lobby, since motions leave the view when the month ends.
std::string first_reason(const Motion& motion, Vote which) {
  for (const auto& [seat, reason] : motion.reasons) {
    if (motion.votes.at(seat) == which) return fmt::format(" {}: “{}”", motion.cast_by.at(seat).name, reason);
  }
  return "";
}

std::string_view how_it_ended(const Campaign& campaign, Ending ending) {
  if (rules::is_ended_by_vote(campaign, ending)) return "The club has voted to end the campaign.";
  switch (ending) {
    case Ending::term_served: return "The campaign has run its term.";
    case Ending::bankruptcy: return "The Treasury is bankrupt.";
    case Ending::empire_lost: break;
  }
  return "Every area is independent.";
}

}  // namespace

LogWriter::Told LogWriter::operator()(const event::Seated& e) const {
  if (e.seat == umpires_chair) return tell(Topic::club, "{} takes the umpire's chair.", e.name);
  return tell(Topic::house, "{} takes a seat in the {}.", e.name, world().words().house);
}

LogWriter::Told LogWriter::operator()(const event::Annotated& e) const {
  return Notice{.entry = {Topic::minute, std::nullopt, e.seat, e.text, campaign_->month}};
}

// The log is for ever, so it quotes nothing that could be withdrawn.
LogWriter::Told LogWriter::operator()(const event::ArticleWritten& e) const {
  return tell(Topic::club, "{} writes {} for the Gazette of {}.", e.author,
              e.form == ArticleForm::lead ? "a lead article" : "a despatch", e.month.name());
}

LogWriter::Told LogWriter::operator()(const event::ArticleWithdrawn& e) const {
  return tell(Topic::club, "{} withdraws an article from the Gazette of {}.", name(e.by), e.month.name());
}

LogWriter::Told LogWriter::operator()(const event::PositionSet& e) const {
  Notice notice = tell(Topic::club, "{}", e.wording);
  notice.entry.month = e.opening.month.value();
  return notice;
}

LogWriter::Told LogWriter::operator()(const event::MonthBegan& e) const {
  Notice notice = tell(Topic::calendar, "{} begins.", e.month.name());
  notice.entry.month = e.month;
  return notice;
}

LogWriter::Told LogWriter::operator()(const event::WindowOpened& e) const {
  if (e.window == Window::ended) return {};
  return tell(Topic::calendar, "It is time for {}.", words::window(e.window));
}

LogWriter::Told LogWriter::operator()(const event::TimeCalled& e) const {
  return tell(Topic::calendar, "{} calls time on {}.", actor(e.seat), words::window(campaign_->window()));
}

LogWriter::Told LogWriter::operator()(const event::TimeRanOut& /*e*/) const {
  return tell(Topic::calendar, "Time is up for {}.", words::window(campaign_->window()));
}

LogWriter::Told LogWriter::operator()(const event::PointsScored& e) const {
  if (e.seats.empty()) return {};
  return tell(Topic::success, "{} to {} for {}.", words::counted(e.points, "point"), words::seats(*campaign_, e.seats),
              e.reason);
}

LogWriter::Told LogWriter::operator()(const event::CampaignEnded& e) const {
  const std::string_view how = how_it_ended(*campaign_, e.outcome.ending);
  if (e.outcome.ending == Ending::term_served)
    return tell(Topic::ending, "{} Victory goes to {}.", how, words::seats(*campaign_, e.outcome.winners));
  if (!e.outcome.winners.empty()) {
    return tell(Topic::ending, "{} The government falls, and victory goes to {}.", how,
                words::seats(*campaign_, e.outcome.winners));
  }
  return tell(Topic::ending, "{} The government falls, and every player has lost.", how);
}

LogWriter::Told LogWriter::operator()(const event::Elected& e) const {
  if (e.ballots == 0)
    return tell(Topic::house, "No ballot names a candidate, so the lot makes {} {}.", name(e.seat),
                world().words().premier);
  return tell(Topic::house, "{} is elected {}, with {} of {} in the last count.", name(e.seat), world().words().premier,
              e.votes, words::counted(e.ballots, "ballot"));
}

LogWriter::Told LogWriter::operator()(const event::PostTaken& e) const {
  std::string place = "has no post";
  if (e.post) place = "becomes " + world().post(*e.post).title;
  if (e.serves) place = "serves under the " + world().post(*e.serves).title;
  if (!e.commission)
    return tell(Topic::house, "{} {}, and leads {}.", name(e.seat), place, side_names(world(), e.sides));
  return tell(Topic::house, "{} {}, is commissioned in {}, and leads {}.", name(e.seat), place, e.commission->year,
              side_names(world(), e.sides));
}

LogWriter::Told LogWriter::operator()(const event::PremierReplaced& e) const {
  return tell(Topic::house, "{} becomes {}, and exchanges posts with {}.", name(e.incoming), world().words().premier,
              name(e.outgoing));
}

LogWriter::Told LogWriter::operator()(const event::SidesTaken& e) const {
  return tell(Topic::house, "{} now leads {}.", name(e.seat), side_names(world(), e.sides));
}

LogWriter::Told LogWriter::operator()(const event::Appointed& e) const {
  return tell(Topic::house, "{} is appointed {}.", name(e.seat),
              e.office == Office::chancellor ? "Chancellor" : "Secretary");
}

LogWriter::Told LogWriter::operator()(const event::MotionMoved& e) const {
  const Motion& motion = e.motion;
  if (is_put_by_the_rules(motion))
    return tell(Topic::house, "The {} must decide motion {}. {}", world().words().house, motion.id.value,
                fmt::join(motion.wording, " "));
  return tell(Topic::house, "{} {} motion {}. {}{}", actor(motion.mover),
              motion.status == MotionStatus::open ? "tables" : "proposes", motion.id.value,
              fmt::join(motion.wording, " "), motion.grounds ? " “" + *motion.grounds + "”" : "");
}

LogWriter::Told LogWriter::operator()(const event::MotionCalled& e) const {
  if (e.seconder)
    return tell(Topic::house, "{} seconds motion {}, and the {} divides.", actor(*e.seconder), e.motion.value,
                world().words().house);
  return tell(Topic::house, "{} calls motion {}.", premier(), e.motion.value);
}

LogWriter::Told LogWriter::operator()(const event::MotionSettled& e) const {
  const int number = e.motion.value;
  if (e.result) {
    const Motion& motion = by_id(campaign_->motions, e.motion);
    return tell(Topic::house, "Motion {} {}, {} for and {} against.{}{}{}{}", number,
                e.status == MotionStatus::carried ? "is carried" : "fails", e.result->yeas, e.result->nays,
                lobby(motion, Vote::yea, "For"), lobby(motion, Vote::nay, "Against"), first_reason(motion, Vote::yea),
                first_reason(motion, Vote::nay));
  }
  if (e.status == MotionStatus::declined)
    return tell(Topic::house, "{} declines to call motion {}.", premier(), number);
  return tell(Topic::house, "Motion {} {}.", number,
              e.status == MotionStatus::withdrawn ? "is withdrawn" : "lapses uncalled");
}

LogWriter::Told LogWriter::operator()(const event::Lapsed& e) const {
  Notice notice = tell(Topic::house, "Lapsed: {} {}", e.what, e.why);
  return e.audience ? only(*e.audience, notice) : notice;
}

}  // namespace despatch::view
