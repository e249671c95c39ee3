#include <fmt/format.h>

#include "core/view/log/log_writer.hpp"

namespace despatch::view {
namespace {

std::string side_names(const World& world, const std::vector<SideId>& sides) {
  std::vector<std::string> names;
  names.reserve(sides.size());
  for (const SideId id : sides) names.push_back("the " + by_id(world.scenario().sides, id).name);
  return names.empty() ? "no native side" : words::listed(names);
}

std::string lobby(const Campaign& campaign, const Motion& motion, Vote which, std::string_view heading) {
  std::vector<std::string> names;
  for (const auto& [seat, vote] : motion.votes) {
    if (vote == which) names.push_back(campaign.name(seat) + (motion.proxies.contains(seat) ? " (by proxy)" : ""));
  }
  return names.empty() ? "" : fmt::format(" {}: {}.", heading, words::listed(names));
}

}  // namespace

LogWriter::Told LogWriter::operator()(const event::Seated& e) const {
  if (e.seat == umpires_chair) return tell(Topic::club, "{} takes the umpire's chair.", e.name);
  return tell(Topic::house, "{} takes a seat in the House.", e.name);
}

LogWriter::Told LogWriter::operator()(const event::Annotated& e) const {
  return Notice{.entry = {Topic::minute, std::nullopt, e.seat, e.text, campaign_->month}};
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
  return tell(Topic::calendar, "{} calls time on {}.", name(e.seat), words::window(campaign_->window()));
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
  if (e.outcome.ending == Ending::term_served) {
    return tell(Topic::ending, "The campaign has run its term. Victory goes to {}.",
                words::seats(*campaign_, e.outcome.winners));
  }
  return tell(Topic::ending, "{} The government falls, and every player has lost.",
              e.outcome.ending == Ending::bankruptcy ? "The Treasury is bankrupt." : "Every area is independent.");
}

LogWriter::Told LogWriter::operator()(const event::Elected& e) const {
  if (e.ballots == 0)
    return tell(Topic::house, "No ballot names a candidate, so the lot makes {} Prime Minister.", name(e.seat));
  return tell(Topic::house, "{} is elected Prime Minister, with {} of {} in the last count.", name(e.seat), e.votes,
              words::counted(e.ballots, "ballot"));
}

LogWriter::Told LogWriter::operator()(const event::PostTaken& e) const {
  std::string place = "has no post";
  if (e.post) place = "becomes " + world().post(*e.post).title;
  if (e.serves) place = "serves under the " + world().post(*e.serves).title;
  return tell(Topic::house, "{} {}, is commissioned in {}, and leads {}.", name(e.seat), place, e.commission.year,
              side_names(world(), e.sides));
}

LogWriter::Told LogWriter::operator()(const event::PremierReplaced& e) const {
  return tell(Topic::house, "{} becomes Prime Minister, and exchanges posts with {}.", name(e.incoming),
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
  const bool is_put_by_the_rules =
      holds<measure::Annex>(motion.measures) || motion.needs == Majority::two_thirds_to_refuse;
  if (is_put_by_the_rules)
    return tell(Topic::house, "The House must decide motion {}. {}", motion.id.value, fmt::join(motion.wording, " "));
  return tell(Topic::house, "{} {} motion {}. {}", name(motion.mover),
              motion.status == MotionStatus::open ? "tables" : "proposes", motion.id.value,
              fmt::join(motion.wording, " "));
}

LogWriter::Told LogWriter::operator()(const event::MotionCalled& e) const {
  if (e.seconder)
    return tell(Topic::house, "{} seconds motion {}, and the House divides.", name(*e.seconder), e.motion.value);
  return tell(Topic::house, "The Prime Minister calls motion {}.", e.motion.value);
}

LogWriter::Told LogWriter::operator()(const event::MotionSettled& e) const {
  const int number = e.motion.value;
  if (e.result) {
    const Motion& motion = by_id(campaign_->motions, e.motion);
    return tell(Topic::house, "Motion {} {}, {} for and {} against.{}{}", number,
                e.status == MotionStatus::carried ? "is carried" : "fails", e.result->yeas, e.result->nays,
                lobby(*campaign_, motion, Vote::yea, "For"), lobby(*campaign_, motion, Vote::nay, "Against"));
  }
  if (e.status == MotionStatus::declined)
    return tell(Topic::house, "The Prime Minister declines to call motion {}.", number);
  return tell(Topic::house, "Motion {} {}.", number,
              e.status == MotionStatus::withdrawn ? "is withdrawn" : "lapses uncalled");
}

LogWriter::Told LogWriter::operator()(const event::Lapsed& e) const {
  Notice notice = tell(Topic::house, "Lapsed: {} {}", e.what, e.why);
  return e.audience ? only(*e.audience, notice) : notice;
}

}  // namespace despatch::view
