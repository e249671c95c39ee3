#include "core/rules/forces/naming.hpp"

#include <algorithm>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"

namespace despatch::rules {
namespace {

// A name is written inside brackets, and must not be able to close them and go on as the sentence.
bool has_paired_brackets(std::string_view name) {
  int open = 0;
  for (const char letter : name) {
    if (letter == '(') ++open;
    if (letter == ')' && --open < 0) return false;
  }
  return open == 0;
}

// A name that stays as it is needs no defence, even if a member of that name has joined since.
template <class Naming>
Objection check_new_name(const Campaign& campaign, SeatId seat, const Naming& naming,
                         const std::optional<std::string>& name, const std::optional<std::string>& present) {
  if (!name || name == present) return {};
  if (auto objection = check_name(*name)) return objection;
  for (const std::string& used : names_in_use(campaign, seat, naming)) {
    if (same_name(used, *name)) return refuse(Reason::bad_text, "The name “{}” is taken. Choose another.", used);
  }
  return {};
}

}  // namespace

Objection check_name(std::string_view name) {
  if (auto objection = check_text(name, longest_name)) return objection;
  if (std::ranges::any_of(name, [](unsigned char byte) { return byte < ' ' || byte == ';'; }))
    return refuse(Reason::bad_text, "A name is one line, with no tabs or semicolons.");
  if (has_paired_brackets(name)) return {};
  return refuse(Reason::bad_text, "The brackets in a name must be in pairs.");
}

std::vector<std::string> names_of_others(const Campaign& campaign, SeatId seat) {
  std::vector<std::string> names;
  for (const SeatId other : all_seats(campaign)) {
    if (other == seat) continue;
    names.push_back(campaign.name(other));
    if (auto general = campaign.general_of(other)) names.push_back(std::move(*general));
  }
  for (const SeatId chair : {organisers_chair, umpires_chair}) names.push_back(campaign.name(chair));
  return names;
}

std::vector<UnitId> units_to_name(const Campaign& campaign, SeatId seat) {
  const OwnTroops his{campaign, seat};
  const bool governs = acts_as_premier(campaign, seat);
  std::vector<UnitId> units;
  for (const Unit& unit : campaign.units) {
    if ((governs && !unit.theatre) || his.include(unit)) units.push_back(unit.id);
  }
  return units;
}

std::vector<std::string> names_in_use(const Campaign& campaign, SeatId /*seat*/, const command::NameUnit& naming) {
  std::vector<std::string> names;
  for (const Unit& unit : campaign.units) {
    if (unit.id != naming.unit) names.emplace_back(unit.name);
  }
  return names;
}

std::vector<std::string> names_in_use(const Campaign& campaign, SeatId seat, const command::NameGeneral& /*naming*/) {
  return names_of_others(campaign, seat);
}

// Another side's names are secret, so two sides may well use the same one.
std::vector<std::string> names_in_use(const Campaign& campaign, SeatId seat, const command::NameForce& naming) {
  std::vector<std::string> names = names_of_others(campaign, seat);
  for (const Force& force : campaign.outbreak(naming.area).army.forces) {
    if (force.id == naming.force) continue;
    if (force.name) names.emplace_back(*force.name);
    if (force.leader) names.emplace_back(*force.leader);
  }
  return names;
}

Objection check(const Campaign& campaign, SeatId seat, const command::NameUnit& naming) {
  if (auto ended = check_window(campaign, campaign.club.window)) return ended;
  if (auto unknown = check_units(campaign, {naming.unit})) return unknown;
  const Unit& unit = by_id(campaign.units, naming.unit);
  if (!has(units_to_name(campaign, seat), unit.id))
    return refuse(Reason::not_yours, "Unit {} is not one of your own troops, so its name is not yours to give.",
                  unit.id.value);
  return check_new_name(campaign, seat, naming, naming.name, unit.name);
}

Objection check(const Campaign& campaign, SeatId seat, const command::NameGeneral& naming) {
  if (auto ended = check_window(campaign, campaign.club.window)) return ended;
  return check_new_name(campaign, seat, naming, naming.name, campaign.general_of(seat));
}

Objection check(const Campaign& campaign, SeatId seat, const command::NameForce& naming) {
  if (auto ended = check_window(campaign, campaign.club.window)) return ended;
  if (auto objection = check_leads(campaign, seat, naming.area)) return objection;
  const Force* const force = find_id(campaign.outbreak(naming.area).army.forces, naming.force);
  if (force == nullptr) {
    return refuse(Reason::unknown_id, "There is no force {} in the field. A new one is named once it has mustered.",
                  naming.force.value);
  }
  if (auto objection = check_new_name(campaign, seat, naming, naming.name, force->name)) return objection;
  return check_new_name(campaign, seat, naming, naming.leader, force->leader);
}

void perform(Turn& turn, SeatId seat, const command::NameUnit& naming) {
  if (by_id(turn->units, naming.unit).name != naming.name) turn.emit(event::UnitNamed{seat, naming.unit, naming.name});
}

void perform(Turn& turn, SeatId seat, const command::NameGeneral& naming) {
  if (turn->general_of(seat) != naming.name) turn.emit(event::GeneralNamed{seat, naming.name});
}

void perform(Turn& turn, SeatId seat, const command::NameForce& naming) {
  const Banner banner{naming.name, naming.leader};
  if (by_id(turn->outbreak(naming.area).army.forces, naming.force).banner() != banner)
    turn.emit(event::ForceNamed{seat, naming.area, naming.force, banner});
}

}  // namespace despatch::rules
