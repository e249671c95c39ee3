#include "core/tactics/battle/fight.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/lookup.hpp"
#include "core/tactics/mechanics/casualties.hpp"
#include "core/tactics/mechanics/forces.hpp"
#include "core/tactics/mechanics/morale.hpp"

namespace despatch::field {

Figures figures_in(const Array& array) {
  Figures sum;
  for (const Contingent& troops : array.troops) sum += troops.figures;
  return sum;
}

Fight::Fight(const Tactics& tables, State& state, std::uint64_t seed)
    : tables_(&tables),
      state_(&state),
      dice_(seed),
      field_gun_(&by_id(tables.weapons, tables.field_gun)),
      machine_gun_(tables.machine_gun ? &by_id(tables.weapons, *tables.machine_gun) : nullptr) {
  for (const Party party : both_parties) {
    const auto side = static_cast<std::size_t>(party);
    for (const Contingent& troops : state.match.array(party).troops) {
      const Style& style = by_id(tables.styles, troops.style);
      kinds_.at(side).push_back({&style, &by_id(tables.weapons, style.firearm), troops.mount});
      mustered_.at(side) += troops.figures;
      worth_.at(side) += std::int64_t{troops.figures.value} * style.worth;
    }
  }
  take_stock();
}

void Fight::take_stock() {
  for (const Party party : both_parties) {
    for (const Body& body : bodies(party)) {
      Traits traits{.drilled = party == Party::imperial || habits(party).drilled, .can_ride = !body.flotilla};
      for (std::size_t index = 0; const Kind& kind : kinds(party)) {
        if (body.ranks[index++] == Figures{}) continue;
        traits.can_ride = traits.can_ride && kind.mount != Mount::foot;
        if (kind.style->firearms_percent == 0) continue;
        traits.range = std::max(traits.range, reach_of(*kind.firearm));
        traits.rounds = std::max(traits.rounds, kind.firearm->rounds);
      }
      traits_.at(body.id.value - 1) = traits;
    }
  }
}

bool Fight::are_riflemen(Party party) const { return !kinds(party).empty() && tactics::are_riflemen(habits(party)); }

int Fight::roll_d6s(int count, Purpose purpose, BodyId who, int nth) const {
  int sum = 0;
  for (int die = 0; die < count; ++die) sum += roll(6, purpose, who, (nth * 8) + die);
  return sum;
}

int Fight::whole(std::int64_t hundredths, Purpose purpose, BodyId who, int nth) const {
  if (hundredths % 100 == 0) return static_cast<int>(hundredths / 100);
  const std::int64_t raised = hundredths + roll(100, purpose, who, nth) - 1;
  return static_cast<int>((raised < 0 ? raised - 99 : raised) / 100);
}

int reach_of(const Weapon& weapon) { return weapon.ranges.empty() ? 0 : inches(weapon.ranges.back().up_to.value); }

int arc_of(const Fight& fight, const Body& body) {
  if (body.formation == Formation::square || !holds_ground(body)) return 180;
  return body.formation == Formation::skirmish || !fight.traits(body).drilled ? arc_of_a_crowd : arc_of_a_line;
}

tactics::Mover mover_of(const Fight& fight, const Body& body) {
  return {fight.traits(body).drilled, body.mounted ? tactics::Gait::mounted : tactics::Gait::foot, body.formation};
}

int stride_of(const Fight& fight, const Body& body, Pace pace) {
  return inches(tactics::rate(mover_of(fight, body), pace).value_or(tactics::Rate{}).inches.value);
}

bool is_dug_in_against(const Body& body, Point from) {
  return body.breastwork && angle_between(*body.breastwork, bearing(body.at, from)) <= arc_of_a_breastwork;
}

Cover defences_of(const Fight& fight, const Body& body, Point from) {
  const Party party = party_of(body);
  const Match& match = fight.state().match;
  if (body.posture == Posture::aboard) return Cover::improvised;
  // Drilled troops who come by night are over the walls before they are manned.
  if (party == Party::native && is_off_guard(fight, body)) return Cover::open;
  if (match.array(party).works != Cover::open && is_inside_works(fight.layout(), party, body.at))
    return match.array(party).works;
  const bool in_an_outpost = party == Party::imperial && match.ground.outposts > 0 &&
                             feature_at(fight.layout(), body.at, Landmark::outpost) != nullptr;
  return in_an_outpost || is_dug_in_against(body, from) ? Cover::improvised : Cover::open;
}

Cover cover_of(const Fight& fight, const Body& body, Point from) {
  const bool goes_to_ground = body.formation == Formation::skirmish && !body.mounted && !is_off_guard(fight, body) &&
                              (fight.state().match.ground.rough || fight.habits(party_of(body)).dismounts ||
                               feature_at(fight.layout(), body.at, Landmark::scrub) != nullptr);
  return std::max(defences_of(fight, body, from), goes_to_ground ? Cover::improvised : Cover::open);
}

bool is_flanked(const Fight& fight, const Body& body) {
  return std::ranges::any_of(fight.state().contacts,
                             [&](const Contact& contact) { return contact.in_flank && contact.target == body.id; });
}

bool is_off_guard(const Fight& fight, const Body& body) {
  return fight.turn() <= fight.host(party_of(body)).off_guard_until;
}

bool is_cornered(const Fight& fight, const Body& body) {
  const Party party = party_of(body);
  if (fight.state().match.attacker == party || !is_inside_works(fight.layout(), party, body.at)) return false;
  return std::ranges::any_of(fight.enemies_of(body), [&](const Body& enemy) {
    return holds_ground(enemy) && tactics::is_cornered(true, Inches{(range_between(body, enemy) + 3) / 4});
  });
}

Figures losses_of(const State& state, Party party) {
  Figures lost = figures_in(state.match.array(party));
  for (const Body& body : state.host(party).bodies) lost -= is_fighting(body) ? body.figures : Figures{};
  return lost;
}

void take_figures(const Fight& fight, Body& body, Figures lost, Figures Toll::* count, int nth) {
  if (lost == Figures{}) return;
  std::int64_t remainder = fight.roll(body.figures.value, Purpose::who_falls, body.id, nth) - 1;
  for (std::size_t kind = 0; Figures & figures : body.ranks) {
    remainder += std::int64_t{figures.value} * lost.value;
    const Figures share{static_cast<int>(remainder / body.figures.value)};
    remainder %= body.figures.value;
    figures -= share;
    fight.host(party_of(body)).tolls[kind++].*count += share;
  }
  body.figures -= lost;
}

Figures strike_down(const Fight& fight, Body& body, Men men, int nth) {
  if (men == Men{}) return {};
  const auto d10 = [&](bool again) {
    return fight.roll(10, Purpose::odd_figure, body.id, (nth * 2) + (again ? 1 : 0));
  };
  const bool officer = party_of(body) == Party::imperial && body.mustered >= body_with_an_officer;
  const Figures lost = std::min(body.figures, tactics::figures_lost(men, officer, d10));
  take_figures(fight, body, lost, &Toll::fallen, nth);
  return lost;
}

std::string terms_of(const tactics::Factor& factor) {
  std::string terms;
  for (const auto& [reason, value] : factor.terms())
    terms += terms.empty() ? fmt::format("{} {}", value, reason) : fmt::format(", {:+} {}", value, reason);
  return terms;
}

}  // namespace despatch::field
