#include "core/tactics/battle/framing.hpp"
#include "core/text/phrases.hpp"

#include <fmt/format.h>

#include <numeric>

namespace despatch::tactics::quick {
namespace {

const std::string& name_in(const Field& field, Party party) { return field.army(party).array->name; }

std::string forces_of(const Army& army) {
  const Array& array = *army.array;
  std::vector<std::string> parts;
  for (const Contingent& troops : array.troops) {
    if (troops.figures > Figures{}) parts.push_back(fmt::format("{} {}", troops.figures.value, troops.name));
  }
  if (army.guns > array.boat_guns) parts.push_back(words::counted(army.guns - array.boat_guns, "gun"));
  if (army.machine_gun) parts.emplace_back("a machine gun");
  if (array.boat_guns > 0) parts.push_back(words::counted(array.boat_guns, "gun") + " afloat");
  std::string list = parts.empty() ? "nobody" : parts.back();
  if (parts.size() > 1) list = fmt::format("{} and {}", fmt::join(parts.begin(), parts.end() - 1, ", "), list);
  return fmt::format("The {} bring {}.", array.name, list);
}

std::string_view intention_of(Tactic tactic) {
  switch (tactic) {
    case Tactic::square: return "form square";
    case Tactic::line: return "fight in line";
    case Tactic::cover: return "fight from cover";
    case Tactic::rush: return "rush the enemy";
    case Tactic::envelop: return "envelop both flanks";
    case Tactic::skirmish: return "skirmish";
    case Tactic::ambush: break;
  }
  return "lay an ambush";
}

std::string plan_of(const Army& army, Party party) {
  std::string_view limit = "to stay while their morale lasts";
  if (army.plan.break_off == BreakOff::quarter) limit = "to break off if they lose a quarter";
  if (army.plan.break_off == BreakOff::half) limit = "to break off if they lose half";
  std::string_view as_garrison;
  if (army.stance.waits) as_garrison = " As a garrison they will sally out when the enemy is near.";
  if (party == Party::native && army.stance.holds) as_garrison = " As a garrison they keep to their walls.";
  return fmt::format("The {} plan to {}, and {}.{}", army.array->name, intention_of(army.plan.tactic), limit,
                     as_garrison);
}

std::string setting_of(const Field& field) {
  const Match& match = *field.match;
  const Party defender = other(match.attacker);
  std::string_view works;
  if (match.array(defender).works == Cover::improvised) works = ", who are in improvised cover";
  if (match.array(defender).works == Cover::prepared) works = ", who are in prepared cover";
  return fmt::format("Over {} ground{} the {} attack the {}{}.", match.ground.rough ? "rough" : "open",
                     match.ground.outposts > 0 ? " with " + words::counted(match.ground.outposts, "outpost") : "",
                     name_in(field, match.attacker), name_in(field, defender), works);
}

std::string meeting_of(const Field& field) {
  std::string_view how = "The armies sight each other";
  if (field.ambush == Ambush::sprung) how = "The ambush is sprung";
  if (field.ambush == Ambush::found) how = "The ambush is discovered";
  return fmt::format("{} at {}\".", how, field.first_sight.value);
}

std::string outcome_of(const Field& field, const Ending& ending) {
  const auto won = winner(ending.victor);
  if (!won) {
    if (ending.exit == Exit::at_nightfall) return "Night falls with both sides on the field. It is a draw.";
    if (ending.exit == Exit::destroyed) return "Neither side has anybody left standing. It is a draw.";
    return "Both sides withdraw at once. It is a draw.";
  }
  std::string_view fate = "have nobody left standing";
  if (ending.exit == Exit::surrendered) fate = "are cornered, and surrender";
  if (ending.exit == Exit::morale_failed) fate = "lose heart and quit the field";
  if (ending.exit == Exit::broke_off) fate = "break off in good order";
  return fmt::format("The {} {}. The {} have won.", name_in(field, other(*won)), fate, name_in(field, *won));
}

std::string bill_of(const Field& field, const Verdict& verdict, Party party) {
  const auto& counts = party == Party::imperial ? verdict.imperial : verdict.native;
  const Casualties sum = std::accumulate(counts.begin(), counts.end(), Casualties{});
  std::string bill = fmt::format("The {} count {} killed, {} wounded and {} routed.", name_in(field, party),
                                 words::counted(sum.killed.value, "figure"), sum.wounded.value, sum.routed.value);
  if (winner(verdict.victor) != other(party)) return bill;
  if (verdict.surrender) bill += " All who are left are prisoners.";
  if (sum.carried_off > Figures{}) bill += fmt::format(" They carry off {} of the wounded.", sum.carried_off.value);
  if (verdict.guns_taken > 0) bill += fmt::format(" They lose {}.", words::counted(verdict.guns_taken, "gun"));
  return bill;
}

}  // namespace

std::vector<std::string> opening_of(const Field& field) {
  const Army& imperial = field.army(Party::imperial);
  const Army& native = field.army(Party::native);
  return {setting_of(field),
          forces_of(imperial),
          forces_of(native),
          plan_of(imperial, Party::imperial),
          plan_of(native, Party::native),
          meeting_of(field)};
}

std::vector<std::string> closing_of(const Field& field, const Ending& ending, const Verdict& verdict) {
  return {outcome_of(field, ending), bill_of(field, verdict, Party::imperial), bill_of(field, verdict, Party::native)};
}

}  // namespace despatch::tactics::quick
