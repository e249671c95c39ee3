#include <algorithm>

#include "core/model/lookup.hpp"
#include "core/tactics/battle/phases.hpp"
#include "core/tactics/battle/tuning.hpp"
#include "core/tactics/mechanics/casualties.hpp"
#include "core/tactics/mechanics/fire.hpp"
#include "core/tactics/mechanics/melee.hpp"
#include "core/tactics/mechanics/supply.hpp"

namespace despatch::tactics::quick {
namespace {

// One wing's fire in one turn.
class Shooting {
 public:
  Shooting(Field& field, Sector& sector, Party party, Story& story)
      : field_(&field),
        sector_(&sector),
        army_(&field.army(party)),
        own_(&sector.wing(party)),
        target_(&sector.wing(other(party))),
        story_(&story) {}

  Men small_arms() {
    if (sector_->round > 1 || own_->flanked || is_out_of_ammunition()) return {};
    const bool rapid = fires_rapidly(army_->rounds - own_->spent);
    const int share = share_that_bears();
    Men men;
    bool fired = false;
    for (std::size_t index = 0; const Kind& kind : army_->kinds) {
      const Figures figures = own_->ranks.at(index++);
      const RangeBand* const band = range_band(*kind.firearm, sector_->range);
      if (band == nullptr || figures == Figures{} || own_->spent >= kind.firearm->rounds) continue;
      const std::int64_t firers = std::int64_t{figures.value} * kind.style->firearms_percent * share / 100;
      fired = fired || firers > 0;
      const bool mounted = kind.mount != Mount::foot && own_->cover == Cover::open;
      men +=
          effect({field_->whole(firers * companies_that_hit(*band) / companies_in_a_wing, Purpose::firers, own_->who)},
                 *band, kind.style->fire, mounted, Purpose::volley);
    }
    if (!fired) return {};
    own_->spent += rounds_spent(rapid);
    if (rapid) men = with_rapid_fire(men);
    story_->volley(*own_, sector_->range, rapid, men);
    return men;
  }

  // Every sector has an equal share of the guns' fire.
  Men guns() {
    const Weapon& gun = by_id(field_->tactics->weapons, field_->tactics->field_gun);
    const RangeBand* const band = range_band(gun, sector_->range);
    if (army_->guns == 0 || band == nullptr || own_->shells_spent >= gun.rounds || !has_a_target()) return {};
    ++own_->shells_spent;
    const std::int64_t firers =
        std::int64_t{army_->guns} * field_->tactics->gun_fires_as.value * 100 / std::ssize(field_->sectors);
    const Men men = hits(*band, roll(10, Purpose::guns_to_hit))
                        ? effect({field_->whole(firers, Purpose::firers, own_->who)}, *band, 0, false, Purpose::shell)
                        : Men{};
    story_->shells(*own_, sector_->range, clear_of_the_melee(men));
    return clear_of_the_melee(men);
  }

  Men machine_gun(MachineGun& gun, const Weapon& weapon) {
    const RangeBand* const band = range_band(weapon, sector_->range);
    if (gun.jammed_on || gun.spent >= weapon.rounds || band == nullptr || !has_a_target()) return {};
    ++gun.spent;
    const Burst fired = burst(sector_->round > 0 ? longest_burst : careful_burst, roll(20, Purpose::burst));
    if (fired.jams) gun.jammed_on = field_->turn;
    const Men men = hits(*band, roll(10, Purpose::burst_to_hit))
                        ? clear_of_the_melee(effect(fired.firers, *band, 0, false, Purpose::burst_effect))
                        : Men{};
    story_->burst(sector_->range, men, fired.jams);
    return men;
  }

 private:
  [[nodiscard]] int roll(int sides, Purpose purpose) const { return field_->roll(sides, purpose, own_->who); }

  [[nodiscard]] int companies_that_hit(const RangeBand& band) const {
    int count = 0;
    for (int company = 0; company < companies_in_a_wing; ++company)
      count += hits(band, field_->roll(10, Purpose::to_hit, own_->who, company)) ? 1 : 0;
    return count;
  }

  [[nodiscard]] Men effect(Figures firers, const RangeBand& band, int skill, bool mounted, Purpose purpose) const {
    const Tactics& tactics = *field_->tactics;
    const Shot shot{skill, own_->moved, mounted, target_->cover, target_->formation};
    return casualties(tactics, firers,
                      fire_factor(tactics, band, shot).total() + random_factor(tactics, roll(6, purpose)));
  }

  // Imperial troops have pack animals behind them.
  bool is_out_of_ammunition() {
    if (own_->spent < army_->rounds) return false;
    if (own_->turns_empty++ == 0) story_->pouches_empty(*own_);
    if (own_->who.party == Party::imperial && own_->turns_empty >= turns_to_resupply)
      own_->spent = own_->turns_empty = 0;
    return true;
  }

  [[nodiscard]] bool fires_rapidly(int rounds_left) const {
    return rounds_left >= rounds_spent(true) + rounds_kept_back &&
           !bar_to({own_->who.party == Party::imperial, false, own_->moved, sector_->round > 0});
  }

  [[nodiscard]] int share_that_bears() const {
    if (own_->formation == Formation::square) return rifles_of_a_square;
    if (army_->breastwork_ready > field_->turn) return rifles_of_builders;
    const bool horn = field_->army_of(*target_).plan.tactic == Tactic::envelop && own_->who.sector != centre &&
                      target_->left_its_ground && army_->array->works == Cover::open;
    return horn ? rifles_to_a_flank : 100;
  }

  [[nodiscard]] bool has_a_target() const {
    if (own_->flanked) return false;
    return sector_->round <= 1 || (own_->who.party == Party::imperial && takes_support_fire(target_->standing));
  }

  // Support fire finds only the part of a body that is too large to be all in the melee.
  [[nodiscard]] Men clear_of_the_melee(Men men) const {
    if (sector_->round <= 1) return men;
    const int figures = target_->standing.value;
    return {static_cast<int>(std::int64_t{men.value} * (figures - 100) / figures)};
  }

  Field* field_;
  Sector* sector_;
  const Army* army_;
  Wing* own_;
  const Wing* target_;
  Story* story_;
};

// It is laid on the nearest enemy who is not yet at close quarters.
void work_the_machine_gun(Field& field, Party party, Story& story) {
  std::optional<MachineGun>& gun = field.army(party).machine_gun;
  const std::optional<WeaponId>& weapon = field.tactics->machine_gun;
  if (!gun || !weapon) return;
  if (gun->jammed_on) {
    const int since = field.turn - *gun->jammed_on;
    if (jam_clears(since, field.roll(6, Purpose::clearing, {party}))) gun->jammed_on.reset();
    if (!gun->jammed_on || since == turns_to_clear) story.jam_ends(!gun->jammed_on);
    if (gun->jammed_on) return;
  }
  Sector& nearest = *std::ranges::min_element(
      field.sectors, {}, [](const Sector& sector) { return std::pair{sector.round > 1, sector.range}; });
  nearest.wing(party).score +=
      Shooting{field, nearest, party, story}.machine_gun(*gun, by_id(field.tactics->weapons, *weapon));
}

}  // namespace

void shoot(Field& field, Story& story) {
  for (const Party party : both_parties) {
    for (Sector& sector : field.sectors) {
      Shooting shooting{field, sector, party, story};
      sector.wing(party).score += shooting.guns();
      sector.wing(party).score += shooting.small_arms();
    }
    work_the_machine_gun(field, party, story);
  }
  story.fire_ends();
  for (Sector& sector : field.sectors) {
    for (Wing& wing : sector.wings) strike_down(field, wing, sector.enemy_of(wing).score, Purpose::odd_figure_shot);
  }
}

}  // namespace despatch::tactics::quick
