#include "tools/cases/run.hpp"

#include <fmt/format.h>

#include "tools/cases/case_file.hpp"
#include "tools/cases/position.hpp"
#include "tools/cases/steps.hpp"

namespace despatch::cases {
namespace {

using codec::Node;

class Trial {
 public:
  explicit Trial(const Node& body) {
    try {
      play(body);
    } catch (const std::exception& error) {
      note(error.what());
    }
  }

  std::vector<std::string> faults;

 private:
  void note(std::string_view fault) { faults.push_back(fmt::format("{}: {}", stage_, fault)); }

  void check(const ScriptedCampaign& scripted, const Node& holder) {
    const auto expected = holder.find("expect");
    const auto refused = holder.find("refused");
    expects_something_ = expects_something_ || expected || refused;
    if (!expected) return;
    for (const std::string& fault : unmet(scripted, *expected)) note(fault);
  }

  void play(const Node& body) {
    const auto position = body.find("position");
    const auto dice = body.find("dice");
    const auto adjust = [&](Campaign& campaign) {
      if (const auto changes = position ? position->find("set") : std::nullopt) set_state(campaign, *changes);
    };
    ScriptedCampaign scripted{position ? read_setup(*position) : Setup{}, dice ? read_script(*dice) : Script{}, adjust};
    if (const auto steps = body.find("steps")) {
      int number = 0;
      steps->each_item([&](const Node& step) {
        stage_ = fmt::format("Step {}", ++number);
        take_step(scripted, step);
        check(scripted, step);
      });
    }
    stage_ = "At the end";
    check(scripted, body);
    if (!expects_something_) note("the case expects nothing.");
    if (const auto left = scripted.dice_left_over(); !left.empty()) {
      note(fmt::format("never rolled: {}. The rolls were: {}.", fmt::join(left, ", "),
                       fmt::join(scripted.rolled(), ", ")));
    }
  }

  std::string stage_ = "In the position";
  bool expects_something_ = false;
};

}  // namespace

std::vector<Verdict> run_cases(std::string_view text) {
  std::vector<Verdict> verdicts;
  for (const Case& each : read_cases(text)) {
    const codec::Document body{each.json};
    verdicts.push_back({each.title, Trial{body.root()}.faults});
  }
  return verdicts;
}

}  // namespace despatch::cases
