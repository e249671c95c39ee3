#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/about.hpp"
#include "core/model/fields.hpp"
#include "core/model/map.hpp"
#include "core/model/month.hpp"

// The bodies of the routes under /api/scenarios. A `file` is a scenario file's bytes, in base64.
namespace despatch::lobby {

// What an organiser needs to choose among scenarios.
struct Outline {
  Month start;
  int posts = 0;
  std::vector<Waypoint> boxes;          // Those that lie in a theatre.
  std::vector<std::vector<int>> roads;  // For each, its neighbours among those before it.
  std::optional<About> about;
};
DESPATCH_FIELDS(Outline, start, posts, boxes, roads, about)

struct ScenarioListing {
  std::string id;
  std::string name;
  std::optional<Outline> outline;  // A draft, which has faults, has none.
};
DESPATCH_FIELDS(ScenarioListing, id, name, outline)

struct Scenarios {
  std::vector<ScenarioListing> built_in;  // The standard one comes first.
  std::vector<ScenarioListing> saved;     // The latest comes first.
};
DESPATCH_FIELDS(Scenarios, built_in, saved)

struct ScenarioFile {
  std::string file;
};
DESPATCH_FIELDS(ScenarioFile, file)

struct ScenarioRevision {
  std::string file;
  int replaces = 0;
};
DESPATCH_FIELDS(ScenarioRevision, file, replaces)

struct SavedScenario {
  std::string id;
  int revision = 0;
};
DESPATCH_FIELDS(SavedScenario, id, revision)

struct ScenarioFault {
  int line = 0;
  std::string path;
  std::string problem;
};
DESPATCH_FIELDS(ScenarioFault, line, path, problem)

struct ScenarioText {
  std::string json;
  std::optional<int> revision;                       // Of a saved one.
  std::optional<std::vector<ScenarioFault>> faults;  // Of a file. In `json` each faulty value has given way to a guess.
};
DESPATCH_FIELDS(ScenarioText, json, revision, faults)

struct ScenarioVerdict {
  std::vector<ScenarioFault> faults;
  std::vector<std::vector<std::string>> cards;  // What each does, in words. Empty if there is a fault.
};
DESPATCH_FIELDS(ScenarioVerdict, faults, cards)

enum class PartForm : std::uint8_t { boolean, integer, number, string, words, list, map, record, choice };
DESPATCH_WORDS(PartForm, boolean, integer, number, string, words, list, map, record, choice)

// One place in the format of a scenario, as the checker sees it.
struct ScenarioPart {
  PartForm form = PartForm::string;
  std::string type;   // Of a record, a choice or an enumeration. An alternative of a choice goes by its kind.
  std::string field;  // Its name in the record that holds it.
  std::string unit;   // What an id or a map's keys name, or a quantity counts.
  bool optional = false;
  double least = 0;  // Of a number, or of the length of a list or a text.
  double most = 0;
  std::vector<std::string> words;
  std::vector<int> parts;  // Its fields, its item or its alternatives, by their places in the list.
};
DESPATCH_FIELDS(ScenarioPart, form, type, field, unit, optional, least, most, words, parts)

struct ScenarioFormat {
  std::vector<ScenarioPart> parts;  // The last is the whole scenario.
};
DESPATCH_FIELDS(ScenarioFormat, parts)

// A trial's campaigns are numbered from 1, and the same number always plays the same way.
struct Trial {
  std::string file;
  int months = 0;
  int first = 0;
  int last = 0;
};
DESPATCH_FIELDS(Trial, file, months, first, last)

// Of as many campaigns, from `first` on, as there was time for.
struct TrialTotals {
  int campaigns = 0;
  int months = 0;
  int battles = 0;
  int wars = 0;
  int imperial_wins = 0;
  int native_wins = 0;
  int bankruptcies = 0;
  int empires_lost = 0;
  std::map<PostId, int> winners;
};
DESPATCH_FIELDS(TrialTotals, campaigns, months, battles, wars, imperial_wins, native_wins, bankruptcies, empires_lost,
                winners)

}  // namespace despatch::lobby
