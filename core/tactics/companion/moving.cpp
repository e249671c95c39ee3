#include <algorithm>

#include "core/tactics/companion/entries.hpp"

namespace despatch::tactics {
namespace {

constexpr int most_facings = 4;

Mover mover_of(EntryContext& context, const Piece& piece) {
  if (const auto* train = as<piece::Train>(piece)) {
    if (train->wagon) return {true, Gait::wagon};
    return train->escort ? mover_of(context, context.piece(*train->escort)) : Mover{true};
  }
  const bool drilled = style_of(context.scenario(), piece).drilled;
  if (const auto* gun = as<piece::Gun>(piece)) return {drilled, gun->limbered ? Gait::limbered : Gait::manhandled};
  const auto& troops = std::get<piece::Troops>(piece.body);
  return {drilled, is_mounted(troops) ? Gait::mounted : Gait::foot, troops.formation};
}

void require_able_to_move(EntryContext& context, const Piece& piece, const entry::Move& move) {
  require(as<piece::Boat>(piece) == nullptr, "{} is a boat: sail it.", piece.name);
  require(!boat_carrying(piece), "{} is aboard a boat.", piece.name);
  require_free(piece);
  require_under_control(piece);
  const Doings& done = piece.doings;
  require(!done.moved || done.gives_ground, "{} has moved this turn.", piece.name);
  require(!done.fired_rapidly || done.gives_ground, "{} fired rapidly, and so stands still this turn.", piece.name);
  require(!done.tried_jam, "The gunners of {} are busy with its jam this turn.", piece.name);
  require(!piece.wheel_off_until, "{} has a wheel off until the end of turn {}.", piece.name,
          piece.wheel_off_until.value_or(0));
  require(!(done.gives_ground || is_in_melee(context.table(), piece.id)) ||
              (move.pace == Pace::pursued && move.drills.empty()),
          "Troops who leave a melee, fall back or follow up a charge do so at pursued speed, as they stand.");
  require_between(move.facings.value_or(0), 0, most_facings, "The turns to face");
}

// One piece's move, from its drills to what it leaves behind.
class PieceMove {
 public:
  PieceMove(EntryContext& context, Piece& piece, const entry::Move& move)
      : context_(&context),
        piece_(&piece),
        move_(&move),
        gun_(as<piece::Gun>(piece)),
        mover_(mover_of(context, piece)),
        drills_(perform_drills(context, piece, move.drills)) {
    if (!move.move_first) mover_ = mover_of(context, piece);
    const std::optional<Rate> speed = rate(mover_, move.pace);
    require(speed.has_value(), "The movement table gives {} no such pace.", piece.name);
    speed_ = *speed;
  }

  std::string make() {
    require_possible();
    const Distance gone = drills_.time == whole_move ? Distance{} : measure();
    const bool charges = counts_as_a_charge(gone);
    if (gone > Distance{} || drills_.deeds.empty()) tell_of_going(gone, charges);
    if (gun_ != nullptr) settle_its_fire(gone);
    if (gone > Distance{}) leave_the_spot(charges);
    piece_->doings.moved = true;
    piece_->doings.charged = piece_->doings.charged || charges;
    piece_->doings.gives_ground = false;
    break_contact(context_->scene(), piece_->id);
    return fmt::format("{} {}.", piece_->name, fmt::join(drills_.deeds, " and "));
  }

 private:
  [[nodiscard]] Distance most_with(int rolled) const {
    return allowance(mover_, speed_.inches + Inches{rolled}, drills_.time, move_->rough, move_->facings.value_or(0));
  }

  [[nodiscard]] bool is_indoors() const {
    const auto* troops = as<piece::Troops>(*piece_);
    return troops != nullptr && troops->in_building;
  }

  void require_possible() const {
    const Distance most = most_with(6 * speed_.dice);
    const Distance meant = move_->distance ? distance(*move_->distance) : most;
    require(move_->distance.value_or(TapeInches{}) >= TapeInches{} && meant <= most, "{} can go from 0″ to {}.",
            piece_->name, written(most));
    require(!is_indoors() || piece_->doings.gives_ground || meant == Distance{},
            "{} must leave its building first, which takes a move.", piece_->name);
    if (gun_ == nullptr || !piece_->doings.fired) return;
    require(move_->pace == Pace::normal && !stops_its_fire(meant),
            "{} has fired, so it may only {}be manhandled up to {}″.", piece_->name,
            gun_->type == GunKind::screw ? "" : "limber up where it stands, or ", firing_move(gun_->type).value);
  }

  // How far it goes, which a short roll of the dice may make less than was asked.
  Distance measure() {
    context_->note("The table gives {}″{}.", speed_.inches.value,
                   speed_.dice > 0 ? fmt::format(" + {}d6", speed_.dice) : "");
    const int earlier = piece_->doings.moves_rolled.value_or(0);
    if (speed_.dice > 0) piece_->doings.moves_rolled = earlier + 1;
    const std::string key = die_key(*piece_, earlier == 0 ? "move" : fmt::format("move_{}", earlier + 1));
    const Distance most = most_with(context_->roll_sum(key, speed_.dice, "Pursued speed"));
    if (move_->rough) context_->note("Rough ground {}.", is_slowed_by_rough(mover_) ? "halves it" : "does not slow it");
    if (move_->facings > 0)
      context_->note("Turning to face takes {} × {}″.", *move_->facings, cost_of_facing(mover_).value);
    context_->note("It may go {}, straight or by wheeling, never by sliding.", written(most));
    return move_->distance ? std::min(most, distance(*move_->distance)) : most;
  }

  bool counts_as_a_charge(Distance gone) {
    if (move_->pace != Pace::charge || as<piece::Troops>(*piece_) == nullptr) return false;
    const Inches least = shortest_charge(mover_.gait == Gait::mounted);
    if (gone < distance(least)) context_->note("It must go at least {}″ to count as charging.", least.value);
    return gone >= distance(least);
  }

  void tell_of_going(Distance gone, bool charges) {
    std::vector<std::string>& deeds = drills_.deeds;
    deeds.insert(move_->move_first ? deeds.begin() : deeds.end(),
                 fmt::format("{} {}{}", charges ? "charges" : "moves", move_->distance ? "" : "up to ", written(gone)));
  }

  // How far a gun may go in this move and still fire.
  [[nodiscard]] Distance firing_limit() const {
    const bool by_hand_alone = drills_.time == HalfMoves{} && mover_.gait == Gait::manhandled;
    return by_hand_alone ? distance(firing_move(gun_->type)) : Distance{};
  }

  [[nodiscard]] bool stops_its_fire(Distance gone) const { return drills_.time == whole_move || gone > firing_limit(); }

  void settle_its_fire(Distance gone) {
    piece_->doings.cannot_fire = stops_its_fire(gone);
    if (gun_->limbered || piece_->doings.fired) return;
    context_->note("It {} fire this turn.", piece_->doings.cannot_fire ? "may not" : "may still");
    if (gone > firing_limit()) context_->note("It could if it went only {}.", written(firing_limit()));
  }

  void leave_the_spot(bool charges) {
    if (is_indoors()) house(*piece_, false);
    if (piece_->cover != Cover::open) {
      if (charges) piece_->cover = Cover::open;
      context_->note("{}", charges ? "The charge takes it out of cover." : "If it has left its cover, amend that.");
    }
    for (Piece& served : context_->table().pieces) {
      if (!served.resupply || served.resupply->from != piece_->id) continue;
      served.resupply.reset();
      context_->note("{} is left without its ammunition.", served.name);
    }
    if (move_->pace == Pace::pursued && is_on_wheels()) risk_a_wheel();
  }

  // A dismantled screw gun travels on mules.
  [[nodiscard]] bool is_on_wheels() const {
    if (gun_ == nullptr) return mover_.gait == Gait::wagon;
    return gun_->type != GunKind::screw || mover_.gait != Gait::limbered;
  }

  void risk_a_wheel() {
    const int d20 = context_->roll(die_key(*piece_, "wheel"), 20, "For a wheel coming off");
    context_->note("A wheel comes off on a 1. The d20 shows {}.", d20);
    if (!wheel_comes_off(d20)) return;
    const int turns = context_->roll(die_key(*piece_, "repair"), wheel_repair_die, "Turns to mend it");
    context_->note("Turns to mend it, on a d4: {}.", turns);
    piece_->wheel_off_until = context_->scene().turn + turns;
    drills_.deeds.push_back(fmt::format("loses a wheel until the end of turn {}", *piece_->wheel_off_until));
  }

  EntryContext* context_;
  Piece* piece_;
  const entry::Move* move_;
  const piece::Gun* gun_;
  Mover mover_;  // Set before `drills_`, which change the piece.
  Drills drills_;
  Rate speed_;
};

}  // namespace

std::string enter(EntryContext& context, const entry::Move& move) {
  Piece& piece = context.piece_in_action(move.piece);
  require_able_to_move(context, piece, move);
  return PieceMove{context, piece, move}.make();
}

}  // namespace despatch::tactics
