#include <fmt/format.h>

#include <algorithm>
#include <boost/container/small_vector.hpp>

#include "core/tactics/battle/phases.hpp"
#include "core/tactics/mechanics/casualties.hpp"
#include "core/tactics/mechanics/forces.hpp"
#include "core/tactics/mechanics/melee.hpp"

namespace despatch::field {
namespace {

// One body's part in one contact. Figures are in hundredths, for a body may be shared among several enemies.
struct Side {
  Body* body = nullptr;
  Figures engaged;
  Cover cover = Cover::open;
  bool downhill = false;
  bool flanked = false;
};

struct Blows {
  Body* striker = nullptr;
  Body* struck = nullptr;
  Men men;
  std::string working;
};

// Levies in Imperial pay have no chief to lead them on.
tactics::Fighter fighter_of(const Kind& kind, const Side& side) {
  const bool on_foot = !side.body->mounted;
  return {.drilled = kind.style->drilled,
          .mount = on_foot && (kind.style->dismounts || !kind.style->drilled) ? Mount::foot : kind.mount,
          .dismounted = on_foot && kind.mount != Mount::foot,
          .style = kind.style->melee,
          .cover = side.cover,
          .charging_downhill = side.downhill,
          .chief = party_of(*side.body) == Party::native,
          .firearms = tactics::are_riflemen(*kind.style)};
}

// The tables can make a horseman safer in the saddle than behind a hedge, and then he stays there.
tactics::Factor factor_against(const Tactics& tables, const tactics::Fighter& own, tactics::Fighter enemy, int round) {
  tactics::Factor where_he_stands = tactics::melee_factor(tables, own, enemy, round);
  if (enemy.cover == Cover::open || enemy.mount == Mount::foot) return where_he_stands;
  enemy.cover = Cover::open;
  tactics::Factor in_the_open = tactics::melee_factor(tables, own, enemy, round);
  return in_the_open.total() < where_he_stands.total() ? in_the_open : where_he_stands;
}

// Every kind of troops in one body meets every kind in the other, in proportion.
Blows blows_of(const Fight& fight, const Side& own, const Side& enemy, Figures entitled, int round) {
  const Tactics& tables = fight.tables();
  const int key = enemy.body->id.value;
  const int luck = tactics::random_factor(tables, fight.roll(6, Purpose::effect, own.body->id, key));
  Blows blows{own.body, enemy.body};
  const std::int64_t by_ten = fight.mean_over(*own.body, [&](const Kind& kind) {
    return fight.mean_over(*enemy.body, [&](const Kind& foe) {
      tactics::Factor factor = factor_against(tables, fighter_of(kind, own), fighter_of(foe, enemy), round);
      factor.add(true, "by the die", luck);
      if (fight.is_recording() && blows.working.empty()) {
        blows.working = fmt::format("Round {}: {} of their figures can fight, at factor {} ({}).", round,
                                    std::max(1, (entitled.value + 50) / 100), factor.total(), terms_of(factor));
      }
      return tactics::casualties(tables, {10}, factor.total()).value;
    });
  });
  blows.men = {fight.whole(by_ten * entitled.value / 100'000, Purpose::odd_men, own.body->id, key)};
  return blows;
}

// So much of `amount` as falls to one enemy, out of all whom the body touches.
int share_against(const Fight& fight, const Body& body, const Body& enemy, int amount) {
  std::int64_t all = 0;
  for (const Contact& contact : fight.state().contacts) {
    if (contact.charger == body.id) all += fight.body(contact.target).figures.value;
    if (contact.target == body.id) all += fight.body(contact.charger).figures.value;
  }
  return all == 0 ? 0 : static_cast<int>(std::int64_t{amount} * enemy.figures.value / all);
}

Side side_in(const Fight& fight, const Contact& contact, Body& body, const Body& enemy) {
  const bool charged = body.id == contact.target;
  const bool first_round = contact.rounds == 0;
  const auto is_on_a_hill = [&](const Body& each) {
    return feature_at(fight.layout(), each.at, Landmark::hill) != nullptr;
  };
  return {.body = &body,
          .engaged = {share_against(fight, body, enemy, body.figures.value * 100)},
          .cover = charged && !contact.over_the_wall ? defences_of(fight, body, enemy.at) : Cover::open,
          .downhill = !charged && first_round && is_on_a_hill(body) && !is_on_a_hill(enemy),
          .flanked = charged && first_round && contact.in_flank};
}

// Undrilled natives crowd in whether or not drilled ones stand beside them. Of a body taken in flank, only the end file
// of each unit fights in the first round.
tactics::Entitled entitled_in(const Fight& fight, const Side& imperial, const Side& native, int round) {
  const auto entitled = [&](bool natives_drilled) {
    return tactics::entitled_to_fight(round, tactics::usual_front_rank(imperial.engaged, Formation::line),
                                      {imperial.engaged}, {native.engaged}, natives_drilled);
  };
  const std::int64_t undrilled =
      fight.mean_over(*native.body, [](const Kind& kind) { return kind.style->drilled ? 0 : 1; });
  tactics::Entitled figures = entitled(true);
  figures.native = std::min(entitled(false).native,
                            figures.native + Figures{static_cast<int>(undrilled * native.engaged.value / 100)});
  const auto end_files = [&](Figures all) {
    return Figures{all.value / fight.tables().native_unit.value * tactics::figures_on_a_flank.value};
  };
  if (imperial.flanked) figures.imperial = std::min(figures.imperial, end_files(imperial.engaged));
  if (native.flanked) figures.native = std::min(figures.native, end_files(native.engaged));
  return figures;
}

}  // namespace

void fight_hand_to_hand(Fight& fight) {
  boost::container::small_vector<Blows, std::size_t{2} * most_bodies> all_blows;
  for (Contact& contact : fight.state().contacts) {
    Body& imperial = fight.body(std::min(contact.charger, contact.target));
    Body& native = fight.body(std::max(contact.charger, contact.target));
    if (!is_fighting(imperial) || !is_fighting(native)) continue;
    const Side ours = side_in(fight, contact, imperial, native);
    const Side theirs = side_in(fight, contact, native, imperial);
    const int round = ++contact.rounds;
    const tactics::Entitled entitled = entitled_in(fight, ours, theirs, round);
    const Men by_imperial = all_blows.emplace_back(blows_of(fight, ours, theirs, entitled.imperial, round)).men;
    const Men by_native = all_blows.emplace_back(blows_of(fight, theirs, ours, entitled.native, round)).men;
    // Fire before contact and in support counts towards the result.
    const int lead = by_imperial.value + share_against(fight, native, imperial, fight.doings(native).shot.value) -
                     by_native.value - share_against(fight, imperial, native, fight.doings(imperial).shot.value);
    fight.doings(imperial).turn_of_melee += lead;
    fight.doings(native).turn_of_melee -= lead;
  }
  for (Blows& blows : all_blows) {
    const Figures lost =
        strike_down(fight, *blows.struck, blows.men, (blows.striker->id.value * 8) + static_cast<int>(Deed::blows));
    fight.tell(Deed::blows, *blows.striker, blows.struck, lost, std::move(blows.working));
  }
}

void pursue(const Fight& fight, Body& body) {
  for (const Contact& contact : fight.state().contacts) {
    if (contact.charger != body.id && contact.target != body.id) continue;
    Body& pursuer = fight.body(contact.charger == body.id ? contact.target : contact.charger);
    if (!is_fighting(pursuer) || body.figures == Figures{}) continue;
    // Only those who came on at the charge follow it up, and horsemen do it best.
    if (pursuer.id == contact.target && !pursuer.mounted) continue;
    const Figures caught{std::min(pursuer.figures, body.figures).value * (pursuer.mounted ? 100 : 50)};
    Blows blows = blows_of(fight, {&pursuer}, {&body}, caught, contact.rounds + 1);
    const Figures lost = strike_down(fight, body, blows.men, (pursuer.id.value * 8) + static_cast<int>(Deed::pursuit));
    fight.tell(Deed::pursuit, pursuer, &body, lost, std::move(blows.working));
  }
}

}  // namespace despatch::field
