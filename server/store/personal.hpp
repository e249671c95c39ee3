#pragma once

#include <optional>
#include <string>

#include "protocol/http/personal.hpp"
#include "server/store/seats.hpp"

// What one person keeps in a campaign: his notebook, and how far he has read. Neither is part of the game.
namespace despatch::store {

// Names the person: by his account, or by his seat where that is played by its link.
std::string keeper_at(const Occupant& who);

// A blank one has revision 0.
lobby::Notebook notebook_of(Connection& db, const Occupant& who);
// False unless it replaces the latest revision.
bool save_notebook(Connection& db, const Occupant& who, const lobby::NotebookRevision& revision);

int last_look(Connection& db, const Occupant& who);
// The mark never moves back.
void note_look(Connection& db, const Occupant& who, int entry);

}  // namespace despatch::store
