// The names that a scenario gives to regiments, boats and forces are held to the rules of those that members give.

#include <set>

#include "core/model/regiments.hpp"
#include "core/rules/forces/naming.hpp"
#include "core/rules/opening/opening_faults.hpp"
#include "protocol/names/names.hpp"
#include "protocol/scenario/soundness.hpp"
#include "protocol/scenario/text.hpp"

namespace despatch::scenario {
namespace {

constexpr std::size_t most_names_listed = 1000;

class NameChecker {
 public:
  explicit NameChecker(Findings& findings) : findings_(&findings) {}

  void check_lists(const Scenario& scenario) {
    std::set<std::string> listed;
    const auto check_list = [&](const auto& kind, const std::string& path) {
      each_of(kind.names, path + ".names", [&](const std::string& name, const std::string& at) {
        if (!listed.insert(folded(name)).second) findings_->object_to(at, "that name is listed already");
        check_listed(name, at);
      });
    };
    each_of(scenario.troops, "troops", check_list);
    each_of(scenario.vessels, "vessels", check_list);
    each_of(scenario.cards, "cards", [&](const Card& card, const std::string& path) {
      each_of(card.effects, path + ".effects", [&](const Effect& each, const std::string& at) {
        if (const auto* landing = std::get_if<effect::LandUnits>(&each))
          each_of(landing->names, at + ".names", [&](const auto& name, const auto& in) { check_listed(name, in); });
      });
    });
    if (count_ > most_names_listed)
      findings_->object_to("troops", fmt::format("{} names at most may be listed in all", most_names_listed));
  }

  // The opening's own check faults a name's form, its repetition, and lists that are too long to be worth the time.
  void check_opening(const Opening& opening) {
    if (opening.units && std::ssize(*opening.units) <= rules::most_units_deployed) {
      each_of(*opening.units, "opening.units",
              [&](const OpeningUnit& unit, const std::string& at) { check_look(unit.name, at + ".name", regiments_); });
    }
    for (const auto& [id, area] : opening.areas) {
      if (!area.forces || area.forces->size() > rules::most_forces_entered) continue;
      names::NameList forces;
      names::NameList leaders;
      each_of(*area.forces, fmt::format("opening.areas.{}.forces", id.text()),
              [&](const OpeningForce& force, const std::string& at) {
                check_look(force.name, at + ".name", forces);
                check_look(force.leader, at + ".leader", leaders);
              });
    }
  }

 private:
  void check_listed(const std::string& name, const std::string& path) {
    if (++count_ > most_names_listed) return;
    if (rules::check_name(name))
      findings_->object_to(path, "a name is one line, with no semicolon, and its brackets in pairs");
    check_look(name, path, regiments_);
  }

  void check_look(const std::optional<std::string>& name, const std::string& path, names::NameList& earlier) {
    if (!name || rules::check_name(*name)) return;
    if (const std::optional<char32_t> hidden = names::hidden_character(*name)) {
      return findings_->object_to(path, fmt::format("this name has a character that cannot be seen (U+{:04X})",
                                                    static_cast<std::uint32_t>(*hidden)));
    }
    if (const auto other = earlier.add(*name); other && !same_name(*other, *name))
      findings_->object_to(path, fmt::format("this looks too much like “{}”", *other));
  }

  Findings* findings_;
  names::NameList regiments_;
  std::size_t count_ = 0;
};

}  // namespace

void check_given_names(const Scenario& scenario, Findings& findings) {
  NameChecker checker{findings};
  checker.check_lists(scenario);
  if (scenario.opening) checker.check_opening(*scenario.opening);
}

}  // namespace despatch::scenario
