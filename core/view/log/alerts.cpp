#include "core/view/log/alerts.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/battles/battles.hpp"
#include "core/rules/club/deadlines.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/text/words.hpp"
#include "core/view/log/gazette.hpp"
#include "core/view/log/log.hpp"
#include "core/view/log/matters.hpp"

namespace despatch::view {
namespace {

std::vector<SeatId> everybody(const Campaign& campaign) {
  std::vector<SeatId> seats = rules::the_club(campaign);
  seats.insert(seats.end(), {organisers_chair, umpires_chair});
  return seats;
}

std::string occasion_in_words(const Campaign& campaign) {
  return fmt::format("{} in {}", words::window(campaign.window()), campaign.month.name());
}

Alert division_alert(const Campaign& campaign, const Motion& motion) {
  return {Occasion::division,
          those_to_vote(campaign, motion),
          true,
          fmt::format("Division on motion {}", motion.id.value),
          fmt::format("Moved by {}: {}", motion.moved_by.value(), fmt::join(motion.wording, " ")),
          fmt::format("page=house&motion={}", motion.id.value),
          rules::deadline_of(campaign, motion.id),
          vote_matter(campaign, motion.id)};
}

Alert seconder_alert(const Campaign& campaign, const Motion& motion) {
  return {Occasion::seconder,
          those_to_second(campaign, motion),
          true,
          fmt::format("Motion {} wants a seconder", motion.id.value),
          fmt::format("Proposed by {}: {}", motion.moved_by.value(), fmt::join(motion.wording, " ")),
          fmt::format("page=house&motion={}", motion.id.value),
          campaign.club.deadlines.closes,
          seconder_matter(motion.id)};
}

// Who talks to whom in private is a secret too, so neither the words nor the link say.
Alert talk_alert(const Campaign& campaign, const event::Said& said) {
  Alert alert{.occasion = Occasion::mention,
              .headline = "You are mentioned",
              .text = "Open the talk to read it.",
              .place = "page=talk",
              .matter = talk_matter(said.channel)};
  if (said.channel == Channel::letter) {
    alert.occasion = Occasion::letter;
    alert.headline = "A letter has come";
  } else if (said.channel == Channel::house) {
    alert.text = fmt::format("{} has named you in the {}.", campaign.name(said.seat), campaign.words().house);
    alert.place = "page=talk&talk=house";
  }
  return alert;
}

Alert round_alert(const Campaign& campaign, const Battle& battle, Occasion occasion) {
  const std::string place = campaign.world().place_name(battle.engagement.box);
  const int round = battle.online.value().round();
  return {occasion,
          rules::awaited_for(campaign, battle),
          false,
          occasion == Occasion::reminder ? "Time is running out" : "Your orders at " + place,
          fmt::format("The battle at {} waits on {}.", place,
                      round == 0 ? "your deployment" : fmt::format("your orders for round {}", round)),
          fmt::format("page=field&battle={}", battle.id.value),
          rules::deadline_of(campaign, battle.id),
          round_matter(battle)};
}

template <class... Kinds>
bool is_any_of(const Event& event) {
  return (holds_alternative<Kinds>(event) || ...);
}

}  // namespace

AlertCollector::AlertCollector(const Campaign& before, NameKey name_key)
    : name_key_(name_key), window_(before.club.window), prompted_(those_to_prompt(before)) {}

void AlertCollector::see_rounds(const Campaign& before, const Event& event) {
  if (const auto* began = get_if<event::OnlineBattleBegan>(&event)) new_rounds_.insert(began->battle);
  // Those who fight live are at their screens.
  if (const auto* fought = get_if<event::RoundFought>(&event); fought != nullptr && !fought->live)
    new_rounds_.insert(fought->battle);
  const auto* const set = get_if<event::ClockSet>(&event);
  if (set == nullptr) return;
  for (const RoundClose& was : before.club.deadlines.rounds) {
    if (was.reminder && has(set->deadlines.rounds, RoundClose{was.battle, was.round, was.at}))
      late_rounds_.insert(was.battle);
  }
}

void AlertCollector::see_talk(const Campaign& before, const event::Said& said) {
  std::vector<SeatId> seats =
      said.channel == Channel::letter ? said.audience.value() : mentioned_in(before, said.text, name_key_);
  std::erase_if(seats, [&](SeatId seat) {
    return seat == said.seat || before.club.bots.contains(seat) || (said.audience && !has(*said.audience, seat));
  });
  if (!seats.empty()) news_.emplace_back(talk_alert(before, said)).seats = std::move(seats);
}

void AlertCollector::see(const Campaign& before, const Event& event) {
  see_rounds(before, event);
  if (const auto* said = get_if<event::Said>(&event)) see_talk(before, *said);
  if (const auto* moved = get_if<event::MotionMoved>(&event)) moved_or_called_.push_back(moved->motion.id);
  if (const auto* called = get_if<event::MotionCalled>(&event)) moved_or_called_.push_back(called->motion);
  if (const auto* set = get_if<event::ClockSet>(&event)) remind_ = remind_ || set->why == event::ClockChange::reminded;
  // The other side was awaited already, but now its silence would confirm a result.
  if (const auto* reported = get_if<event::BattleReported>(&event)) {
    const Battle& battle = by_id(before.battles, reported->battle);
    std::erase_if(prompted_, [&](SeatId seat) {
      const std::optional<Party> party = rules::party_of(before, battle, seat);
      return party && !reported->report.agreed.contains(*party);
    });
  }
  const bool month_is_over = is_any_of<event::CampaignEnded>(event) ||
                             (is_any_of<event::MonthBegan>(event) && !before.treasury.sheets.empty());
  if (month_is_over) {
    news_.push_back({Occasion::gazette, everybody(before), true, "The Gazette, " + before.month.name(),
                     gazette(before, get_if<event::CampaignEnded>(&event)),
                     "page=gazette&month=" + before.month.text()});
  }
  if (const auto* ended = get_if<event::TrustEnded>(&event)) {
    news_.push_back({Occasion::club,
                     {ended->seat},
                     false,
                     ended->trust == event::Trust::proxy ? "Your proxy has ended" : "Your deputy has gone",
                     narrate(before, event).value().entry.text,
                     "page=club"});
  }
  const bool is_brought_in = is_any_of<event::PositionSet>(event) && get<event::PositionSet>(event).brought_in;
  if (is_brought_in || is_any_of<event::Announced, event::Corrected, event::PetitionOpened, event::Rewound>(event)) {
    // On one line, so that a member's reason cannot pass for a notice of its own.
    std::string text = narrate(before, event).value().entry.text;
    std::ranges::replace_if(text, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    news_.push_back({Occasion::club, everybody(before), true, "Club business", std::move(text), "page=club"});
  }
}

void AlertCollector::add_motions(std::vector<Alert>& all, const Campaign& after) const {
  for (const Motion& motion : after.motions) {
    // A rewind may open a division again.
    if (!has(moved_or_called_, motion.id) && after.club.window == window_) continue;
    if (motion.status == MotionStatus::open) all.push_back(division_alert(after, motion));
    if (motion.status != MotionStatus::proposed) continue;
    if (Alert alert = seconder_alert(after, motion); !alert.seats.empty()) all.push_back(std::move(alert));
  }
}

std::optional<Alert> AlertCollector::who_is_awaited(const Campaign& after) const {
  const bool is_late = remind_ || !late_rounds_.empty();
  if (after.club.window == window_ && new_rounds_.empty() && !is_late) return {};
  if (those_publicly_awaited(after).empty()) return {};
  return Alert{.occasion = Occasion::awaited,
               .for_the_club = true,
               .headline = is_late ? "Time is running out" : "Whose move",
               .text = fmt::format("Awaited for {}:", occasion_in_words(after)),
               .place = "page=desk",
               .deadline = after.club.deadlines.closes,
               .matter = move_matter(after)};
}

std::vector<Alert> AlertCollector::alerts(const Campaign& after) && {
  std::vector<Alert> all = std::move(news_);
  add_motions(all, after);
  for (const Battle& battle : after.battles) {
    const bool has_opened = new_rounds_.contains(battle.id);
    if (!battle.online || (!has_opened && !late_rounds_.contains(battle.id))) continue;
    Alert alert = round_alert(after, battle, has_opened ? Occasion::battle : Occasion::reminder);
    if (!alert.seats.empty()) all.push_back(std::move(alert));
  }
  const bool is_new = after.club.window != window_;
  const std::optional<Instant> deadline = after.club.deadlines.closes;
  const std::string occasion = occasion_in_words(after);
  std::vector<SeatId> seats = those_to_prompt(after);
  if (remind_ && !is_new && !seats.empty())
    all.push_back({Occasion::reminder, seats, false, "Time is running out",
                   fmt::format("The campaign still waits on you for {}.", occasion), "page=desk", deadline,
                   move_matter(after)});
  std::erase_if(seats, [&](SeatId seat) { return !is_new && has(prompted_, seat); });
  if (!seats.empty())
    all.push_back({Occasion::my_move, std::move(seats), false, "Your move",
                   fmt::format("The campaign waits on you for {}.", occasion), "page=desk", deadline,
                   move_matter(after)});
  return all;
}

}  // namespace despatch::view
