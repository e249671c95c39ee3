#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/battle.hpp"
#include "core/model/imperial.hpp"
#include "core/model/measures.hpp"
#include "core/model/natives.hpp"
#include "core/model/rule_tables.hpp"
#include "core/model/shared.hpp"

namespace despatch {

// The rows of §6.2.
enum class Cause : std::uint8_t {
  previous_level,
  card,
  outside_norms,
  envoy_absent,
  troops_attacked,
  troops_defeated,
  issue_forced,
  fleet_in_port,
  rebels_defeated,
  bribed,
  annexed
};
DESPATCH_WORDS(Cause, previous_level, card, outside_norms, envoy_absent, troops_attacked, troops_defeated, issue_forced,
               fleet_in_port, rebels_defeated, bribed, annexed)

struct Modifier {
  Cause cause = Cause::previous_level;
  std::string reason;
  int add = 0;
};
DESPATCH_FIELDS(Modifier, cause, reason, add)

struct PoliticalRoll {
  Month month;
  int die = 0;
  std::vector<Modifier> modifiers;
  int total = 0;
  std::optional<int> at_least;  // By this month's card.
};
DESPATCH_FIELDS(PoliticalRoll, month, die, modifiers, total, at_least)

// A row of a success chart (§14) that earned dice.
struct Success {
  std::string reason;
  int dice = 0;
};
DESPATCH_FIELDS(Success, reason, dice)

// What a search, a battle or a garrison showed.
struct Sighting {
  BoxId box;
  Month month;
  bool present = false;
  std::optional<Strength> strength;            // Known only from a battle, and as it was when that began.
  std::optional<std::vector<Banner>> banners;  // Likewise.
};
DESPATCH_FIELDS(Sighting, box, month, present, strength, banners)

struct Enquiry {
  QuestionId id;
  AreaId area;
  Month month;
  SeatId asked_by;
  Question question;
  std::string wording;
  std::optional<bool> answer;
  bool refunded = false;
  std::optional<std::string> author;
};
DESPATCH_FIELDS(Enquiry, id, area, month, asked_by, question, wording, answer, refunded, author)

// An uprising or war, from the month it breaks out until it is settled or disperses.
struct Outbreak {
  Month began;
  int independence = 0;
  int domination = 0;
  std::optional<Party> capital;  // Who last occupied it.
  bool annexed_in_arms = false;  // The area was independent when it rose.
  std::map<BoxId, Sighting> sightings;
  std::map<SeatId, int> spies_granted;  // Questions left this month.

  // Known only to the side's commanders.
  Army army;
  OrderSheet sheet;
  std::set<BoxId> attacks;

  // Known only to the area's Imperial commanders.
  std::vector<FieldOrder> field_orders;
  std::set<BoxId> searches;
  std::optional<SeatId> searches_by;
  std::map<TroopId, Figures> defected;  // Public.
  std::optional<Month> capital_since;   // Public.
};
DESPATCH_FIELDS(Outbreak, began, independence, domination, capital, annexed_in_arms, sightings, spies_granted, army,
                sheet, attacks, field_orders, searches, searches_by, defected, capital_since)

// The state of one area.
struct Province {
  bool independent = false;
  int level = 0;
  Attacks attacks = Attacks::none;
  std::optional<Shared<PoliticalRoll>> last_roll;
  std::optional<Month> envoy_due;  // The month in which a dead envoy's successor lands.
  bool envoy_unmourned = false;    // He died since the last roll.
  bool forcing = false;            // The House has resolved to force the issue (§6.5).
  std::set<Cause> last_month;      // What happened that bears on this month's roll.
  std::set<Cause> this_month;
  std::optional<Outbreak> outbreak;
  std::optional<Pounds> ransom;   // While the envoy is a captive.
  std::optional<Month> annexed;   // Until it wins independence.
  std::optional<Pounds> revenue;  // Each year, while it is annexed.
  bool has_won_a_war = false;
  std::optional<Month> last_in_arms;  // Of the last outbreak that has ended.
};
DESPATCH_FIELDS(Province, independent, level, attacks, last_roll, envoy_due, envoy_unmourned, forcing, last_month,
                this_month, outbreak, ransom, annexed, revenue, has_won_a_war, last_in_arms)

}  // namespace despatch
