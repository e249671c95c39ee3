#pragma once

#include <optional>
#include <string>

#include "core/model/fields.hpp"

// The bodies of the routes for what one person keeps in a campaign, outside the game.
namespace despatch::lobby {

// A spectator's link and a member's token for programs are nobody in particular, and get only the name.
struct Visit {
  std::string name;                   // The campaign's.
  std::optional<std::string> keeper;  // The same on all of one person's devices.
  std::optional<int> looked;          // The last entry of the log that he has seen.
};
DESPATCH_FIELDS(Visit, name, keeper, looked)

struct Looked {
  int through = 0;
};
DESPATCH_FIELDS(Looked, through)

struct Notebook {
  std::string text;
  int revision = 0;
  int most_characters = 0;
};
DESPATCH_FIELDS(Notebook, text, revision, most_characters)

struct NotebookRevision {
  std::string text;
  int replaces = 0;
};
DESPATCH_FIELDS(NotebookRevision, text, replaces)

}  // namespace despatch::lobby
