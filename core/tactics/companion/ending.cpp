#include <algorithm>
#include <map>

#include "core/tactics/companion/entries.hpp"
#include "core/tactics/mechanics/fire.hpp"
#include "core/tactics/mechanics/morale.hpp"
#include "core/tactics/mechanics/supply.hpp"

namespace despatch::tactics {
namespace {

void finish_resupply(EntryContext& context, Piece& piece) {
  Piece& train = context.piece(piece.resupply.value().from);
  const int rounds = rounds_issued(piece.ammunition, full_ammunition(context.scenario(), piece), train.ammunition);
  piece.ammunition += rounds;
  train.ammunition -= rounds;
  piece.resupply.reset();
  context.note("{} has drawn {} and has {}. {} has {} left.", piece.name, words::counted(rounds, "round"),
               piece.ammunition, train.name, train.ammunition);
}

// Otherwise a gunner who saw his burst jam could take it back and hold his fire.
void keep_jam_taken_back(EntryContext& context, Piece& piece) {
  auto* const gun = std::get_if<piece::Gun>(&piece.body);
  if (gun == nullptr || piece.doings.fired || gun->jammed_in) return;
  const std::optional<Declaration> declared = standing_declaration(context.table(), piece);
  if (!declared || !declared->jammed) return;
  gun->jammed_in = context.scene().turn;
  context.note("The burst of {} was taken back after its die was seen, so its jam stands.", piece.name);
}

void let_time_pass(EntryContext& context, Piece& piece) {
  const int turn = context.scene().turn;
  keep_jam_taken_back(context, piece);
  piece.doings = {};
  if (piece.resupply && piece.resupply->until <= turn) finish_resupply(context, piece);
  if (piece.wheel_off_until == turn) {
    piece.wheel_off_until.reset();
    context.note("The wheel of {} is mended.", piece.name);
  }
  auto* const gun = std::get_if<piece::Gun>(&piece.body);
  if (gun != nullptr && !gun->ruined && gun->jammed_in == turn - turns_to_clear) {
    gun->ruined = true;
    context.note("{} has been jammed for five turns, and is ruined.", piece.name);
  }
  if (const auto* boat = as<piece::Boat>(piece); boat != nullptr && boat->sinks_in == turn) {
    lose_with_all_aboard(context, piece);
    context.note("{} goes down with all aboard.", piece.name);
  }
}

// That of the way of fighting which most of its figures share.
int morale_of_army(EntryContext& context, Party party) {
  std::map<int, Figures> figures_by_morale;
  for (const Piece& piece : context.table().pieces) {
    if (const auto* troops = as<piece::Troops>(piece); troops != nullptr && piece.party == party)
      figures_by_morale[style_of(context.scenario(), piece).morale] += troops->mustered;
  }
  return std::ranges::max_element(figures_by_morale, {}, [](const auto& each) { return each.second; })->first;
}

bool holds_the_field(EntryContext& context, Party party) {
  const ArmyCount army = count_army(context.table(), party);
  if (army.mustered > Figures{} && army.standing == Figures{}) {
    context.note("The {} army has nobody left standing.", written(party));
    return false;
  }
  if (!must_test_morale(army.mustered, army.casualties)) return true;
  const Factor factor = army_morale_factor(context.tactics(), morale_of_army(context, party), army.mustered,
                                           army.casualties, context.scene().ground.garrison == party);
  context.note("The {} army has lost {} of {}, and must test (§11.4): {}.", written(party), army.casualties.value,
               army.mustered.value, written(factor));
  const int score =
      factor.total() + context.roll_sum(fmt::format("morale/{}", party == Party::imperial ? "imperial" : "native"), 2,
                                        fmt::format("The {} army's morale", written(party)));
  context.note("It scores {}, and holds on {} or more.", plain(score), context.tactics().army_morale.holds_on);
  return army_holds(context.tactics(), score);
}

void take_prisoner(EntryContext& context, Piece& unit) {
  piece::Troops& troops = troops_of(unit);
  context.note("{} is inside walls and within 4″ of the enemy: {} taken prisoner (§11.4).", unit.name,
               written(standing(troops)));
  troops.captured += standing(troops);
  context.scene().conclusion.value().surrender = count_army(context.table(), unit.party).standing == Figures{};
}

std::string end_game(EntryContext& context, Conclusion end) {
  context.scene().conclusion = end;
  const std::optional<Party> won = winner(end.victor);
  for (Piece& piece : context.table().pieces) {
    const bool in_contact = is_in_melee(context.table(), piece.id) && is_in_action(piece);
    if (won == other(piece.party) && !end.surrender && in_contact && is_inside_walls(context.table(), piece))
      take_prisoner(context, piece);
  }
  context.scene().melees.clear();
  if (!won) return "The battle is a draw.";
  return fmt::format("The {} army {}: the {} side has won.", written(other(*won)),
                     context.scene().conclusion->surrender ? "surrenders" : "is beaten", written(*won));
}

}  // namespace

std::string enter(EntryContext& context, const entry::EndTurn& /*end*/) {
  for (Piece& piece : context.table().pieces) let_time_pass(context, piece);
  const bool imperial_holds = holds_the_field(context, Party::imperial);
  std::optional<Victor> victor = victor_by_morale(imperial_holds, holds_the_field(context, Party::native));
  if (!victor) return fmt::format("Turn {} begins.", ++context.scene().turn);
  // Both may give way together, but one with nobody left cannot share the honours.
  for (const Party party : {Party::imperial, Party::native}) {
    if (victor == Victor::draw && count_army(context.table(), party).standing == Figures{} &&
        count_army(context.table(), other(party)).standing > Figures{})
      victor = victory_of(other(party));
  }
  return end_game(context, {*victor});
}

std::string enter(EntryContext& context, const entry::Conclude& conclude) {
  const auto stands = [&](Party party) { return count_army(context.table(), party).standing > Figures{}; };
  const std::optional<Party> won = winner(conclude.victor);
  require(won ? stands(*won) : stands(Party::imperial) == stands(Party::native),
          "A side with no figure left standing has lost the battle (§11.4).");
  require(!conclude.surrender || (won && stands(other(*won))),
          "Only a beaten side with figures left can surrender (§11.4).");
  return end_game(context, {conclude.victor, conclude.surrender});
}

std::string enter(EntryContext& context, const entry::Corner& corner) {
  Piece& unit = context.piece_in_action(corner.piece);
  const std::optional<Conclusion>& end = context.scene().conclusion;
  require(end && winner(end->victor) == other(unit.party) && !end->surrender,
          "Only troops of an army that has withdrawn are cornered (§11.4).");
  require(is_inside_walls(context.table(), unit), "{} is in no building or walled enclosure (§11.4).", unit.name);
  require(corner.distance >= TapeInches{}, "No distance is below nought.");
  if (!is_cornered(true, whole_inches(corner.distance)))
    return fmt::format("{} is more than 4″ from the enemy, and gets away.", unit.name);
  take_prisoner(context, unit);
  return fmt::format("{} surrenders.", unit.name);
}

}  // namespace despatch::tactics
