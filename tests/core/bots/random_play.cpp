#include <fmt/format.h>

#include "core/rules/founding.hpp"
#include "tests/core/bots/bench.hpp"

namespace despatch::test {
namespace {

// The kinds of command and measure, by their index, that random bots have had accepted.
struct Repertoire {
  std::set<std::size_t> commands;
  std::set<std::size_t> measures;

  // Bots never answer a spy.
  [[nodiscard]] bool is_whole() const {
    return commands.size() == std::variant_size_v<Command> - 1 && measures.size() == std::variant_size_v<Measure>;
  }

  void play(Campaign& campaign, SeatId seat, const Dice& dice) {
    for (const Command& command : bots::moves_of(campaign, seat, dice, {bots::Style::random, bots::Style::random})) {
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
  CHECK(seen.commands.size() == std::variant_size_v<Command> - 1);
  CHECK_FALSE(seen.commands.contains(Command{command::AnswerSpy{}}.index()));
  CHECK(seen.measures.size() == std::variant_size_v<Measure>);
}

}  // namespace despatch::test
