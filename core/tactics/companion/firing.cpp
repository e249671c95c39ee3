#include <algorithm>

#include "core/tactics/companion/entries.hpp"
#include "core/tactics/mechanics/fire.hpp"
#include "core/tactics/mechanics/melee.hpp"
#include "core/tactics/mechanics/supply.hpp"

namespace despatch::tactics {
namespace {

bool is_machine_gun(const Piece& piece) {
  const auto* gun = as<piece::Gun>(piece);
  return gun != nullptr && gun->type == GunKind::machine;
}

const Weapon& weapon_in_hand(EntryContext& context, const Piece& piece) {
  const Weapon* const weapon = weapon_of(context.scenario(), piece);
  require(weapon != nullptr, "{} has nothing to fire.", piece.name);
  return *weapon;
}

bool has_moved(EntryContext& context, const Piece& piece) {
  const std::optional<PieceId> boat = boat_moving(context.table(), piece);
  return piece.doings.moved || piece.doings.carried || (boat && context.piece(*boat).doings.moved);
}

void require_able_to_fire(EntryContext& context, const Piece& firer, const entry::Fire& fire) {
  require_free(firer);
  require(!firer.doings.fired, "{} has fired this turn.", firer.name);
  require(!is_in_melee(context.table(), firer.id), "{} is in melee, and cannot fire.", firer.name);
  if (const auto* gun = as<piece::Gun>(firer)) {
    require(!gun->limbered, "{} must be {} first.", firer.name,
            gun->type == GunKind::screw ? "assembled" : "unlimbered");
    require(!gun->jammed_in, "{} is jammed.", firer.name);
    require(!firer.doings.cannot_fire, "{} has spent this turn moving.", firer.name);
  }
  require(is_machine_gun(firer) == fire.burst.has_value(), "A machine gun declares its burst, and nothing else does.");
  if (fire.burst) require_between(*fire.burst, 1, longest_burst, "A burst");
  require(firer.ammunition > 0, "{} has no ammunition left.", firer.name);
}

std::optional<RapidBar> bar_to_rapid_fire(EntryContext& context, const Piece& firer, bool will_melee) {
  return bar_to(
      {firer.party == Party::imperial, is_machine_gun(firer), has_moved(context, firer), will_melee, firer.officer});
}

// Both a burst and rapid fire are wagers on dice that have now been seen.
void require_as_declared(EntryContext& context, const Piece& firer, const entry::Fire& fire) {
  const std::optional<Declaration> declared = standing_declaration(context.table(), firer);
  if (!declared) return;
  require(!declared->burst || declared->burst == fire.burst,
          "The die for {} has been seen, so its burst this turn stays at {}.", firer.name, declared->burst.value_or(0));
  const bool still_may = !bar_to_rapid_fire(context, firer, false) && firer.ammunition >= rounds_spent(true);
  require(fire.rapid == (declared->rapid && still_may),
          "The dice for {} have been seen, so its fire this turn stays {}.", firer.name,
          fire.rapid ? "ordinary" : "rapid");
}

void require_rapid_fire(EntryContext& context, const Piece& firer, const entry::Fire& fire) {
  const auto bar = bar_to_rapid_fire(context, firer, fire.will_melee);
  require(bar != RapidBar::not_imperial, "Only Imperial troops fire rapidly.");
  require(bar != RapidBar::machine_gun, "A machine gun cannot fire rapidly.");
  require(bar != RapidBar::moved, "{} has moved, and so cannot fire rapidly.", firer.name);
  require(bar != RapidBar::will_melee_target, "No unit fires rapidly at an enemy that it will fight this turn.");
  require(bar != RapidBar::no_officer, "{} has lost its officer, and so cannot fire rapidly.", firer.name);
  require(firer.ammunition >= rounds_spent(true), "Rapid fire costs three rounds, and {} has {}.", firer.name,
          firer.ammunition);
}

void require_target(EntryContext& context, const Piece& firer, const Piece& target, bool in_support) {
  require(target.party != firer.party, "{} is on the same side.", target.name);
  require(!boat_carrying(target), "{} is aboard a boat: fire at the boat.", target.name);
  const bool in_melee = is_in_melee(context.table(), target.id);
  if (!in_melee && !in_support) return;
  const auto* troops = as<piece::Troops>(target);
  require(target.party == Party::native && troops != nullptr && takes_support_fire(standing(*troops)),
          "{} {} in melee. Only a native body of more than 100 figures may be fired on then.", target.name,
          in_melee ? "is" : "will be");
}

Figures those_firing(EntryContext& context, const Piece& firer, const entry::Fire& fire) {
  const auto* troops = as<piece::Troops>(firer);
  require(troops != nullptr || !fire.firers, "A gun fires as one piece.");
  if (troops == nullptr) return context.tactics().gun_fires_as;
  require(in_the_ranks(*troops) > Figures{}, "All of {} are leading animals.", firer.name);
  const Figures firers = fire.firers.value_or(in_the_ranks(*troops));
  require_between(firers.value, 1, in_the_ranks(*troops).value, "The figures firing");
  return firers;
}

Figures work_the_crank(EntryContext& context, Piece& firer, int declared) {
  const int d20 = context.roll(die_key(firer, "burst"), 20, "For the burst");
  const auto [firers, jams] = burst(declared, d20);
  context.note("A burst of {} needs {} or more. The d20 shows {}, so the gun fires as {}{}.", declared, declared, d20,
               written(firers), jams ? " and jams" : "");
  if (jams) std::get<piece::Gun>(firer.body).jammed_in = context.scene().turn;
  return firers;
}

Shot shot_of(EntryContext& context, const Piece& firer, const Piece& target) {
  const auto* troops = as<piece::Troops>(firer);
  const auto* struck = as<piece::Troops>(target);
  // A gun that has kept within its firing move loses nothing by it.
  return {style_of(context.scenario(), firer).fire, troops != nullptr && has_moved(context, firer),
          troops != nullptr && is_mounted(*troops), target.cover,
          struck != nullptr ? struck->formation : Formation::column};
}

std::string take_effect(EntryContext& context, Piece& firer, Piece& target, Men men, bool in_support) {
  const std::string key = die_key(firer, "fire");
  const Figures figures = figures_from(context, key, target, men);
  if (as<piece::Boat>(target) != nullptr) {
    const bool small_arms = as<piece::Gun>(firer) == nullptr || is_machine_gun(firer);
    return hit_boat(context, key, target, figures.value, small_arms);
  }
  auto& melees = context.scene().melees;
  if (const auto melee = std::ranges::find(melees, target.id, &Melee::native); melee != melees.end()) {
    melee->support += men;
    context.note("This support fire counts towards the melee's next round.");
  } else if (in_support) {
    target.doings.hit_in_support = target.doings.hit_in_support.value_or(Men{}) + men;
    context.note("This support fire counts towards the first round of a melee this turn.");
  } else {
    firer.doings.fire_told = men;
  }
  return remove_figures(target, figures);
}

}  // namespace

std::string enter(EntryContext& context, const entry::Fire& fire) {
  Piece& firer = context.piece_in_action(fire.piece);
  const Weapon& weapon = weapon_in_hand(context, firer);
  require_able_to_fire(context, firer, fire);
  Piece& target = context.piece_in_action(fire.target);
  require_target(context, firer, target, fire.in_support);
  if (fire.rapid) require_rapid_fire(context, firer, fire);
  require_as_declared(context, firer, fire);
  const RangeBand* const band = fire.range < TapeInches{} ? nullptr : range_band(weapon, whole_inches(fire.range));
  require(band != nullptr, "The range of {} is from 0″ to {}″.", weapon.name, weapon.ranges.back().up_to.value);
  Figures firers = those_firing(context, firer, fire);

  firer.ammunition -= rounds_spent(fire.rapid);
  firer.doings.fired = true;
  firer.doings.fired_at = target.id;
  firer.doings.fired_rapidly = fire.rapid;
  const int d10 = context.roll(die_key(firer, "hit"), 10, "To hit");
  context.note("At {}, {} hit on {} or more. The d10 shows {}: {}.", written(distance(fire.range)), weapon.name,
               band->hits_on, d10, hits(*band, d10) ? "a hit" : "a miss");
  std::string effect = "it misses";
  if (fire.burst) firers = work_the_crank(context, firer, *fire.burst);
  if (hits(*band, d10)) {
    const Factor factor = fire_factor(context.tactics(), *band, shot_of(context, firer, target));
    Men men = strike(context, die_key(firer, "fire"), firer, firers, factor);
    if (fire.rapid) {
      men = with_rapid_fire(men);
      context.note("Rapid fire doubles that: {}.", written(men));
    }
    effect = take_effect(context, firer, target, men, fire.in_support);
  }
  context.note("Ammunition: {} spent, {} left.", rounds_spent(fire.rapid), firer.ammunition);
  const bool jams = fire.burst && std::get<piece::Gun>(firer.body).jammed_in;
  context.thrown().declared = {fire.rapid, fire.burst, jams};
  return fmt::format("{} fires {}at {}: {}.{}", firer.name, fire.rapid ? "rapidly " : "", target.name, effect,
                     jams ? " The gun jams." : "");
}

std::string enter(EntryContext& context, const entry::ClearJam& clear) {
  Piece& piece = context.piece_in_action(clear.piece);
  auto& gun = body<piece::Gun>(piece, "a gun");
  require(gun.jammed_in.has_value(), "{} is not jammed.", piece.name);
  const int turns = context.scene().turn - *gun.jammed_in;
  require(turns > 0 && !piece.doings.tried_jam, "The gunners may try once a turn, from the turn after the jam.");
  require_free(piece);
  require(gun.gunners >= gunners_to_clear && !piece.doings.moved && !is_in_melee(context.table(), piece.id),
          "It takes two gunners with nothing else to do.");
  const int d6 = context.roll(die_key(piece, "jam"), 6, "To clear the jam");
  context.note("{} after the jam, it clears on {} or less. The d6 shows {}.", words::counted(turns, "turn"), turns, d6);
  piece.doings.tried_jam = true;
  if (jam_clears(turns, d6)) {
    gun.jammed_in.reset();
    return fmt::format("{} is cleared.", piece.name);
  }
  gun.ruined = turns >= turns_to_clear;
  return fmt::format("{} is {}.", piece.name, gun.ruined ? "ruined" : "still jammed");
}

std::string enter(EntryContext& context, const entry::Resupply& resupply) {
  Piece& piece = context.piece_in_action(resupply.piece);
  Piece& source = context.piece_in_action(resupply.from);
  const auto& train = body<piece::Train>(source, "a train");
  const Weapon& weapon = weapon_in_hand(context, piece);
  require(source.party == piece.party, "{} is the enemy's.", source.name);
  const auto* gun = as<piece::Gun>(piece);
  require(train.load == (gun != nullptr ? load_for(gun->type) : Load::small_arms), "{} carries the wrong ammunition.",
          source.name);
  require(source.ammunition > 0, "{} is empty.", source.name);
  require_under_control(source);
  require(piece.ammunition < weapon.rounds, "{} has all its ammunition.", piece.name);
  require_free(piece);
  const Doings& done = piece.doings;
  require(
      !done.moved && !done.fired && !done.tried_jam && !done.gives_ground && !is_in_melee(context.table(), piece.id),
      "Drawing ammunition takes two whole turns, and {} has been busy in this one.", piece.name);
  piece.resupply = {source.id, context.scene().turn + turns_to_resupply - 1};
  context.note("The animals must stand in base contact. The unit can do nothing else meanwhile.");
  return fmt::format("{} draws ammunition from {} until the end of turn {}.", piece.name, source.name,
                     piece.resupply->until);
}

}  // namespace despatch::tactics
