#include "core/tactics/mechanics/forces.hpp"

#include <map>

#include "core/model/lookup.hpp"

namespace despatch::tactics {
namespace {

constexpr int nearest(int amount, int each) { return ((2 * amount) + each) / (2 * each); }

std::vector<int> even_shares(int amount, int shares) {
  std::vector<int> parts(shares, amount / std::max(1, shares));
  for (int part = 0; part < amount % std::max(1, shares); ++part) ++parts.at(part);
  return parts;
}

}  // namespace

std::vector<People> peoples(const Scenario& scenario, Party party) {
  std::vector<People> all;
  if (party == Party::imperial) {
    for (const Nationality& each : scenario.nationalities)
      all.push_back({PeopleId{each.id.text()}, each.name, each.fights_as, each.figures_per_gun, each.machine_gun});
  } else {
    for (const Side& each : scenario.sides)
      all.push_back({PeopleId{each.id.text()}, each.adjective, each.fights_as, each.figures_per_gun});
  }
  return all;
}

std::optional<People> find_people(const Scenario& scenario, Party party, PeopleId id) {
  const std::vector<People> all = peoples(scenario, party);
  const People* const found = find_id(all, id);
  return found == nullptr ? std::nullopt : std::optional{*found};
}

std::vector<Figures> units_of(Figures figures, Figures unit) {
  std::vector<Figures> units;
  if (figures <= Figures{}) return units;
  for (const int share : even_shares(figures.value, std::max(1, nearest(figures.value, unit.value))))
    units.push_back({share});
  return units;
}

int units_with_firearms(int units, const Style& style) { return nearest(units * style.firearms_percent, 100); }

int guns_for(std::span<const Gunners> troops) {
  std::map<Figures, Figures> figures_by_allowance;
  for (const auto& [figures, allowance] : troops) {
    if (allowance) figures_by_allowance[*allowance] += figures;
  }
  int guns = 0;
  for (const auto& [allowance, figures] : figures_by_allowance) guns += nearest(figures.value, allowance.value);
  return guns;
}

StandRange stand_range(Corps corps) {
  switch (corps) {
    case Corps::battalion: return {12, 15};
    case Corps::irregular_battalion: return {6, 10};
    case Corps::squadron: return {5, 8};
    case Corps::spear_band: return {6, 12};
    case Corps::rifle_band: return {6, 8};
    case Corps::mounted_band: break;
  }
  return {8, 14};
}

Corps corps_of(Party party, bool drilled, bool mounted, bool firearms) {
  if (drilled || party == Party::imperial) {
    if (mounted) return Corps::squadron;
    return drilled ? Corps::battalion : Corps::irregular_battalion;
  }
  if (mounted) return Corps::mounted_band;
  return firearms ? Corps::rifle_band : Corps::spear_band;
}

int stands_for(Figures figures) { return nearest(2 * figures.value, 3); }

std::vector<int> units_in_stands(Figures figures, Corps corps) {
  const int stands = stands_for(figures);
  const int most = stand_range(corps).most;
  return even_shares(stands, (stands + most - 1) / most);
}

}  // namespace despatch::tactics
