#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

// What an index of a campaign's history keeps in the store.
namespace despatch::games {

// One line that the history has added under a name, such as an expense sheet's JSON.
struct HistoryPart {
  std::string name;
  std::string month;
  std::string line;  // With its newline.
};

struct PartsWanted {
  std::vector<std::string> names;
  std::string from;  // The first month and the last.
  std::string to;
};

// The lines under each name, oldest first.
using PartLines = std::map<std::string, std::string>;
using FindParts = std::function<PartLines(const PartsWanted&)>;

// All that an index needs to read on from where it stopped. It does not grow with the campaign's age.
struct HistoryBookmark {
  std::string snapshot;
  std::string dossiers;
};

}  // namespace despatch::games
