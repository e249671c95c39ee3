#include <fmt/format.h>

#include <boost/describe/enum_to_string.hpp>

#include "core/view/log/log_writer.hpp"

namespace despatch::view {
namespace {

std::string duration(Minutes time) {
  if (time.value % 60 != 0 && time < hours(3)) return words::counted(time.value, "minute");
  const int whole_hours = (time.value + 30) / 60;
  return whole_hours % 24 == 0 ? words::counted(whole_hours / 24, "day") : words::counted(whole_hours, "hour");
}

}  // namespace

// No umpire hears private talk, so it does not pass through `only`.
LogWriter::Told LogWriter::operator()(const event::Said& e) const {
  return Notice{e.audience,
                {.kind = Topic::said,
                 .channel = e.channel,
                 .seat = e.seat,
                 .text = e.text,
                 .month = campaign_->month,
                 .secret = e.audience.has_value(),
                 .to = e.to,
                 .motion = e.motion}};
}

LogWriter::Told LogWriter::operator()(const event::Announced& e) const { return tell(Topic::club, "{}", e.text); }

LogWriter::Told LogWriter::operator()(const event::MemberAdmitted& /*e*/) const {
  return tell(Topic::club, "The organiser makes room for another member.");
}

LogWriter::Told LogWriter::operator()(const event::PacingSet& e) const {
  Pacing was = campaign_->club.pacing;
  // Until the first pacing is set there is no zone to shift.
  const bool shifts = was != Pacing{} && std::exchange(was.time_zone, e.pacing.time_zone) != e.pacing.time_zone;
  const std::string zone = shifts ? " The club's time zone is now " + e.pacing.time_zone + "." : "";
  if (shifts && was == e.pacing) return tell(Topic::club, "{}", zone.substr(1));
  if (e.pacing.minutes) return tell(Topic::club, "The organiser sets the windows' lengths.{}", zone);
  if (e.pacing.pace == Tempo::none) return tell(Topic::club, "The organiser sets no deadlines.{}", zone);
  return tell(Topic::club, "The organiser sets a {} pace.{}", boost::describe::enum_to_string(e.pacing.pace, ""), zone);
}

LogWriter::Told LogWriter::operator()(const event::PauseSet& e) const {
  return tell(Topic::club, "The organiser {} the clock.", e.paused ? "stops" : "restarts");
}

LogWriter::Told LogWriter::operator()(const event::ClockSet& e) const {
  if (e.why == event::ClockChange::extended)
    return tell(Topic::club, "The organiser extends {} by {}.", words::window(campaign_->window()),
                duration(e.by.value()));
  if (e.why == event::ClockChange::given_back)
    return tell(Topic::club, "The server was down for {}, and that time is given back.", duration(e.by.value()));
  if (e.why != event::ClockChange::stretched) return {};
  return tell(Topic::calendar, "The sitting runs on for its open divisions, and takes no new motions.");
}

LogWriter::Told LogWriter::operator()(const event::VoteGiven& e) const {
  if (!e.to) return tell(Topic::house, "{} will vote in person again.", name(e.seat));
  return tell(Topic::house, "{} will vote as {} does.", name(e.seat), name(*e.to));
}

LogWriter::Told LogWriter::operator()(const event::AbsenceSet& e) const {
  if (!e.absence) return tell(Topic::club, "{} is back.", name(e.seat));
  if (const auto proxy = campaign_->club.proxies.find(e.seat);
      !e.absence->deputy && proxy != campaign_->club.proxies.end())
    return tell(Topic::club, "{} is away, and leaves his post to a bot. {} still holds his vote.", name(e.seat),
                name(proxy->second));
  return tell(Topic::club, "{} is away, and leaves vote and post to {}.", name(e.seat),
              e.absence->deputy ? name(*e.absence->deputy) : "a bot");
}

LogWriter::Told LogWriter::operator()(const event::TrustEnded& e) const {
  if (e.trust == event::Trust::proxy)
    return tell(Topic::club, "{} no longer holds the vote of {}, who will vote in person again.", name(e.holder),
                name(e.seat));
  return tell(Topic::club, "{} is no longer the deputy of {}, whose post a bot keeps.", name(e.holder), name(e.seat));
}

LogWriter::Told LogWriter::operator()(const event::RemovalCounted& e) const {
  if (e.until) return {};
  if (!campaign_->club.bots.contains(e.seat))
    return tell(Topic::club, "{} now has a vote on club matters.", name(e.seat));
  return tell(Topic::club, "A seat from which a member was removed no longer counts in the club's votes: {}.",
              name(e.seat));
}

LogWriter::Told LogWriter::operator()(const event::StartedAfresh& e) const {
  const int points = campaign_->member(e.seat).points;
  if (points == 0) return {};
  return tell(Topic::club, "A latecomer starts with no points, so his seat gives up {}.",
              words::counted(points, "point"));
}

LogWriter::Told LogWriter::operator()(const event::Corrected& e) const {
  return tell(Topic::club, "A correction: {}. The reason given: {}", e.wording, e.reason);
}

LogWriter::Told LogWriter::operator()(const event::PetitionOpened& e) const {
  const std::vector<std::string>& disclosed = e.petition.disclosed;
  return tell(Topic::club, "{} asks two-thirds of the club for this: {}.{} The reason given: {}",
              name(e.petition.mover), e.petition.wording,
              disclosed.empty() ? "" : fmt::format(" Disclosed since then: {}.", fmt::join(disclosed, "; ")),
              e.petition.reason);
}

LogWriter::Told LogWriter::operator()(const event::PetitionSettled& e) const {
  return tell(
      Topic::club, "The petition is {}: {}.{}",
      e.status == MotionStatus::failed ? "refused" : boost::describe::enum_to_string(e.status, ""),
      campaign_->club.petition.value().wording,
      e.result ? fmt::format(" {} for and {} against, with {} needed.", e.result->yeas, e.result->nays, e.needed) : "");
}

LogWriter::Told LogWriter::operator()(const event::Rewound& e) const {
  Notice notice = tell(Topic::club, "The game goes back to the start of {} in {}. {}", words::window(e.to.window),
                       e.to.month.name(),
                       e.rolls_afresh ? "That month's dice will fall as they did. Later months' dice and cards are "
                                        "new, and spies who have answered stay paid."
                                      : "The dice will fall as they did.");
  notice.entry.month = e.to.month;
  return notice;
}

}  // namespace despatch::view
