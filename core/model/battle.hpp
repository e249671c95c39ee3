#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/fields.hpp"
#include "core/model/measures.hpp"
#include "core/model/names.hpp"
#include "core/model/online_battle.hpp"
#include "core/model/quantities.hpp"
#include "core/model/tabletop.hpp"

namespace despatch {

// Natives form units only for the day (§11.1), so their losses go by arm.
struct UnitLosses {
  UnitId unit;
  Casualties losses;
};
DESPATCH_FIELDS(UnitLosses, unit, losses)

struct BattleResult {
  static constexpr bool sparse = true;

  Victor victor = Victor::draw;
  bool surrender = false;  // What is left of the loser is taken prisoner.
  std::vector<UnitLosses> imperial_losses;
  std::map<ArmId, Casualties> native_losses;
  std::optional<int> guns_taken;  // By the victor: Imperial guns, or those that the natives had captured.
  std::set<UnitId> boats_lost;
};
DESPATCH_FIELDS(BattleResult, victor, surrender, imperial_losses, native_losses, guns_taken, boats_lost)

struct Report {
  SeatId reported_by;
  BattleResult result;
  std::set<Party> agreed;
  std::optional<std::string> author;
};
DESPATCH_FIELDS(Report, reported_by, result, agreed, author)

struct Dispute {
  SeatId seat;
  std::optional<std::string> reason;
  std::optional<std::string> author;
};
DESPATCH_FIELDS(Dispute, seat, reason, author)

struct Combatant {
  UnitId unit;
  TroopId troop;
  Figures figures;
  std::string name;  // As it was when the battle began. `evolve` fills it in.
};
DESPATCH_FIELDS(Combatant, unit, troop, figures, name)

// All that is public about a battle before it is fought.
struct Engagement {
  AreaId area;  // Whose war it belongs to.
  BoxId box;
  Party attacker = Party::imperial;
  std::optional<Party> garrison;  // The defender, if any of his men are inside a city or fort.
  std::vector<Combatant> imperial;
  int imperial_guns = 0;
  Strength natives;
  int native_guns = 0;
  std::vector<SeatId> imperial_commanders;  // Stored without their deputies, who come and go.
  std::vector<SeatId> native_commanders;
  int captured_guns = 0;  // Among `native_guns`.
  std::vector<Combatant> gunboats;
  int gunboat_guns = 0;  // Besides `imperial_guns`.
  std::optional<FortSize> fort;
  int outposts = 0;              // On the field (§11.3).
  bool expedition = false;       // A card's assault on a port, which counts for no war.
  std::optional<Party> sallied;  // Who holds the city or fort, but fights outside it.
  // Those of a garrison's side who stand outside its walls.
  std::set<UnitId> units_outside;
  Strength natives_outside;
  std::vector<Banner> banners;  // Of the native forces that have names, in an order that tells nothing.
};
DESPATCH_FIELDS(Engagement, area, box, attacker, garrison, imperial, imperial_guns, natives, native_guns,
                imperial_commanders, native_commanders, captured_guns, gunboats, gunboat_guns, fort, outposts,
                expedition, sallied, units_outside, natives_outside, banners)

enum class BattleStatus : std::uint8_t { unfought, reported, disputed, decided };
DESPATCH_WORDS(BattleStatus, unfought, reported, disputed, decided)

struct Battle {
  BattleId id;
  Engagement engagement;
  std::vector<ForceId> forces;
  BattleStatus status = BattleStatus::unfought;
  std::optional<Plan> imperial_plan;
  std::optional<Plan> native_plan;
  std::optional<Report> report;
  std::optional<BattleResult> result;
  bool merge_short_units = false;  // The Imperial commander's choice (§11.5).
  std::optional<Tabletop> table;   // From the opening of its companion until it is decided.
  std::vector<SeatId> reporters;   // One for each report that has been made.
  std::optional<Dispute> dispute;  // These two are of the present report.
  bool dispute_withdrawn = false;
  std::set<Party> plans_set_aside;  // They serve if time runs out, but agree to no quick battle until sent again.
  std::optional<OnlineOffer> online_offer;
  std::optional<OnlineBattle> online;  // From the two sides' agreement until it is decided.
  bool has_replay = false;             // It is in the event that decided the battle.

  [[nodiscard]] const std::optional<Plan>& plan(Party party) const {
    return party == Party::imperial ? imperial_plan : native_plan;
  }
  [[nodiscard]] bool has_plan_in(Party party) const { return plan(party) && !plans_set_aside.contains(party); }
};
DESPATCH_FIELDS(Battle, id, engagement, forces, status, imperial_plan, native_plan, report, result, merge_short_units,
                table, reporters, dispute, dispute_withdrawn, plans_set_aside, online_offer, online, has_replay)

}  // namespace despatch
