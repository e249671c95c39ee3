// Each expected value is what release 0.1.0 did on applying the event.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "protocol/codec/encode.hpp"
#include "protocol/stored/events.hpp"
#include "protocol/stored/versions.hpp"

namespace despatch::protocol {
namespace {

class OldEvents {
 public:
  template <class Kind>
  Kind read(const std::string& fields) {
    return get<Kind>(reader_.read(fmt::format(R"({{"kind":"{}",{}}})", codec::kind_of<Kind>(), fields)).at(0));
  }

  void found() {
    read<event::Founded>(R"("month":"1875-01","seats":["a","b","c"],"independent":{},"fleet":"home")");
    take_post("a", R"("post":"premier","sides":["zulus"])");
    take_post("b", R"("post":"general","sides":["boers"])");
    take_post("c", R"("serves":"general","sides":[])");
  }
  void take_post(const std::string& seat, const std::string& place) {
    read<event::PostTaken>(fmt::format(R"("seat":"{}",{},"commission":{{"year":1850,"precedence":1}})", seat, place));
  }
  std::string replace(const std::string& outgoing, const std::string& incoming) {
    std::string told;
    for (const auto& [seat, post, serves, due_sides] :
         read<event::PremierReplaced>(fmt::format(R"("outgoing":"{}","incoming":"{}")", outgoing, incoming)).places) {
      told += fmt::format("{}: {} {} {}. ", seat.text(), post ? "is" : "serves", (post ? *post : serves.value()).text(),
                          codec::encode(due_sides));
    }
    return told;
  }
  void open_window(int id) { read<event::WindowOpened>(fmt::format(R"("id":{},"window":"sitting","asked":[])", id)); }
  void rewind(int to, int reopened) {
    read<event::Rewound>(
        fmt::format(R"("to":{{"id":{},"month":"1875-01","window":"sitting"}},"reopened":{})", to, reopened));
  }

  event::PetitionSettled settle(const std::string& request, const std::string& status = "carried") {
    read<event::PetitionOpened>(fmt::format(
        R"("petition":{{"id":1,"mover":"a","request":{},"wording":"","reason":"","votes":{{}}}})", request));
    return read<event::PetitionSettled>(fmt::format(R"("status":"{}")", status));
  }
  void seat(const std::string& seat, const std::string& name, bool bot = false) {
    read<event::Seated>(fmt::format(R"("seat":"{}","name":"{}","bot":{})", seat, name, bot));
  }
  bool umpire_leaves() { return read<event::Unseated>(R"("seat":"umpire")").dismisses_umpire; }

 private:
  EventReader reader_{1};
};

TEST_CASE("old premiers exchange posts, and the sides that each has or is due") {
  OldEvents old;
  old.found();
  CHECK(old.replace("a", "b") == R"(a: is general ["boers"]. b: is premier ["zulus"]. )");
  CHECK(old.replace("b", "c") == R"(b: serves general []. c: is premier ["zulus"]. )");
  old.read<event::SidesTaken>(R"("seat":"a","sides":["afghans"])");
  CHECK(old.replace("c", "a") == R"(c: is general ["afghans"]. a: is premier ["zulus"]. )");
}

TEST_CASE("an old exchange of premiers starts from where a rewind left the members") {
  OldEvents old;
  old.found();
  for (const int window : {1, 2}) old.open_window(window);
  old.read<event::MemberAdmitted>(R"("member":{"seat":"d","serves":"general","sides":["maoris"]})");
  old.replace("a", "d");
  old.open_window(3);
  old.rewind(2, 4);
  CHECK(old.replace("a", "d") == R"(a: serves general ["maoris"]. d: is premier ["zulus"]. )");
  old.rewind(4, 5);
  CHECK(old.replace("a", "b") == R"(a: is general ["boers"]. b: is premier ["zulus"]. )");
}

TEST_CASE("an old outbreak's victor resets the level, and independence ends an annexation") {
  OldEvents old;
  const auto won = old.read<event::OutbreakEnded>(R"("area":"x","victor":"native","independent":true)");
  CHECK(won.level == 0);
  CHECK(won.annexation_ends);
  const auto dispersed = old.read<event::OutbreakEnded>(R"("area":"x","independent":false)");
  CHECK_FALSE(dispersed.level.has_value());
  CHECK_FALSE(dispersed.annexation_ends);
}

TEST_CASE("an old year opens with its budget") {
  CHECK(OldEvents{}.read<event::BudgetSet>(R"("die":1,"budget":9000)").balance.value == 9000);
}

TEST_CASE("an old petition grants its request only if it carried") {
  OldEvents old;
  CHECK(old.settle(R"({"kind":"rewind","window":4})").rewind.value().value == 4);
  CHECK_FALSE(old.settle(R"({"kind":"rewind","window":4})", "failed").rewind.has_value());
  CHECK(old.settle(R"({"kind":"name_umpire","name":"Una"})").umpire.value().name.value() == "Una");
  CHECK_FALSE(old.settle(R"({"kind":"name_umpire"})").umpire.value().name.has_value());
}

TEST_CASE("leaving the chair dismissed an old umpire only if he was the one named, and did not play") {
  OldEvents old;
  old.settle(R"({"kind":"name_umpire","name":"Una"})");
  old.seat("umpire", "Ulric");
  CHECK_FALSE(old.umpire_leaves());
  old.seat("a", "Una");
  old.seat("umpire", "Una");
  CHECK_FALSE(old.umpire_leaves());
  old.seat("a", "Una", true);
  old.seat("umpire", "Una");
  CHECK(old.umpire_leaves());
  old.seat("umpire", "Una");
  CHECK_FALSE(old.umpire_leaves());
}

TEST_CASE("an old division renews the clock only where there is no deadline, and a dispute always") {
  OldEvents old;
  const auto renews = [&] { return old.read<event::MotionCalled>(R"("motion":1)").renews_deadline; };
  CHECK(renews());
  old.read<event::ClockSet>(R"("deadlines":{"closes":100})");
  CHECK_FALSE(renews());
  CHECK(old.read<event::ReportDisputed>(R"("battle":1,"seat":"a")").renews_deadline);
  CHECK(old.read<event::PacingSet>(R"("pacing":{})").restarts_clocks);
  CHECK(renews());
  CHECK(old.read<event::MotionMoved>(R"("motion":{"status":"open"})").renews_deadline);
  CHECK_FALSE(old.read<event::MotionMoved>(R"("motion":{"status":"proposed"})").renews_deadline);
}

TEST_CASE("an old report or table clears the plans") {
  CHECK(OldEvents{}.read<event::BattleReported>(R"("battle":1)").clears_plans);
  CHECK(OldEvents{}.read<event::CompanionOpened>(R"("battle":1)").clears_plans);
}

TEST_CASE("an old invasion is dropped") { CHECK(EventReader{1}.read(R"({"kind":"invaded","area":"x"})").empty()); }

TEST_CASE("an event of today's format is left alone, and one that cannot be upgraded is refused") {
  const std::string today = R"({"kind":"budget_set","die":1,"budget":9000,"balance":5})";
  EventUpgrader upgrader;
  CHECK(upgrader.upgrade(event_format, today).at(0) == today);
  CHECK_THROWS_AS(upgrader.upgrade(1, today), codec::DecodeError);
  CHECK_THROWS_AS(upgrader.upgrade(event_format + 1, today), codec::DecodeError);
  CHECK_THROWS_AS(OldEvents{}.replace("a", "b"), codec::DecodeError);
}

}  // namespace
}  // namespace despatch::protocol
