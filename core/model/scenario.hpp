#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/model/about.hpp"
#include "core/model/bot_characters.hpp"
#include "core/model/effects.hpp"
#include "core/model/map.hpp"
#include "core/model/month.hpp"
#include "core/model/opening.hpp"
#include "core/model/rule_tables.hpp"
#include "core/model/scoring.hpp"
#include "core/model/tactics.hpp"
#include "core/model/vocabulary.hpp"

namespace despatch {

inline constexpr int scenario_format = 1;

// Imperial figures, counted as §6.3 counts them.
struct Presence {
  Figures regular;
  Figures auxiliary;
};
DESPATCH_FIELDS(Presence, regular, auxiliary)

struct Norms {
  static constexpr bool sparse = true;

  Presence minimum;
  bool either_minimum = false;  // The chart's "and/or".
  Presence maximum;
};
DESPATCH_FIELDS(Norms, minimum, either_minimum, maximum)

// A land with a political level, an envoy and a side that may rise.
struct Area {
  static constexpr bool sparse = true;

  AreaId id;
  std::string name;
  SideId side;
  TheatreId theatre;
  BoxId capital;
  bool independent = false;
  Norms norms;
  int independence = 0;
  int domination = 0;
  bool no_railways = false;
  std::optional<int> shortest_war;  // Nobody wins an outbreak before the end of this month of it.
};
DESPATCH_FIELDS(Area, id, name, side, theatre, capital, independent, norms, independence, domination, no_railways,
                shortest_war)

struct Side {
  static constexpr bool sparse = true;

  SideId id;
  std::string name;                     // A plural: "Dervishes".
  std::string adjective;                // "Dervish".
  std::vector<Strength> mobilisation;   // Cadres by die (§7.2). Empty where a rising is a revolt of auxiliaries.
  std::vector<Strength> reinforcement;  // By die (§7.5).
  std::vector<RegionId> abroad;         // Where it may march outside its own area.
  std::optional<Figures> figures_per_gun;
  StyleId fights_as;
  std::vector<NationalityId> defectors;  // The auxiliaries in its area who go over to it when it rises (§7.1).
  std::vector<int> multiples;            // Of the cadre, by die. The die itself when empty (§7.2).
  std::optional<Figures> most_figures;   // Levies stop when its army is so large.
};
DESPATCH_FIELDS(Side, id, name, adjective, mobilisation, reinforcement, abroad, figures_per_gun, fights_as, defectors,
                multiples, most_figures)

inline int multiple_for(const Side& side, int die) { return side.multiples.empty() ? die : side.multiples.at(die - 1); }
inline std::pair<int, int> range_of_multiples(const Side& side) {
  return side.multiples.empty() ? std::pair{1, 6}
                                : std::pair{std::ranges::min(side.multiples), std::ranges::max(side.multiples)};
}

struct Arm {
  static constexpr bool sparse = true;

  ArmId id;
  std::string name;  // As it reads after a number: "infantry".
  Figures unit_figures;
  Pounds replacement;
  bool mounted = false;  // It catches horse sickness, and counts double aboard a gunboat.
};
DESPATCH_FIELDS(Arm, id, name, unit_figures, replacement, mounted)

struct Nationality {
  static constexpr bool sparse = true;

  NationalityId id;
  std::string name;  // An adjective: "Egyptian".
  bool auxiliary = false;
  BoxId depot;  // Where its units are raised and disbanded (§10.1).
  std::optional<Figures> figures_per_gun;
  bool machine_gun = false;  // A force with any of its troops may exchange a gun for one (§11.2).
  StyleId fights_as;
  bool ally = false;  // It joins only an expedition, and cannot be raised.
};
DESPATCH_FIELDS(Nationality, id, name, auxiliary, depot, figures_per_gun, machine_gun, fights_as, ally)

// A line of the expense sheet that is paid for each unit each month.
struct Upkeep {
  UpkeepId id;
  std::string name;
  Pounds price;
};
DESPATCH_FIELDS(Upkeep, id, name, price)

// A kind of Imperial unit.
struct Troop {
  TroopId id;
  std::string name;  // "Egyptian cavalry".
  NationalityId nationality;
  ArmId arm;
  UpkeepId upkeep;
  std::vector<std::string> names;  // Of its regiments, in the order in which they are raised.
};
DESPATCH_FIELDS(Troop, id, name, nationality, arm, upkeep, names)

// A kind of gunboat (§10.3). On the map it is a unit with no figures.
struct Vessel {
  TroopId id;
  std::string name;
  Pounds price;
  Figures capacity;
  int guns = 0;
  std::vector<std::string> names;
};
DESPATCH_FIELDS(Vessel, id, name, price, capacity, guns, names)

// The holder of a `native` post only leads natives: he has no vote and no commission.
enum class Rank : std::uint8_t { premier, general, auxiliary, native };
DESPATCH_WORDS(Rank, premier, general, auxiliary, native)

struct Post {
  static constexpr bool sparse = true;

  PostId id;
  std::string title;
  Rank rank = Rank::general;
  std::optional<TheatreId> theatre;
  std::vector<NationalityId> nationalities;  // The troops that an auxiliary officer moves.
  std::vector<SideId> sides;                 // The natives that its holder leads.
  std::optional<std::string> briefing;
  std::optional<int> points_percent;  // Scales what its holder scores.
};
DESPATCH_FIELDS(Post, id, title, rank, theatre, nationalities, sides, briefing, points_percent)

struct Card {
  static constexpr bool sparse = true;

  CardId id;
  std::string title;
  std::string text;
  std::map<AreaId, int> modifiers;
  std::optional<Pounds> payment;
  std::vector<Effect> effects;
  bool once = false;
  std::optional<Month> on;  // Its month or, with `when`, the first in which it may fall.
  std::vector<Condition> when;
  std::optional<Month> until;  // With `when`, the last.
};
DESPATCH_FIELDS(Card, id, title, text, modifiers, payment, effects, once, on, when, until)

// The others wait for their date or condition, and fall once.
inline bool is_in_the_deck(const Card& card) { return !card.on && card.when.empty(); }
inline bool is_shuffled_back(const Card& card) { return is_in_the_deck(card) && !card.once; }
// Whether the dates of a card outside the deck let it fall in a month.
inline bool is_in_season(const Card& card, Month month) {
  if (card.when.empty()) return card.on == month;
  return month >= card.on.value_or(month) && month <= card.until.value_or(month);
}

struct Garrison {
  BoxId box;
  TroopId troop;
  int units = 0;
};
DESPATCH_FIELDS(Garrison, box, troop, units)

// The war with which a practice campaign opens, and its length.
struct Practice {
  AreaId war;
  int months = 0;
};
DESPATCH_FIELDS(Practice, war, months)

struct Scenario {
  int format = scenario_format;
  std::string name;
  Month start;
  BoxId home;  // The fleet's home port, from which envoys sail.
  Vocabulary words;
  std::optional<Practice> practice;
  std::optional<Opening> opening;
  Tables tables;
  Prices prices;
  Tactics tactics;
  std::vector<Area> areas;  // In the order in which their politics are rolled.
  std::vector<Side> sides;
  std::vector<Arm> arms;
  std::vector<Nationality> nationalities;
  std::vector<Upkeep> upkeep;
  std::vector<Troop> troops;
  std::vector<Vessel> vessels;
  std::vector<Post> posts;
  std::vector<Card> cards;
  std::vector<Garrison> deployment;
  Map map;
  std::optional<std::vector<BotCharacter>> bots;  // In the order of the seats.
  std::optional<About> about;
  std::optional<Scoring> scoring;
};
DESPATCH_FIELDS(Scenario, format, name, start, home, words, practice, opening, tables, prices, tactics, areas, sides,
                arms, nationalities, upkeep, troops, vessels, posts, cards, deployment, map, bots, about, scoring)

}  // namespace despatch
