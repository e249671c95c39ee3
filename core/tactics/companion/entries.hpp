#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/tactics/companion/entry_context.hpp"

// What each kind of entry does. `enter` returns its headline.
namespace despatch::tactics {

// setting_up.cpp
std::string enter(EntryContext& context, const entry::Muster& muster);
std::string enter(EntryContext& context, const entry::MusterGuns& muster);
std::string enter(EntryContext& context, const entry::SetGround& ground);
std::string enter(EntryContext& context, const entry::AddTrain& train);
std::string enter(EntryContext& context, const entry::AddBoat& boat);
std::string enter(EntryContext& context, const entry::Remove& remove);
std::string enter(EntryContext& context, const entry::Attach& attach);
std::string enter(EntryContext& context, const entry::Join& join);

// amending.cpp
std::string enter(EntryContext& context, const entry::Amend& amend);

// moving.cpp
std::string enter(EntryContext& context, const entry::Move& move);

// drilling.cpp
struct Drills {
  HalfMoves time;
  std::vector<std::string> deeds;
};
Drills perform_drills(EntryContext& context, Piece& piece, const std::vector<Drill>& drills);
// Refuses a formation that the unit cannot take.
void form(EntryContext& context, Piece& unit, Formation formation);
// Puts troops into a building, or brings them out.
void house(Piece& unit, bool inside);

// firing.cpp
std::string enter(EntryContext& context, const entry::Fire& fire);
std::string enter(EntryContext& context, const entry::ClearJam& clear);
std::string enter(EntryContext& context, const entry::Resupply& resupply);

// fighting.cpp
std::string enter(EntryContext& context, const entry::Fight& fight);
std::string enter(EntryContext& context, const entry::React& react);
// Ends every melee that the piece is in.
void break_contact(Scene& scene, PieceId id);

// losing.cpp
std::string enter(EntryContext& context, const entry::Lose& lose);
// Rolls the random factor, and reads the casualty table.
Men strike(EntryContext& context, std::string_view key, const Piece& striker, Figures figures, const Factor& factor);
// Turns men into figures, by the d10.
Figures figures_from(EntryContext& context, std::string_view key, const Piece& target, Men men);
// Takes figures from troops, a gun's crew or a train's animals, and says what that came to.
std::string remove_figures(Piece& target, Figures figures);

// sailing.cpp
std::string enter(EntryContext& context, const entry::RollCurrent& roll);
std::string enter(EntryContext& context, const entry::Sail& sail);
std::string hit_boat(EntryContext& context, std::string_view key, Piece& vessel, int hits, bool small_arms);
void lose_with_all_aboard(EntryContext& context, Piece& vessel);

// ending.cpp
std::string enter(EntryContext& context, const entry::EndTurn& end);
std::string enter(EntryContext& context, const entry::Conclude& conclude);
std::string enter(EntryContext& context, const entry::Corner& corner);

}  // namespace despatch::tactics
