#include <fmt/format.h>

#include "core/rules/engine/founding.hpp"
#include "tests/core/bots/bench.hpp"

namespace despatch::test {
namespace {

template <class... Kinds>
std::set<std::size_t> indexes_of() {
  return {Command{Kinds{}}.index()...};
}

// Bots never answer a spy or take an order back, never stand at a table, name nothing, do no more in an online
// battle than give its orders, and take no part in the running of the club.
const std::set<std::size_t> left_to_people =
    indexes_of<command::AnswerSpy, command::CancelMarch, command::OpenTable, command::EnterAtTable, command::TakeBack,
               command::FightLive, command::LeaveToOfficers, command::DivideBodies, command::MarkRead,
               command::SetPacing, command::SetPaused, command::Extend, command::SetStandingOrders, command::GiveVote,
               command::GoAway, command::ComeBack, command::Correct, command::OpenPetition, command::AnswerPetition,
               command::WithdrawPetition, command::NameUnit, command::NameGeneral, command::NameForce,
               command::SaveSetUp, command::AnnouncePosition, command::EnterForces, command::PlayCard,
               command::WriteArticle, command::WithdrawArticle>();

// The kinds of command and measure, by their index, that random bots have had accepted.
struct Repertoire {
  std::set<std::size_t> commands;
  std::set<std::size_t> measures;

  [[nodiscard]] bool is_whole() const {
    return commands.size() == Command::kind_count - left_to_people.size() && measures.size() == Measure::kind_count;
  }

  void play(Campaign& campaign, SeatId seat, const Dice& dice) {
    for (const Command& command : runtime::moves_of(campaign, seat, dice, {bots::Style::random, bots::Style::random})) {
      const rules::Decision decision = rules::decide(campaign, seat, command, dice);
      if (std::holds_alternative<Refusal>(decision)) continue;
      commands.insert(command.index());
      for (const Event& event : std::get<std::vector<Event>>(decision)) evolve(campaign, event);
    }
    for (const Motion& motion : campaign.motions) {
      for (const Measure& measure : motion.measures) measures.insert(measure.index());
    }
  }
};

}  // namespace

TEST_CASE("random bots come to use every kind of command and measure") {
  Repertoire seen;
  for (int number = 1; number <= 40 && !seen.is_whole(); ++number) {
    const protocol::KeyedDice dice{fmt::format("{:064x}", number)};
    Campaign campaign;
    campaign.shared_world = std::make_shared<const World>(cases::built_in_scenario(), Settings{});
    for (const Event& event : rules::found(campaign, dice)) evolve(campaign, event);
    for (const Member& member : campaign.members) campaign.club.bots.insert(member.seat);
    for (std::size_t turn = 0; !campaign.outcome && turn < 100'000; ++turn)
      seen.play(campaign, campaign.members[turn % campaign.members.size()].seat, dice);
    REQUIRE(campaign.outcome.has_value());
  }
  CHECK(seen.commands.size() == Command::kind_count - left_to_people.size());
  for (const std::size_t kind : left_to_people) CHECK_FALSE(seen.commands.contains(kind));
  CHECK(seen.measures.size() == Measure::kind_count);
}

}  // namespace despatch::test
