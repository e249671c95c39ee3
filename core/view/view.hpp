#pragma once

#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/campaign.hpp"
#include "core/model/commands.hpp"
#include "core/model/shared.hpp"
#include "core/view/battles/battle_papers.hpp"
#include "core/view/battles/field_papers.hpp"
#include "core/view/cards_view.hpp"
#include "core/view/club_view.hpp"
#include "core/view/prospects.hpp"
#include "core/view/sections.hpp"
#include "core/view/set_up_view.hpp"
#include "core/view/ways_to_score.hpp"

// All that one seat may know. `sides`, `commands`, `ballot`, `standing_orders`, `talk`, `umpire`, `fields`, `set_up`
// and a battle's `my_plan` hold only the viewer's own secrets, and nothing else has a field in which a secret could
// sit.
namespace despatch::view {

struct Calendar {
  Month month;
  std::string month_name;
  Month last_month;
  Window window = Window::election;
  WindowId window_id;
  std::vector<SeatId> waiting_on;
  std::set<SeatId> calling_time;
  std::optional<CardId> card;             // The first of those in `cards`.
  std::vector<std::string> card_effects;  // In words.
  std::vector<SeatId> held_up_by;         // As `waiting_on`, but for a disputed battle those who must settle it.
  Month first_month;
};
DESPATCH_FIELDS(Calendar, month, month_name, last_month, window, window_id, waiting_on, calling_time, card,
                card_effects, held_up_by, first_month)

struct Seat {
  SeatId seat;
  std::string name;
  std::optional<PostId> post;
  std::vector<Office> offices;
  std::vector<SideId> sides;
  std::optional<Commission> commission;
  int votes = 0;
  int points = 0;
  bool bot = false;
  bool stand_in = false;  // A bot in a place that the club cannot fill.
  std::optional<PostId> serves;
  std::optional<std::vector<SideId>> due_sides;
  std::optional<SeatId> proxy;             // Whose vote his follows.
  std::optional<Absence> away;             // He then counts as a `bot`.
  std::optional<std::string> general;      // The name under which he takes the field.
  std::optional<Temperament> temperament;  // Of a bot in its own seat.
};
DESPATCH_FIELDS(Seat, seat, name, post, offices, sides, commission, votes, points, bot, stand_in, serves, due_sides,
                proxy, away, general, temperament)

struct Rising {
  Month began;
  Attacks attacks = Attacks::none;
  int independence = 0;
  int domination = 0;
  std::optional<Party> capital;
  std::vector<SeatId> imperial_commanders;  // The one in command comes first.
  std::vector<SeatId> native_commanders;
  std::vector<BoxId> garrisons;  // The cities and forts that the natives hold.
  std::vector<BoxId> counters;   // Where they stand, when the fog setting shows it.
  std::vector<Sighting> sightings;
  std::map<SeatId, int> spies_granted;
};
DESPATCH_FIELDS(Rising, began, attacks, independence, domination, capital, imperial_commanders, native_commanders,
                garrisons, counters, sightings, spies_granted)

struct Politics {
  AreaId area;
  int level = 0;
  std::string status;
  bool independent = false;
  bool forcing = false;
  std::optional<Month> envoy_due;
  Presence presence;
  std::optional<Shared<PoliticalRoll>> last_roll;
  std::vector<Modifier> next_modifiers;  // As things stand, before next month's card.
  std::optional<Rising> rising;
  std::optional<Pounds> ransom;  // While the envoy is a captive.
  bool annexed = false;
};
DESPATCH_FIELDS(Politics, area, level, status, independent, forcing, envoy_due, presence, last_roll, next_modifiers,
                rising, ransom, annexed)

struct ImperialUnit {
  UnitId id;
  TroopId troop;
  Figures figures;
  Position position;
  bool inside = false;
  std::optional<Destination> march;
  std::optional<Duty> duty;
  std::string name;
  std::optional<ServiceRecord> service;
  std::optional<TheatreId> theatre;  // Whose general's troops these are.
};
DESPATCH_FIELDS(ImperialUnit, id, troop, figures, position, inside, march, duty, name, service, theatre)

struct Empire {
  std::vector<ImperialUnit> units;
  Fleet fleet;
  Structures structures;
  std::optional<Call> call;
  std::optional<Siege> siege;
  std::set<CardId> played_out;  // A sea lane that names one of these is open.
};
DESPATCH_FIELDS(Empire, units, fleet, structures, call, siege, played_out)

struct Accounts {
  Pounds budget;
  ExpenseSheet estimate;  // This month's sheet if nothing more changed.
  std::optional<ExpenseSheet> last_sheet;
  std::vector<MonthTotal> months;  // Those that the `sheet` query can show.
  std::optional<Loan> loan;
  Pounds credit;   // What could still be borrowed.
  Pounds revenue;  // Added to the budget each January.
  Pounds cash;     // In hand now.
};
DESPATCH_FIELDS(Accounts, budget, estimate, last_sheet, months, loan, credit, revenue, cash)

// A way in which a battle can end, and what a report of it may then hold.
struct BattleEnd {
  Victor victor = Victor::draw;
  bool surrender = false;
  std::optional<Party> carries_off;  // The side that loses whatever wounded it does not carry off.
  int most_guns = 0;
};
DESPATCH_FIELDS(BattleEnd, victor, surrender, carries_off, most_guns)

struct Fight {
  BattleId id;
  BattleStatus status = BattleStatus::unfought;
  Engagement engagement;
  std::set<Party> plans_in;
  std::optional<Plan> my_plan;
  std::optional<Report> report;
  std::optional<Dispute> dispute;
  std::optional<BattleResult> result;
  std::optional<bool> merge_short_units;  // For the Imperial side.
  std::optional<Party> my_party;
  std::vector<BattleEnd> ends;
  std::optional<Party> online_offer;  // Who has offered to fight online.
  bool online = false;                // It is in `fields`.
  bool replay = false;
};
DESPATCH_FIELDS(Fight, id, status, engagement, plans_in, my_plan, report, dispute, result, merge_short_units, my_party,
                ends, online_offer, online, replay)

// A side in arms that the viewer leads. Once the campaign has ended, every side in arms.
struct NativeSide {
  AreaId area;
  Army army;
  OrderSheet sheet;
  std::vector<std::string> wording;  // A line for each order.
  Army planned;                      // After the sheet's orders.
  std::set<BoxId> attacks;
};
DESPATCH_FIELDS(NativeSide, area, army, sheet, wording, planned, attacks)

// An area in arms where the viewer commands Imperial troops.
struct FieldCommand {
  AreaId area;
  std::vector<FieldOrder> orders;
  std::set<BoxId> searches;
};
DESPATCH_FIELDS(FieldCommand, area, orders, searches)

// What a form may put in its suggestion's place. A list that does not apply is empty.
struct Choices {
  std::vector<AreaId> areas;
  std::vector<BoxId> boxes;
  std::vector<PostId> posts;
  std::vector<SeatId> seats;
  std::vector<TroopId> troops;
  std::vector<UnitId> units;
  std::optional<int> most;
  std::vector<RegionId> regions;
  std::vector<Railway> railways;
  std::vector<Tactic> tactics;
  std::optional<std::vector<CardId>> cards;
};
DESPATCH_FIELDS(Choices, areas, boxes, posts, seats, troops, units, most, regions, railways, tactics, cards)

// A kind of measure that a motion may hold now.
struct Offer {
  std::string label;
  Measure suggestion;
  Choices choices;
};
DESPATCH_FIELDS(Offer, label, suggestion, choices)
using Offers = std::vector<Shared<Offer>>;

// On the wire it also has the `kind` of its suggestion.
struct Action {
  std::string label;
  bool awaited = false;
  Command suggestion;
  std::optional<Choices> choices;
  std::optional<Offers> offers;
  bool to_do = false;  // A person should be prompted to it.
};
DESPATCH_FIELDS(Action, label, awaited, suggestion, choices, offers, to_do)

struct CampaignEnd {
  Ending ending = Ending::term_served;
  std::vector<SeatId> winners;
  bool by_vote = false;  // The club ended it early.
};
DESPATCH_FIELDS(CampaignEnd, ending, winners, by_vote)

struct Seed {
  std::string hash;
  std::optional<std::string> revealed;  // When the campaign has ended.
};
DESPATCH_FIELDS(Seed, hash, revealed)

// Each field is one section of the protocol.
struct View {
  SeatId me;
  std::optional<SeatId> organiser;
  Settings settings;
  Seed seed;
  Calendar calendar;
  std::vector<Seat> members;
  std::optional<Ballot> ballot;
  std::vector<Politics> politics;
  Empire empire;
  std::vector<Motion> motions;
  std::vector<Enquiry> spies;
  std::vector<Fight> battles;
  std::vector<Companion> tables;  // The open ones in which the viewer may make entries.
  std::vector<Field> fields;      // The battles that are being fought online.
  Accounts accounts;
  Cards cards;
  std::vector<WayToScore> scoring;
  std::vector<NativeSide> sides;
  std::vector<FieldCommand> commands;
  std::optional<CampaignEnd> outcome;
  Clock clock;
  std::vector<Conversation> talk;
  std::vector<StandingOrder> standing_orders;
  Affairs affairs;
  std::optional<UmpiresPapers> umpire;
  SetUp set_up;
  std::vector<Action> actions;
};
DESPATCH_FIELDS(View, me, organiser, settings, seed, calendar, members, ballot, politics, empire, motions, spies,
                battles, tables, fields, accounts, cards, scoring, sides, commands, outcome, clock, talk,
                standing_orders, affairs, umpire, set_up, actions)

// It does not compile for a field of View that has no Section.
template <template <class...> class List, class... Word>
consteval Section section_named(std::string_view name, List<Word...> /*words*/) {
  std::optional<Section> found;
  ((found = name == Word::name ? Word::value : found), ...);
  return found.value();
}

// Calls `visit` with the description of each field of View, and its section.
template <class Visit>
void each_section(Visit visit) {
  using Fields = boost::describe::describe_members<View, boost::describe::mod_public>;
  boost::mp11::mp_for_each<Fields>([&]<class Field>(Field field) {
    constexpr Section section = section_named(Field::name, boost::describe::describe_enumerators<Section>{});
    static_assert(public_sections.has(section) != own_sections.has(section),
                  "Put the section in public_sections or in own_sections");
    visit(field, section);
  });
}

}  // namespace despatch::view
