#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <utility>

#include "core/tactics/companion/roster.hpp"
#include "core/tactics/mechanics/forces.hpp"
#include "core/text/words.hpp"
#include "core/view/battles/briefing_parts.hpp"

namespace despatch::view {
namespace {

using tactics::Corps;

// Figures whose losses are reported together: an Imperial counter, or natives of one arm who are armed alike.
struct Levy {
  std::string name;
  std::string fights_as;
  Corps corps = Corps::battalion;
  Figures figures;
};

struct BasedUnit {
  Corps corps = Corps::battalion;
  RosterLine line;
};

std::vector<Levy> levies_among(const World& world, AreaId area, const std::vector<Piece>& pieces) {
  std::vector<Levy> levies;
  for (const Piece& piece : pieces) {
    const auto* troops = tactics::as<piece::Troops>(piece);
    if (troops == nullptr) continue;
    const Style& style = tactics::style_of(world.scenario(), piece);
    Levy levy{
        troops->unit ? piece.name : fmt::format("{} {}", world.side_of(area).adjective, world.arm(troops->arm).name),
        style.name, tactics::corps_of(piece.party, style.drilled, troops->mount != Mount::foot, troops->firearms),
        troops->mustered};
    if (!levies.empty() && levies.back().name == levy.name && levies.back().corps == levy.corps) {
      levies.back().figures += levy.figures;
    } else {
      levies.push_back(std::move(levy));
    }
  }
  return levies;
}

std::string_view corps_name(Corps corps) {
  constexpr std::array names{"Battalion",        "Irregular battalion", "Squadron", "Sword and spear band",
                             "Band with rifles", "Mounted band"};
  return names.at(static_cast<std::size_t>(corps));
}

// The units share every figure of their levy, so that a lost stand can be reported.
std::vector<BasedUnit> based(const std::vector<Levy>& levies, Party party) {
  std::vector<BasedUnit> units;
  std::map<std::string, int> numbers;
  for (const Levy& levy : levies) {
    const std::vector<int> sizes = tactics::units_in_stands(levy.figures, levy.corps);
    int stands_left = std::reduce(sizes.begin(), sizes.end());
    int figures_left = levy.figures.value;
    for (const int stands : sizes) {
      const int figures = figures_left * stands / stands_left;
      figures_left -= figures;
      stands_left -= stands;
      const int number = ++numbers[levy.name];
      RosterLine line{
          .name = levy.name,
          .fights_as = levy.fights_as,
          .stands = stands,
          .note = fmt::format("{}, standing for {}", corps_name(levy.corps), words::counted(figures, "figure"))};
      if (party == Party::native) line.name += fmt::format(" {}", number);
      if (party == Party::imperial && sizes.size() > 1) line.name += fmt::format(", part {}", number);
      units.push_back({levy.corps, std::move(line)});
    }
  }
  return units;
}

void form_rubs(std::vector<BasedUnit>& units) {
  const auto bands = [&](Corps corps) { return static_cast<int>(std::ranges::count(units, corps, &BasedUnit::corps)); };
  const int rubs = tactics::rubs(bands(Corps::spear_band), bands(Corps::rifle_band));
  int spear_bands = 0;
  int rifle_bands = 0;
  for (auto& [corps, line] : units) {
    if (corps != Corps::spear_band && corps != Corps::rifle_band) continue;
    const int rub = corps == Corps::spear_band ? spear_bands++ / 2 : rifle_bands++;
    if (rub < rubs) line.note += fmt::format(", in rub {}", rub + 1);
  }
}

// Natives never form batteries.
RosterLine gun_section(const Engagement& engagement, Party party, int section, int guns) {
  const int before = section * tactics::guns_in_a_section;
  const int own = std::min(tactics::guns_in_a_section, guns - before);
  RosterLine line{.name = fmt::format("Gun section {}", section + 1),
                  .fights_as = "Artillery",
                  .stands = 1,
                  .note = "Section, standing for " + words::counted(own, "gun")};
  const int battery = section / tactics::sections_in_a_battery;
  const int sections = (guns + tactics::guns_in_a_section - 1) / tactics::guns_in_a_section;
  if (party == Party::imperial && battery < sections / tactics::sections_in_a_battery)
    line.note += fmt::format(", in battery {}", battery + 1);
  if (party == Party::native && engagement.captured_guns > before)
    line.note += fmt::format(", {} of them captured", std::min(own, engagement.captured_guns - before));
  return line;
}

}  // namespace

std::vector<RosterLine> roster_in_stands(const World& world, const Engagement& engagement, Party party,
                                         const std::vector<Piece>& pieces) {
  std::vector<BasedUnit> units = based(levies_among(world, engagement.area, pieces), party);
  form_rubs(units);
  std::vector<RosterLine> lines;
  lines.reserve(units.size());
  for (BasedUnit& unit : units) lines.push_back(std::move(unit.line));
  const int guns = party == Party::imperial ? engagement.imperial_guns : engagement.native_guns;
  for (int section = 0; section * tactics::guns_in_a_section < guns; ++section)
    lines.push_back(gun_section(engagement, party, section, guns));
  return lines;
}

}  // namespace despatch::view
