// People who try every way of getting what they want, in a club where some seats are bots' or away.

#include <random>

#include "protocol/stored/events.hpp"
#include "tests/core/properties/fair_play_checker.hpp"
#include "tests/core/properties/trials.hpp"
#include "tests/protocol/hosted.hpp"

namespace despatch::test {
namespace {

class Schemers {
 public:
  explicit Schemers(int seed) : club_(seed), random_(static_cast<unsigned>(seed)) {
    for (const Member& member : club_.state().members) {
      seats_.push_back(member.seat);
      checker_.takes_seat(member.seat);
    }
    club_.watcher = [this](const games::Step& step) {
      for (const std::string& event : step.events) unseen_.push_back(protocol::read_event(event));
    };
    for (int leavers = seed % 8; leavers > 0; --leavers) change_hands(pick(seats_), false);
  }

  void play(int moves) {
    for (; moves > 0 && !club_.state().outcome; --moves) {
      const SeatId seat = pick(std::vector<SeatId>{checker_.people().begin(), checker_.people().end()});
      if (one_in(7)) {
        arrange(seat);
      } else if (club_.state().club.petition && one_in(3)) {
        send(seat, command::AnswerPetition{club_.state().club.petition->id, any_vote()});
      } else if (club_.state().window() == Window::sitting) {
        debate(seat);
      } else {
        make_war(seat);
      }
    }
  }

  [[nodiscard]] const FairPlayChecker& checker() const { return checker_; }

 private:
  static constexpr SeatId rebel{"auxiliary_india_2"};
  static constexpr AreaId sudan{"sudan"};
  static constexpr BoxId khartoum{"sudan_8"};

  bool one_in(unsigned chances) { return random_() % chances == 0; }
  template <class Item>
  Item pick(const std::vector<Item>& items) {
    return items.at(random_() % items.size());
  }
  Vote any_vote() { return one_in(3) ? Vote::nay : Vote::yea; }

  void scrutinise() {
    for (const Event& event : std::exchange(unseen_, {})) checker_.see(event, Instant{club_.now.time});
  }

  void send(SeatId seat, const Command& command) {
    if (!club_.attempt(seat, command).empty()) return;
    checker_.sends(seat, command);
    scrutinise();
  }

  void let_an_alarm_ring() {
    if (!club_.game->alarm()) return;
    checker_.time_passes();
    club_.run_due();
    scrutinise();
  }

  void change_hands(SeatId seat, bool removed) {
    if (seat == rebel) return;
    if (checker_.people().contains(seat)) {
      checker_.leaves(seat, removed, Instant{club_.now.time});
      club_.commit(games::unseat(*club_.game, seat.text(), "He has gone.", club_.now,
                                 removed ? Leaving::removed : Leaving::gave_up));
    } else {
      checker_.takes_seat(seat);
      club_.commit(club_.game->seat_member(seat.text(), seat.text(), club_.now));
    }
    scrutinise();
  }

  void arrange(SeatId seat) {
    if (one_in(6)) return change_hands(pick(seats_), one_in(2));
    const Instant later_on{club_.now.time + (400 * hour)};
    const SeatId other = pick(seats_);
    const request::NameUmpire umpire{fmt::format("Judge {}", ++drafts_)};
    send(seat, pick<Command>({command::GiveVote{other}, command::GiveVote{}, command::GoAway{later_on},
                              command::GoAway{later_on, other}, command::ComeBack{}, command::ComeBack{},
                              command::OpenPetition{umpire, "We quarrel."}}));
  }

  void debate(SeatId seat) {
    const std::vector<Motion>& motions = club_.state().motions;
    const auto is_live = [](const Motion& each) {
      return each.status == MotionStatus::open || each.status == MotionStatus::proposed;
    };
    if (one_in(25)) return let_an_alarm_ring();
    if (one_in(15))
      return send(seat, pick<Command>({command::CallTime{club_.window()}, command::Done{club_.window()}}));
    if (const auto live = std::ranges::find_if(motions, is_live); live != motions.end()) {
      return send(seat, live->status == MotionStatus::open ? Command{command::CastVote{live->id, any_vote()}}
                                                           : Command{command::SecondMotion{live->id}});
    }
    const measure::Resolution wish{fmt::format("That Khartoum be abandoned, draft {}.", ++drafts_)};
    const auto measure = pick<Measure>(
        {wish, wish, wish, measure::NoConfidence{pick(seats_)}, measure::NoConfidence{seat}, measure::EndCampaign{}});
    send(seat, command::ProposeMotion{club_.window(), {measure}});
  }

  // The rebel attacks whatever the odds, and says that the garrison surrendered.
  void make_war(SeatId seat) {
    const WindowId window = club_.window();
    const BattleResult surrender{.victor = Victor::native, .surrender = true};
    const BattleId battle = club_.state().club.last_battle;
    if (club_.state().window() == Window::battles) {
      if (one_in(4)) return let_an_alarm_ring();
      if (one_in(3))
        return send(seat, pick<Command>({command::ConfirmBattle{battle, surrender}, command::CallTime{window}}));
      return send(rebel, command::ReportBattle{battle, surrender});
    }
    send(rebel, command::NativeOrders{window, sudan, {order::Deploy{khartoum}}});
    send(rebel, command::Attack{window, sudan, {khartoum}});
    send(rebel, command::Done{window});
    if (club_.window() == window) let_an_alarm_ring();
  }

  Hosted club_;
  std::mt19937 random_;
  FairPlayChecker checker_;
  std::vector<SeatId> seats_;
  std::vector<Event> unseen_;
  int drafts_ = 0;
};

}  // namespace

TEST_CASE("whoever is a bot or away, no campaign ends, no report stands and no motion carries against the rulings") {
  std::map<std::string, int> seen;
  for (int seed = first_seed(); seed < first_seed() + from_environment("SCHEMES", 40); ++seed) {
    CAPTURE(seed);
    Schemers schemers{seed};
    schemers.play(250);
    for (const auto& [situation, times] : schemers.checker().situations()) seen[situation] += times;
  }
  for (const std::string situation :
       {"an early end is carried", "a majority fails to end it while members are away", "no confidence is carried",
        "a majority fails to carry no confidence", "the people oppose a motion among bots",
        "the people agree on a motion among bots", "a petition is carried", "a petition is refused",
        "a removed member's seat counts", "a report is made against a side with nobody present",
        "an outsider confirms a report", "silence confirms a report"})
    CHECK_MESSAGE(seen[situation] > 0, situation);
}

}  // namespace despatch::test
