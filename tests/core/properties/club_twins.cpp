// Two campaigns that differ only in other people's private talk and standing orders must send one viewer the same
// frames and notices, and show him the same feed, at the same times.

#include <doctest/doctest.h>

#include <cstdint>
#include <set>

#include "core/rules/forces/commanders.hpp"
#include "core/view/log/matters.hpp"
#include "core/view/viewing.hpp"
#include "server/games/matters.hpp"
#include "tests/core/properties/trials.hpp"
#include "tests/protocol/hosted.hpp"

namespace despatch::test {
namespace {

enum class ClubLeak : std::uint8_t {
  none,
  talk_is_counted,
  orders_are_marked,
  notice_names_the_rest,
  feed_shows_the_alarm,
  badge_counts_all_letters,
  channel_spares_those_with_orders
};

// All that the server sends one viewer, by socket, mail, push, the club's channel and calendar.
class DeliveryRecorder {
 public:
  DeliveryRecorder(Hosted& club, std::string viewer, ClubLeak leak)
      : club_(&club), viewer_(std::move(viewer)), leak_(leak) {
    club.watcher = [this](const games::Step& step) { receive(step); };
  }

  std::vector<std::string> items;

 private:
  void add(const char* kind, const std::string& text) {
    if (!text.empty()) items.push_back(fmt::format("{} at {}: {}", kind, club_->now.time, text));
  }

  [[nodiscard]] protocol::Sections look() const {
    protocol::Sections sections = club_->game->view(viewer_);
    const Club& secrets = club_->state().club;
    if (leak_ == ClubLeak::orders_are_marked) sections["members"] += std::to_string(secrets.instructions.size());
    if (leak_ == ClubLeak::talk_is_counted) sections["talk"] += std::to_string(secrets.inboxes.size());
    return sections;
  }

  void receive(const games::Step& step) {
    std::string update;
    for (const protocol::LogEntry& entry : step.entries) {
      if (!entry.audience || has(*entry.audience, viewer_)) update += entry.json;
    }
    for (auto& [name, value] : look()) {
      if (sections_[name] != value) update += name + (sections_[name] = std::move(value));
    }
    add("frame", update);
    for (const games::Alert& alert : step.alerts) {
      const bool is_his = has(alert.seats, viewer_);
      if (!is_his && !alert.for_the_club) continue;
      add("notice", fmt::format("{} {} {} {} {} {} {} {}", is_his, alert.occasion, alert.headline, alert.text,
                                alert.place, alert.matter.value_or(""), alert.deadline.value_or(0),
                                leak_ == ClubLeak::notice_names_the_rest ? alert.seats.size() : 0));
    }
    const games::Standing line = club_->game->standing(viewer_, club_->now);
    const std::string feed =
        fmt::format("{} {} {} {} {}", line.month, line.window, line.window_id, line.awaited,
                    (leak_ == ClubLeak::feed_shows_the_alarm ? club_->game->alarm() : line.deadline).value_or(0));
    add_if_changed("feed", feed);
    add_if_changed("badge", badge());
    add_if_changed("club", clubs_channel());
  }

  void add_if_changed(const char* kind, const std::string& text) {
    if (std::exchange(latest_[kind], text) != text) add(kind, text);
  }

  // Which of his pushes are sent, dropped or withdrawn follows from these, whenever they are looked at.
  [[nodiscard]] std::string badge() const {
    games::Matters matters = games::matters_of(*club_->game, viewer_);
    if (leak_ == ClubLeak::badge_counts_all_letters) {
      for (const auto& [seat, threads] : club_->state().club.inboxes)
        matters.waiting += static_cast<int>(threads.size());
    }
    return fmt::format("{} {}", matters.waiting, fmt::join(matters.open, " "));
  }

  [[nodiscard]] std::string clubs_channel() const {
    games::AwaitedPeople people = games::people_awaited(*club_->game);
    if (leak_ == ClubLeak::channel_spares_those_with_orders)
      people.seats.resize(view::those_to_prompt(club_->state()).size());
    return fmt::format("{} ({}) {}", people.names, fmt::join(people.seats, " "),
                       fmt::join(games::matters_of(*club_->game, std::nullopt).open, " "));
  }

  Hosted* club_;
  std::string viewer_;
  ClubLeak leak_;
  protocol::Sections sections_;
  std::map<std::string, std::string> latest_;
};

// Who would send what by hand, to bring about an event.
std::optional<std::pair<SeatId, Command>> by_hand(const Event& event, WindowId window) {
  if (const auto* vote = get_if<event::VoteCast>(&event))
    return {{vote->seat, command::CastVote{vote->motion, vote->vote}}};
  if (const auto* done = get_if<event::SaidDone>(&event)) return {{done->seat, command::Done{window}}};
  if (const auto* signing = get_if<event::SignedOff>(&event))
    return {{signing->seat, command::Done{window, signing->area}}};
  if (const auto* attacks = get_if<event::AttacksOrdered>(&event))
    return {{attacks->seat, command::Attack{window, attacks->area, attacks->boxes}}};
  if (const auto* written = get_if<event::SheetWritten>(&event))
    return {{written->sheet.written_by.value(), command::NativeOrders{window, written->area, written->sheet.orders}}};
  return {};
}

// Seeds go through the ten seats and the three places outside the House. In one twin the others talk among themselves
// and leave standing orders. In the other they send the same commands by hand, or else leave orders whose conditions
// differ but come to the same.
class ClubTwins {
 public:
  static constexpr int viewers = 13;
  static constexpr std::string_view viewers_name = "Viewer";

  ClubTwins(int seed, ClubLeak leak)
      : seed_(seed),
        is_by_hand_(seed / viewers % 2 == 0),
        plain_(seed),
        secretive_(seed),
        viewer_(viewer_for(seed)),
        first_(plain_, std::string{viewer_.text()}, leak),
        second_(secretive_, std::string{viewer_.text()}, leak) {}

  // The first difference, or nothing.
  std::string play() {
    set_up(plain_);
    set_up(secretive_);
    for (WindowId briefed; secretive_.state().month < Month{1875, 4} && !secretive_.state().outcome;) {
      if (std::exchange(briefed, secretive_.window()) != secretive_.window()) brief_the_others();
      gossip();
      ring_both();
      const auto [one, other] = std::ranges::mismatch(first_.items, second_.items);
      if (one != first_.items.end() || other != second_.items.end())
        return fmt::format("{}\n-- against --\n{}", one == first_.items.end() ? "" : *one,
                           other == second_.items.end() ? "" : *other);
      for (const std::string& item : first_.items) met.insert(item.substr(0, item.find(' ')));
      first_.items.clear();
      second_.items.clear();
    }
    return {};
  }

  std::set<std::string> met;  // The kinds of thing that were compared.

 private:
  [[nodiscard]] SeatId viewer_for(int seed) const {
    std::vector<SeatId> seats = rules::all_seats(plain_.state());
    seats.insert(seats.end(), {organisers_chair, spectators_gallery, umpires_chair});
    return seats.at(seed % viewers);
  }

  // Bots move inside other people's commits, so some seats are theirs.
  void set_up(Hosted& club) const {
    club.send(organisers_chair, command::OpenPetition{request::NameUmpire{"Judge"}, "We quarrel."});
    for (const SeatId seat : rules::all_seats(club.state()))
      club.attempt(seat, command::AnswerPetition{PetitionId{1}, Vote::yea});
    club.commit(club.game->seat_member("umpire", "Judge", club.now));
    if (club.state().find_member(viewer_) != nullptr)
      club.commit(club.game->seat_member(viewer_.text(), viewers_name, club.now));
    for (const char* seat : {"prime_minister", "general_egypt", "auxiliary_natal"}) {
      if (seat != viewer_.text()) club.commit(club.game->seat_bot(seat, club.now));
    }
  }

  [[nodiscard]] std::vector<SeatId> others() const {
    std::vector<SeatId> seats = rules::all_seats(secretive_.state());
    std::erase_if(seats, [&](SeatId seat) { return seat == viewer_ || secretive_.state().is_bot(seat); });
    return seats;
  }

  static void brief(Hosted& club, SeatId seat, int percent) {
    const Campaign campaign = club.state();
    command::SetStandingOrders set{{standing::AbstainElsewhere{}, standing::DoneUnlessCalled{}}};
    for (const Area& area : campaign.scenario().areas) {
      if (!rules::leads(campaign, seat, area.id)) continue;
      set.orders.emplace_back(standing::AttackWhen{area.id, percent});
      if (!campaign.in_arms(area.id)) continue;
      for (const Force& force : campaign.outbreak(area.id).army.forces) {
        if (force.box != area.capital && campaign.world().lies_in(force.box, area.id))
          set.orders.emplace_back(standing::MarchAlong{area.id, force.id, {area.capital}});
      }
    }
    club.send(seat, set);
  }

  void brief_the_others() {
    for (const SeatId seat : others()) {
      // Any force at all is one in a hundred of its enemy, and none is ninety times as strong.
      const bool is_bold = seed_ % 2 == 0;
      brief(secretive_, seat, is_bold ? 1 : 9000);
      if (!is_by_hand_) brief(plain_, seat, is_bold ? 2 : 10'000);
    }
  }

  void gossip() {
    const std::vector<SeatId> seats = others();
    const SeatId seat = seats[++turn_ % seats.size()];
    std::vector<view::Conversation> talk = view::view_of(secretive_.state(), seat, BlankDice{}).talk;
    std::erase_if(talk,
                  [&](const view::Conversation& each) { return each.hearers.empty() || has(each.hearers, viewer_); });
    const view::Conversation& chosen = talk.at(turn_ / seats.size() % talk.size());
    secretive_.send(seat, command::MarkRead{chosen.channel, chosen.to, chosen.heard});
    const std::string text = fmt::format("@{} must not hear of this.", viewers_name);
    secretive_.send(seat, command::Say{chosen.channel, text, chosen.to});
    met.insert(fmt::format("channel {}", static_cast<int>(chosen.channel)));
  }

  void ring_both() {
    const WindowId window = secretive_.window();
    const Event first = protocol::read_event(secretive_.run_due().events.front());
    const auto sent = by_hand(first, window);
    plain_.now = secretive_.now;
    if (is_by_hand_ && sent && !plain_.state().is_bot(sent->first)) {
      plain_.send(sent->first, sent->second);
      met.insert(fmt::format("command {}", sent->second.index()));
    } else if (!is_by_hand_ || !holds_alternative<event::InstructionsSet>(first)) {
      REQUIRE((plain_.game->alarm() <= plain_.now.time));
      plain_.run_due();
    }
  }

  int seed_;
  bool is_by_hand_;
  Hosted plain_;
  Hosted secretive_;
  SeatId viewer_;
  DeliveryRecorder first_;
  DeliveryRecorder second_;
  std::size_t turn_ = 0;
};

}  // namespace

TEST_CASE("others' private talk and standing orders show in no frame, notice, feed, badge or club's channel") {
  const int twins = from_environment("CLUB_TWINS", slow_build ? 4 : 2 * ClubTwins::viewers);
  std::set<std::string> met;
  for (int seed = first_seed(); seed < first_seed() + twins; ++seed) {
    INFO("repeat with FIRST_SEED=", seed, " CLUB_TWINS=1");
    ClubTwins pair{seed, ClubLeak::none};
    const std::string difference = pair.play();
    REQUIRE_MESSAGE(difference.empty(), difference);
    met.merge(pair.met);
  }
  // Frames, notices, feeds, badges and the club's channel; three private channels; and a vote, a done, an attack and an
  // order sheet.
  if (twins >= ClubTwins::viewers) CHECK_MESSAGE(met.size() == 12, fmt::format("{}", fmt::join(met, ", ")));
}

TEST_CASE("the twin test catches a leak of talk or standing orders in each of those") {
  for (const auto& [leak, kind] : {std::pair{ClubLeak::talk_is_counted, "frame"},
                                   {ClubLeak::orders_are_marked, "frame"},
                                   {ClubLeak::notice_names_the_rest, "notice"},
                                   {ClubLeak::feed_shows_the_alarm, "feed"},
                                   {ClubLeak::badge_counts_all_letters, "badge"},
                                   {ClubLeak::channel_spares_those_with_orders, "club"}}) {
    const std::string difference = ClubTwins{0, leak}.play();
    CHECK_MESSAGE(difference.find(std::string{kind} + " at ") != std::string::npos, difference);
  }
}

}  // namespace despatch::test
