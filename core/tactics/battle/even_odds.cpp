#include "core/tactics/battle/even_odds.hpp"

#include <algorithm>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <cstdint>
#include <map>
#include <utility>

#include "core/tactics/battle/quick_battle.hpp"

namespace despatch::tactics {
namespace {

// Folds every number and id into `sum`. Names change no battle, and are left out.
template <class T>
void fold(std::uint64_t& sum, const T& value) {
  if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    sum = (sum + static_cast<std::uint64_t>(value) + 1) * 0x9e3779b97f4a7c15U;
  } else if constexpr (requires { value.hash(); }) {
    fold(sum, value.hash());
  } else if constexpr (requires { value.has_value(); }) {
    if (value) fold(sum, *value);
  } else if constexpr (requires { value.value; }) {
    fold(sum, value.value);
  } else if constexpr (boost::describe::has_describe_members<T>::value) {
    boost::mp11::mp_for_each<boost::describe::describe_members<T, boost::describe::mod_public>>(
        [&](auto member) { fold(sum, value.*member.pointer); });
  } else if constexpr (!std::is_same_v<T, std::string>) {
    for (const auto& item : value) fold(sum, item);
  }
}

// Adds natives after each Imperial victory and takes some away after each defeat, in ever smaller steps. The
// answer is the mean of the later numbers.
int fought_out(const Tactics& tables, const Footing& footing) {
  constexpr int battles = 96;
  constexpr int most_natives = 20'000;
  Match match{{.troops = {{.style = footing.imperial, .figures = {100}}}, .guns = 1},
              {.troops = {{.style = footing.native, .figures = {300}}}},
              footing.attacker,
              {.rough = footing.rough}};
  (footing.attacker == Party::native ? match.imperial : match.native).works = footing.works;
  int& natives = match.native.troops.front().figures.value;
  int sum = 0;
  for (int run = 0, turnings = 0, last = 0; run < battles; ++run) {
    const auto plan_of = [&](Party party, int lot) {
      const std::vector<Plan> plans = good_plans(tables, match, party);
      return Plan{plans.at(lot % plans.size()).tactic};
    };
    const Plans plans{plan_of(Party::imperial, run), plan_of(Party::native, run + (run / 3))};
    const auto won = winner(quick_battle(tables, match, plans, run, Telling::result_only).victor);
    // An attacker who only draws has failed.
    const int way = won.value_or(other(footing.attacker)) == Party::imperial ? 1 : -1;
    turnings += std::exchange(last, way) == -way ? 1 : 0;
    const int step = 100 + (100 / (2 + turnings));
    natives = std::clamp(way > 0 ? (natives * step / 100) + 1 : natives * 100 / step, 1, most_natives);
    sum += run >= battles / 3 ? natives : 0;
  }
  return sum / (battles - (battles / 3));
}

}  // namespace

int natives_to_a_hundred(const Tactics& tables, const Footing& footing) {
  constexpr std::size_t most_remembered = 4096;
  // It changes no answer, and so it needs no lock and may be forgotten at any time.
  thread_local std::map<std::pair<std::uint64_t, Footing>, int> remembered;
  std::uint64_t fingerprint = 0;
  fold(fingerprint, tables);
  const std::pair key{fingerprint, footing};
  if (const auto found = remembered.find(key); found != remembered.end()) return found->second;
  if (remembered.size() >= most_remembered) remembered.clear();
  return remembered[key] = fought_out(tables, footing);
}

// The engine's victories go about as the fourth power of the odds.
int imperial_chance(Figures matched, Figures natives) {
  if (natives <= Figures{}) return 100;
  const std::int64_t odds = std::min<std::int64_t>(std::int64_t{matched.value} * 100 / natives.value, 1000);
  const std::int64_t weight = odds * odds * odds * odds;
  return static_cast<int>(weight * 100 / (weight + 100'000'000));
}

Figures even_match(const Tactics& tables, const Match& match) {
  constexpr int figures_for_a_boats_gun = 8;
  Footing footing{.native = match.native.troops.at(0).style,
                  .attacker = match.attacker,
                  .works = match.array(other(match.attacker)).works,
                  .rough = match.ground.rough};
  std::int64_t hundredths = 0;
  int best = 0;
  for (const field::Contingent& troops : match.imperial.troops) {
    footing.imperial = troops.style;
    const int rate = natives_to_a_hundred(tables, footing);
    hundredths += std::int64_t{rate} * troops.figures.value;
    best = std::max(best, rate);
  }
  return {
      static_cast<int>((hundredths + (std::int64_t{best} * match.imperial.boat_guns * figures_for_a_boats_gun)) / 100)};
}

int imperial_chance(const Tactics& tables, const Match& match) {
  Figures natives;
  for (const field::Contingent& troops : match.native.troops) natives += troops.figures;
  return natives == Figures{} ? 100 : imperial_chance(even_match(tables, match), natives);
}

}  // namespace despatch::tactics
