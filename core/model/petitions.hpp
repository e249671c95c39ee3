#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/model/house.hpp"

// The public facts that an organiser can put right.
namespace despatch::correction {

// Added to this month's account; less than nought takes away.
struct Money {
  Pounds sum;
};
DESPATCH_FIELDS(Money, sum)

struct SetUnit {
  UnitId unit;
  std::optional<Figures> figures;
  std::optional<BoxId> box;
};
DESPATCH_FIELDS(SetUnit, unit, figures, box)

struct AddUnit {
  TroopId troop;
  BoxId box;
};
DESPATCH_FIELDS(AddUnit, troop, box)

struct RemoveUnit {
  UnitId unit;
};
DESPATCH_FIELDS(RemoveUnit, unit)

// Of an area that is not in arms.
struct SetArea {
  AreaId area;
  int level = 0;
  bool independent = false;
};
DESPATCH_FIELDS(SetArea, area, level, independent)

struct SetTracks {
  AreaId area;
  int independence = 0;
  int domination = 0;
};
DESPATCH_FIELDS(SetTracks, area, independence, domination)

struct SetPoints {
  SeatId seat;
  int points = 0;
};
DESPATCH_FIELDS(SetPoints, seat, points)

}  // namespace despatch::correction

namespace despatch {

using Correction = std::variant<correction::Money, correction::SetUnit, correction::AddUnit, correction::RemoveUnit,
                                correction::SetArea, correction::SetTracks, correction::SetPoints>;

}  // namespace despatch

// What needs two-thirds of the club, in whatever window.
namespace despatch::request {

// To the start of that window.
struct Rewind {
  WindowId window;
};
DESPATCH_FIELDS(Rewind, window)

struct Correct {
  Correction correction;
};
DESPATCH_FIELDS(Correct, correction)

// By the name of his account. Without one, the umpire is dismissed.
struct NameUmpire {
  std::optional<std::string> name;
};
DESPATCH_FIELDS(NameUmpire, name)

// The one request that may be made of a campaign that has ended.
struct DeleteCampaign {};
DESPATCH_FIELDS(DeleteCampaign)

}  // namespace despatch::request

namespace despatch {

using Request = std::variant<request::Rewind, request::Correct, request::NameUmpire, request::DeleteCampaign>;
using PetitionId = Serial<struct PetitionTag>;

// It belongs to the club and not to the game, so that a rewind leaves it decided.
struct Petition {
  PetitionId id;
  SeatId mover;
  Request request;
  std::string wording;
  std::string reason;
  std::map<SeatId, Vote> votes;
  std::vector<std::string> disclosed;  // For a rewind, what everyone has learnt since that window opened.
  std::optional<std::string> author;
};
DESPATCH_FIELDS(Petition, id, mover, request, wording, reason, votes, disclosed, author)

}  // namespace despatch
