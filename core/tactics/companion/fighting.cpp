#include <algorithm>
#include <utility>

#include "core/tactics/companion/entries.hpp"
#include "core/tactics/mechanics/melee.hpp"
#include "core/tactics/mechanics/morale.hpp"

namespace despatch::tactics {
namespace {

// Who fights for a piece: its troops, or a gun's crew as foot in two ranks.
piece::Troops combatants(const Tactics& tactics, Piece& piece) {
  const auto* gun = as<piece::Gun>(piece);
  if (gun == nullptr) return body<piece::Troops>(piece, "a unit of troops or a gun");
  const Figures crew = std::max(tactics.gun_crew, gun->gunners);
  return {.people = gun->people, .formation = Formation::line, .mustered = crew, .fallen = crew - gun->gunners};
}

std::string give_way(Piece& unit, Reaction result) {
  if (auto* gun = std::get_if<piece::Gun>(&unit.body)) {
    gun->taken = true;
    return fmt::format("{} is abandoned and taken", unit.name);
  }
  piece::Troops& troops = troops_of(unit);
  unit.doings.gives_ground = result == Reaction::falls_back && !troops.aboard;
  if (result == Reaction::routs) troops.routed += standing(troops);
  return fmt::format("{} {}", unit.name, result == Reaction::routs ? "routs" : "falls back");
}

std::string test_reaction(EntryContext& context, std::string_view key, Piece& unit, bool beaten, bool flanked) {
  const piece::Troops troops = combatants(context.tactics(), unit);
  const Factor factor =
      reaction_factor(context.tactics(),
                      {style_of(context.scenario(), unit).morale, troops.mustered, troops.mustered - standing(troops),
                       beaten, flanked, !unit.officer, troops.formation == Formation::square, unit.cover});
  context.note("Reaction of {}: {}.", unit.name, written(factor));
  const int score = factor.total() + context.roll_sum(key, 2, "Reaction test");
  const ReactionTable& table = context.tactics().reaction;
  context.note("It scores {}. It stands on {} or more, and routs below {}.", plain(score), plain(table.stands_on),
               plain(table.falls_back_on));
  const Reaction result = reaction(context.tactics(), score);
  if (result == Reaction::stands) return fmt::format("{} stands", unit.name);
  unit.resupply.reset();
  break_contact(context.scene(), unit.id);
  return give_way(unit, result);
}

// One round between two units.
class MeleeRound {
 public:
  MeleeRound(EntryContext& context, const entry::Fight& fight, Piece& imperial, Piece& native)
      : context_(&context),
        fight_(&fight),
        imperial_(&imperial),
        native_(&native),
        imperial_key_(melee_key(context.table(), imperial, native)),
        native_key_(melee_key(context.table(), native, imperial)) {
    auto& melees = context.scene().melees;
    auto melee = std::ranges::find_if(
        melees, [&](const Melee& each) { return each.imperial == imperial.id && each.native == native.id; });
    if (melee == melees.end()) melee = melees.insert(melee, {imperial.id, native.id});
    number_ = ++melee->rounds;
    support_ = std::exchange(melee->support, Men{}) + std::exchange(native.doings.hit_in_support, {}).value_or(Men{});
    melee->flanked = fight.flanked;
    melee->contacted = fight.contacted;
    imperial.doings.fought.push_back(native.id);
    native.doings.fought.push_back(imperial.id);
  }

  std::string fight() {
    require_fit(*imperial_, *native_);
    require_fit(*native_, *imperial_);
    const Entitled fighters = entitled();
    context_->note("Round {}: {} Imperial and {} native figures may fight.", number_, fighters.imperial.value,
                   fighters.native.value);
    if (!fight_->front_rank && std::ranges::count(context_->scene().melees, imperial_->id, &Melee::imperial) > 1)
      context_->note("{} is in another melee too. Enter only the part of its front rank that faces {}.",
                     imperial_->name, native_->name);
    const Men on_natives = blows(*imperial_, *native_, fighters.imperial);
    const Men on_imperials = blows(*native_, *imperial_, fighters.native);
    const Men imperial_score = score(*imperial_, *native_, on_natives, support_);
    const Men native_score = score(*native_, *imperial_, on_imperials, {});
    const std::string native_loss = suffer(*native_, on_natives);
    const std::string imperial_loss = suffer(*imperial_, on_imperials);
    context_->note("The round is scored {} Imperial to {} native.", imperial_score.value, native_score.value);
    return fmt::format("Round {}: {}, {}; {}, {}. {}", number_, imperial_->name, imperial_loss, native_->name,
                       native_loss, aftermath(winner(melee_victor(imperial_score, native_score))));
  }

 private:
  [[nodiscard]] const std::string& key_of(const Piece& unit) const {
    return &unit == imperial_ ? imperial_key_ : native_key_;
  }
  [[nodiscard]] piece::Troops men_of(Piece& unit) const { return combatants(context_->tactics(), unit); }

  void require_fit(Piece& unit, const Piece& enemy) const {
    const std::optional<PieceId> boat = boat_carrying(unit);
    require(!boat || std::get<piece::Boat>(context_->piece(*boat).body).state == Afloat::beached,
            "{} is aboard a boat that is afloat.", unit.name);
    require(in_the_ranks(men_of(unit)) > Figures{}, "All of {} are leading animals.", unit.name);
    require(number_ > 1 || !unit.doings.fired_rapidly || unit.doings.fired_at != enemy.id,
            "{} fired rapidly at {}, so they cannot meet this turn. Take that fire back, or fight next turn.",
            unit.name, enemy.name);
    unit.resupply.reset();
  }

  [[nodiscard]] Entitled entitled() const {
    const piece::Troops ranks = men_of(*imperial_);
    const Figures front_rank = fight_->front_rank.value_or(usual_front_rank(in_the_ranks(ranks), ranks.formation));
    require_between(front_rank.value, 1, in_the_ranks(ranks).value, "The front rank");
    require(fight_->flanked || !fight_->contacted, "Count the figures contacted only on a flank or in the rear.");

    const auto front = [&](Piece& unit) {
      Front part{in_the_ranks(men_of(unit))};
      if (fight_->flanked != unit.party) return part;
      require(men_of(unit).formation != Formation::square, "A square has no flank or rear.");
      if (fight_->contacted) require_between(fight_->contacted->value, 1, part.figures.value, "The figures contacted");
      part.contacted = fight_->contacted.value_or(figures_on_a_flank);
      return part;
    };
    return entitled_to_fight(number_, front_rank, front(*imperial_), front(*native_),
                             style_of(context_->scenario(), *native_).drilled);
  }

  [[nodiscard]] Fighter fighter(Piece& unit) const {
    const piece::Troops troops = men_of(unit);
    const Style& style = style_of(context_->scenario(), unit);
    // Players need not enter every move, so only a move that fell short of a charge forfeits the ground.
    const bool charging = number_ == 1 && (unit.doings.charged || !unit.doings.moved);
    return {style.drilled,   troops.mount, troops.dismounted,
            style.melee,     unit.cover,   charging && fight_->better_ground == unit.party,
            troops.lancers,  unit.officer, fight_->leader_in_sight && unit.party == Party::native,
            troops.firearms, troops.fierce};
  }

  Men blows(Piece& unit, Piece& enemy, Figures figures) {
    return strike(*context_, key_of(unit), unit, figures,
                  melee_factor(context_->tactics(), fighter(unit), fighter(enemy), number_));
  }

  Men score(Piece& unit, const Piece& enemy, Men struck, Men support) {
    if (support > Men{}) context_->note("Support fire adds {}.", written(support));
    // A unit taken in flank or rear has had no chance to fire at its attacker.
    const bool was_charged =
        number_ == 1 && !unit.doings.charged && unit.doings.fired_at == enemy.id && fight_->flanked != unit.party;
    const Men fire = was_charged ? std::exchange(unit.doings.fire_told, std::nullopt).value_or(Men{}) : Men{};
    if (fire > Men{}) context_->note("{} adds {} hit by its fire before contact.", unit.name, written(fire));
    return struck + support + fire;
  }

  std::string suffer(Piece& unit, Men men) {
    return remove_figures(unit, figures_from(*context_, key_of(unit), unit, men));
  }

  static std::string overrun(Piece& unit) {
    auto* const gun = std::get_if<piece::Gun>(&unit.body);
    if (gun != nullptr) gun->taken = true;
    return fmt::format("{} is {}.", unit.name, gun != nullptr ? "taken" : "destroyed");
  }

  std::string aftermath(std::optional<Party> won) {
    if (!is_in_action(*imperial_) && !is_in_action(*native_)) return "Both are destroyed.";
    if (!is_in_action(*imperial_)) return overrun(*imperial_);
    if (!is_in_action(*native_)) return overrun(*native_);
    if (!won) return "Neither wins, and they stay in contact.";
    Piece& loser = won == Party::imperial ? *native_ : *imperial_;
    const std::string reaction =
        test_reaction(*context_, key_of(loser) + "/reaction", loser, true, fight_->flanked == loser.party);
    if (won == Party::imperial && imperial_->doings.charged && !is_in_melee(context_->table(), imperial_->id)) {
      imperial_->doings.gives_ground = true;
      context_->note("{} may follow up its charge, at pursued speed only.", imperial_->name);
    }
    return fmt::format("The {} side wins it, and {}.", written(*won), reaction);
  }

  EntryContext* context_;
  const entry::Fight* fight_;
  Piece* imperial_;
  Piece* native_;
  std::string imperial_key_;
  std::string native_key_;
  int number_ = 0;
  Men support_;
};

}  // namespace

void break_contact(Scene& scene, PieceId id) {
  std::erase_if(scene.melees, [&](const Melee& melee) { return melee.imperial == id || melee.native == id; });
}

std::string enter(EntryContext& context, const entry::Fight& fight) {
  Piece& one = context.piece_in_action(fight.piece);
  Piece& another = context.piece_in_action(fight.against);
  require(one.party != another.party, "{} is on the same side.", another.name);
  require(as<piece::Troops>(one) != nullptr || as<piece::Troops>(another) != nullptr, "Only troops start a melee.");
  return (one.party == Party::imperial ? MeleeRound{context, fight, one, another}
                                       : MeleeRound{context, fight, another, one})
      .fight();
}

std::string enter(EntryContext& context, const entry::React& react) {
  Piece& unit = context.piece_in_action(react.piece);
  troops_of(unit);
  require(!unit.doings.tested, "{} has taken its test this turn.", unit.name);
  unit.doings.tested = true;
  return test_reaction(context, die_key(unit, "reaction"), unit, false, false) + ".";
}

}  // namespace despatch::tactics
