#include <fmt/format.h>

#include <utility>

#include "core/rules/battles/battlefield.hpp"
#include "core/tactics/companion/roster.hpp"
#include "core/tactics/mechanics/casualties.hpp"
#include "core/text/words.hpp"
#include "core/view/battles/briefing_parts.hpp"

namespace despatch::view {
namespace {

// Lists the pieces that the companion would set out, one to a line.
class RosterWriter {
 public:
  RosterWriter(const World& world, const Tabletop& table, RosterStyle style)
      : world_(&world), table_(&table), style_(style) {}

  [[nodiscard]] RosterLine troops(const Piece& piece, const piece::Troops& unit) const {
    RosterLine line{piece.name, tactics::style_of(world_->scenario(), piece).name, unit.mustered};
    if (style_ == RosterStyle::gilder) {
      line.ammunition = boxes(piece);
      line.note = fmt::format("{} men, {}", unit.mustered.value * tactics::men_per_figure, armed(piece));
    } else if (unit.unit) {
      const Figures full = world_->arm(unit.arm).unit_figures;
      line.note = fmt::format("{} of {}{}", unit.mount == Mount::foot ? "Platoon" : "Troop", full.value,
                              unit.mustered < full ? ", under strength" : "");
    } else {
      line.note = fmt::format("{} unit, {}", unit.mount == Mount::foot ? "Foot" : "Mounted", armed(piece));
    }
    return line;
  }

  [[nodiscard]] RosterLine gun(const Piece& piece, const piece::Gun& gun, bool captured) const {
    const std::string_view ashore = captured ? "Captured gun" : "Field gun";
    return {piece.name,   tactics::style_of(world_->scenario(), piece).name,
            gun.gunners,  {},
            boxes(piece), fmt::format("{} and its crew, who are extra figures", gun.aboard ? "Boat's gun" : ashore)};
  }

  [[nodiscard]] RosterLine boat(const Piece& piece, const piece::Boat& boat) const {
    const auto guns = std::ranges::count(table_->pieces, std::optional{piece.id}, tactics::boat_carrying);
    return {.name = piece.name,
            .fights_as = "Steamer",
            .stands = style_ == RosterStyle::fire_and_fury ? std::optional{boat.crew} : std::nullopt,
            .note = fmt::format("{} aboard, and {} of crew", words::counted(static_cast<int>(guns), "gun"),
                                words::counted(boat.crew, "stand"))};
  }

 private:
  [[nodiscard]] std::optional<int> boxes(const Piece& piece) const {
    return style_ == RosterStyle::gilder && piece.ammunition > 0 ? std::optional{piece.ammunition} : std::nullopt;
  }

  [[nodiscard]] std::string armed(const Piece& piece) const {
    const Weapon* const weapon = tactics::weapon_of(world_->scenario(), piece);
    return weapon == nullptr ? "with no firearms" : "with " + weapon->name;
  }

  const World* world_;
  const Tabletop* table_;
  RosterStyle style_;
};

std::vector<RosterLine> roster_by_kind(const World& world, const Engagement& engagement, Party party) {
  const tactics::Match match = match_of(world, engagement);
  const tactics::Array& force = match.array(party);
  std::vector<RosterLine> lines;
  lines.reserve(force.troops.size());
  for (const tactics::Contingent& troops : force.troops) {
    lines.push_back(
        {.name = troops.name,
         .fights_as = world.style(troops.style).name,
         .note = words::counted(troops.figures.value, "figure") + ", in a battle too large to list by unit"});
  }
  if (const int guns = force.guns + force.boat_guns; guns > 0)
    lines.push_back({.name = "Guns", .fights_as = "Artillery", .note = words::counted(guns, "gun")});
  return lines;
}

// A regiment's name does not say which figures to take out of the box.
void note_kinds(const World& world, const Engagement& engagement, std::vector<RosterLine>& lines) {
  for (const std::vector<Combatant>* present : {&engagement.imperial, &engagement.gunboats}) {
    for (const Combatant& unit : *present) {
      const auto line = std::ranges::find(lines, unit.name, &RosterLine::name);
      if (line != lines.end())
        line->note = fmt::format("{} no. {}. {}", world.unit_name(unit.troop), unit.unit.value, line->note);
    }
  }
}

}  // namespace

std::vector<RosterLine> roster_of(const World& world, const Engagement& engagement, Party party, RosterStyle style) {
  if (!rules::fits_a_table(world, engagement)) return roster_by_kind(world, engagement, party);
  Tabletop table = rules::set_out(world, engagement);
  std::erase_if(table.pieces, [&](const Piece& piece) { return piece.party != party; });
  const bool by_figures = style != RosterStyle::fire_and_fury;
  std::vector<RosterLine> lines;
  if (!by_figures) lines = roster_in_stands(world, engagement, party, table.pieces);

  const RosterWriter writer{world, table, style};
  int captured = party == Party::native ? engagement.captured_guns : 0;
  for (const Piece& piece : table.pieces) {
    if (const auto* boat = tactics::as<piece::Boat>(piece)) lines.push_back(writer.boat(piece, *boat));
    if (!by_figures) continue;
    if (const auto* troops = tactics::as<piece::Troops>(piece)) lines.push_back(writer.troops(piece, *troops));
    if (const auto* gun = tactics::as<piece::Gun>(piece)) lines.push_back(writer.gun(piece, *gun, captured-- > 0));
  }
  if (party == Party::imperial) note_kinds(world, engagement, lines);
  return lines;
}

}  // namespace despatch::view
