#include "server/games/campaign_game.hpp"

#include <algorithm>
#include <boost/describe/enum_to_string.hpp>
#include <span>

#include "core/model/replay.hpp"
#include "core/rules/club/deadlines.hpp"
#include "core/rules/club/rewinds.hpp"
#include "core/rules/club/seating.hpp"
#include "core/rules/engine/decide.hpp"
#include "core/rules/engine/hold_ups.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/runtime/alarms.hpp"
#include "core/view/log/alerts.hpp"
#include "protocol/codec/node.hpp"
#include "protocol/frames/messages.hpp"
#include "protocol/names/names.hpp"
#include "protocol/stored/events.hpp"
#include "server/games/given_names.hpp"
#include "server/games/time_zones.hpp"

namespace despatch::games {
namespace {

std::vector<std::string> texts(const std::vector<SeatId>& seats) {
  std::vector<std::string> ids;
  ids.reserve(seats.size());
  for (const SeatId& seat : seats) ids.emplace_back(seat.text());
  return ids;
}

rules::RealTime real_time(const Now& now) {
  rules::RealTime told{Instant{now.time}, &time_zones()};
  for (const auto [from, to] : now.outages) told.outages.push_back({Instant{from}, Instant{to}});
  return told;
}

std::optional<UnixTime> unix_time(std::optional<Instant> instant) {
  return instant ? std::optional{instant->value} : std::nullopt;
}

// A campaign may come from a machine that has a zone which this one lacks. It must go on, and the club must know how.
std::vector<Event> leave_lost_zone(const Campaign& campaign) {
  if (time_zones().knows(campaign.club.pacing.time_zone)) return {};
  Pacing pacing = campaign.club.pacing;
  const std::string lost = std::exchange(pacing.time_zone, "UTC");
  return {event::Announced{"This server does not know the time zone " + lost +
                           ", so quiet days and club nights go by UTC until the organiser chooses another."},
          event::PacingSet{std::move(pacing)}};
}

// Writes down one step as it happens.
class StepRecorder {
 public:
  StepRecorder(const Campaign& before, const CampaignViews& views) : collector_(before, names::key), views_(&views) {}

  [[nodiscard]] runtime::EventObserver observer() {
    return [this](const Campaign& before, const Event& event) {
      if (const auto notice = view::narrate(before, event)) {
        step_.entries.push_back({notice->audience ? std::optional{texts(*notice->audience)} : std::nullopt,
                                 protocol::write_entry(notice->entry)});
      }
      step_.events.push_back(protocol::write_event(event));
      collector_.see(before, event);
      changes_.see(before, event);
    };
  }

  Step finish(Campaign after, const std::shared_ptr<const protocol::KeyedDice>& dice, const Now& now) && {
    if (const auto shift = leave_lost_zone(after); !shift.empty()) runtime::apply(after, shift, observer());
    runtime::settle(after, *dice, real_time(now), observer());
    std::optional<view::Alert> awaited = collector_.who_is_awaited(after);
    std::vector<view::Alert> alerts = std::move(collector_).alerts(after);
    if (awaited) alerts.push_back(*std::move(awaited));
    for (view::Alert& alert : alerts) {
      step_.alerts.push_back({boost::describe::enum_to_string(alert.occasion, ""), texts(alert.seats),
                              alert.for_the_club, std::move(alert.headline), std::move(alert.text),
                              std::move(alert.place), after.club.paused ? std::nullopt : unix_time(alert.deadline),
                              after.club.pacing.time_zone, std::move(alert.matter)});
    }
    step_.game = std::make_shared<const CampaignGame>(std::move(after), dice, views_->after(std::move(changes_)));
    return std::move(step_);
  }

 private:
  view::AlertCollector collector_;
  const CampaignViews* views_;
  view::Changes changes_;
  Step step_;
};

// Core compares names byte for byte, so it is given the spelling that it has already, if it has one.
std::string known_spelling(const Campaign& campaign, std::string_view name) {
  if (campaign.club.umpire && names::same(*campaign.club.umpire, name)) return *campaign.club.umpire;
  for (const auto& [seat, known] : campaign.club.names) {
    if (names::same(known, name)) return known;
  }
  return names::tidy(name);
}

Command with_known_spelling(const Campaign& campaign, Command sent) {
  const auto* const petition = get_if<command::OpenPetition>(&sent);
  const auto* const named = petition != nullptr ? get_if<request::NameUmpire>(&petition->request) : nullptr;
  if (named == nullptr || !named->name) return sent;
  command::OpenPetition respelt = *petition;
  respelt.request = request::NameUmpire{known_spelling(campaign, *named->name)};
  return respelt;
}

}  // namespace

Step CampaignGame::step(const std::vector<Event>& events, const Now& now) const {
  if (events.empty()) return {.game = shared_from_this()};
  StepRecorder recorder{campaign_, views_};
  Campaign next = campaign_;
  runtime::apply(next, events, recorder.observer());
  return std::move(recorder).finish(std::move(next), dice_, now);
}

std::optional<UnixTime> CampaignGame::alarm() const {
  // The host deletes it when this falls due, so a crash just after the vote cannot leave it standing.
  if (campaign_.club.deletion_carried) return 0;
  return unix_time(runtime::next_alarm(campaign_));
}

Step CampaignGame::run_due(const Now& now, const std::vector<std::string>& history) const {
  StepRecorder recorder{campaign_, views_};
  if (campaign_.outcome || !campaign_.club.rewind_due) {
    Campaign next = campaign_;
    runtime::run_due(next, *dice_, real_time(now), recorder.observer());
    return std::move(recorder).finish(std::move(next), dice_, now);
  }
  std::vector<Event> events = protocol::read_events(history);
  const event::Rewound rewound = rules::rewind_due(campaign_);
  recorder.observer()(campaign_, events.emplace_back(rewound));
  Campaign then;
  then.shared_world = campaign_.shared_world;
  replay(then, events);
  rules::Turn turn{then, recorder.observer(), *dice_};
  rules::resume_after(turn, rewound);
  return std::move(recorder).finish(std::move(then), dice_, now);
}

std::vector<std::string> CampaignGame::seats() const { return texts(rules::the_club(campaign_)); }

std::variant<Step, Refused> CampaignGame::decide(std::string_view seat, std::string_view command, const Now& now) const
    try {
  const Command read = with_tidy_names(campaign_, with_known_spelling(campaign_, protocol::read_command(command)));
  if (const auto* set = get_if<command::SetPacing>(&read); set != nullptr && !time_zones().knows(set->pacing.time_zone))
    return Refused{"bad_settings", "That time zone is unknown here. Name one such as Europe/London."};
  if (const Objection objection = rules::objection_to(campaign_, SeatId{seat}, read))
    return protocol::refused(*objection);
  if (auto refused = check_looks(campaign_, SeatId{seat}, read)) return std::move(*refused);
  StepRecorder recorder{campaign_, views_};
  Campaign next = campaign_;
  rules::Turn turn{next, recorder.observer(), *dice_};
  Step done =
      rules::obey(turn, SeatId{seat}, read) ? std::move(recorder).finish(std::move(next), dice_, now) : step({});
  done.is_talk = holds<command::Say, command::Annotate, command::WriteArticle>(std::span{&read, 1});
  return done;
} catch (const codec::DecodeError& error) {
  return Refused{"bad_command", error.what()};
}

Step CampaignGame::seat_member(std::string_view seat, std::string_view name, const Now& now) const {
  const SeatId id = SeatId{seat} == umpires_chair ? umpires_chair : campaign_.member(SeatId{seat}).seat;
  const std::string spelt = id == umpires_chair ? known_spelling(campaign_, name) : std::string{name};
  const auto sitter = campaign_.club.names.find(id);
  const bool sits_there = sitter != campaign_.club.names.end() && !campaign_.club.bots.contains(id) &&
                          (id == umpires_chair ? sitter->second == spelt : names::same(sitter->second, spelt));
  if (sits_there) return step({});
  rules::Turn turn{campaign_, *dice_};
  rules::seat_person(turn, id, spelt);
  return step(std::move(turn).events(), now);
}

Step CampaignGame::seat_bot(std::string_view seat, const Now& now) const {
  const Member& member = campaign_.member(SeatId{seat});
  if (campaign_.club.bots.contains(member.seat)) return step({});
  return step({event::Seated{member.seat, campaign_.bot_in(member.seat).name, true}}, now);
}

void CampaignGame::show(std::string_view seat, const protocol::SectionSink& sink) const {
  views_.whole(campaign_, *dice_, SeatId{seat}, sink);
}

void CampaignGame::rebuild(const std::vector<std::string>& seats, const SeatsSink& sink) const {
  views_.rebuild(campaign_, *dice_, seats, sink);
}

std::variant<std::string, Refused> CampaignGame::answer(std::string_view seat, std::string_view query) const try {
  return protocol::write_answer(view::answer(campaign_, SeatId{seat}, protocol::read_query(query)));
} catch (const codec::DecodeError& error) {
  return Refused{"bad_query", error.what()};
}

bool CampaignGame::asks_of_history(std::string_view query) const try {
  return view::needs_history(campaign_, protocol::read_query(query));
} catch (const codec::DecodeError&) {
  return false;
}

Standing CampaignGame::standing(std::string_view seat, const Now& now) const {
  const bool awaited = has(rules::held_up_by(campaign_), SeatId{seat});
  return {campaign_.month.text(),
          boost::describe::enum_to_string(campaign_.window(), ""),
          awaited,
          campaign_.club.window.value,
          campaign_.club.paused ? std::nullopt : unix_time(rules::deadline_for(campaign_, SeatId{seat})),
          unix_time(rules::ClubCalendar{campaign_.club.pacing, time_zones()}.club_night_after(Instant{now.time}))};
}

std::string CampaignGame::snapshot() const { return protocol::write_snapshot(campaign_); }

std::shared_ptr<const Game> CampaignGame::after(const std::vector<std::string>& events) const {
  const std::vector<Event> read = protocol::read_events(events);
  if (campaign_.club.window != WindowId{} && holds_a_rewind(read)) return nullptr;
  Campaign next = campaign_;
  view::Changes changes;
  replay(next, read, [&](const Campaign& before, const Event& event) { changes.see(before, event); });
  return std::make_shared<const CampaignGame>(std::move(next), dice_, views_.after(std::move(changes)));
}

}  // namespace despatch::games
