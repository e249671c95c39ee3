#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/campaign.hpp"

// Cards, money and Imperial forces.
namespace despatch::event {

struct DeckReshuffled {};
DESPATCH_FIELDS(DeckReshuffled)

struct CardDrawn {
  CardId card;
  CardSource source = CardSource::deck;
};
DESPATCH_FIELDS(CardDrawn, card, source)

struct CardPlayedOut {
  CardId card;
};
DESPATCH_FIELDS(CardPlayedOut, card)

// What a card did, where no other event says it.
struct CardTold {
  std::string text;
};
DESPATCH_FIELDS(CardTold, text)

struct CallSet {
  std::optional<Call> call;
};
DESPATCH_FIELDS(CallSet, call)

struct SiegeSet {
  std::optional<Siege> siege;
};
DESPATCH_FIELDS(SiegeSet, siege)

struct RevenueBegan {
  CardId card;
  Pounds sum;
};
DESPATCH_FIELDS(RevenueBegan, card, sum)

struct Received {
  Receipt receipt;
};
DESPATCH_FIELDS(Received, receipt)

struct LoanSet {
  std::optional<Loan> loan;
};
DESPATCH_FIELDS(LoanSet, loan)

struct BudgetSet {
  int die = 0;
  Pounds budget;
  Pounds balance;  // With which the year opens.
};
DESPATCH_FIELDS(BudgetSet, die, budget, balance)

// A negative count is a refund.
struct Charged {
  Charge charge;
};
DESPATCH_FIELDS(Charged, charge)

struct AccountsClosed {
  ExpenseSheet sheet;
};
DESPATCH_FIELDS(AccountsClosed, sheet)

struct UnitsRaised {
  std::vector<Unit> units;
};
DESPATCH_FIELDS(UnitsRaised, units)

enum class Fate : std::uint8_t { disbanded, destroyed, merged, defected, drowned, sickened, released };
DESPATCH_WORDS(Fate, disbanded, destroyed, merged, defected, drowned, sickened, released)

struct UnitsRemoved {
  std::set<UnitId> units;
  Fate fate = Fate::disbanded;
};
DESPATCH_FIELDS(UnitsRemoved, units, fate)

// With no destination the march is over.
struct MarchSet {
  std::set<UnitId> units;
  std::optional<Destination> destination;
};
DESPATCH_FIELDS(MarchSet, units, destination)

struct FieldOrdersSet {
  AreaId area;
  std::vector<FieldOrder> orders;
};
DESPATCH_FIELDS(FieldOrdersSet, area, orders)

struct SearchesOrdered {
  AreaId area;
  SeatId seat;
  std::set<BoxId> boxes;
  bool lapsed = false;  // The order that `seat` gave has ended, and not by his doing.
};
DESPATCH_FIELDS(SearchesOrdered, area, seat, boxes, lapsed)

struct UnitsMoved {
  std::set<UnitId> units;
  Position position;
  bool ordered_out = false;
};
DESPATCH_FIELDS(UnitsMoved, units, position, ordered_out)

struct DutySet {
  std::set<UnitId> units;
  std::optional<Duty> duty;
};
DESPATCH_FIELDS(DutySet, units, duty)

struct FortBuilt {
  BoxId box;
  FortSize size = FortSize::small;
};
DESPATCH_FIELDS(FortBuilt, box, size)

struct OutpostsBuilt {
  RegionId region;
  int count = 0;
};
DESPATCH_FIELDS(OutpostsBuilt, region, count)

struct RailwayBuilt {
  Railway railway;
};
DESPATCH_FIELDS(RailwayBuilt, railway)

struct UnitsPosted {
  std::set<UnitId> units;
  std::optional<TheatreId> theatre;
};
DESPATCH_FIELDS(UnitsPosted, units, theatre)

struct UnitStrengthSet {
  UnitId unit;
  Figures figures;
};
DESPATCH_FIELDS(UnitStrengthSet, unit, figures)

struct FleetSet {
  Fleet fleet;
};
DESPATCH_FIELDS(FleetSet, fleet)

}  // namespace despatch::event
