#pragma once

#include <cstdint>

#include "core/model/measures.hpp"

// What is true of every measure of one kind. A kind that has no row here does not compile.
namespace despatch::rules {

enum class TakesEffect : std::uint8_t {
  never,
  when_carried,     // By its `enact`.
  after_marches,    // By its `carry_out`, when the sitting closes.
  after_the_month,  // The month's end looks for it among the works.
};

struct MeasureKind {
  TakesEffect takes_effect;
  bool is_about_money;  // So the Chancellor may table it.
};

template <class Kind>
consteval MeasureKind kind_of_measure() = delete;

#define DESPATCH_MEASURE(Kind, when, about_money)          \
  template <>                                              \
  consteval MeasureKind kind_of_measure<measure::Kind>() { \
    return {TakesEffect::when, about_money};               \
  }

DESPATCH_MEASURE(Resolution, never, false)
DESPATCH_MEASURE(March, when_carried, false)
DESPATCH_MEASURE(MoveFleet, when_carried, false)
DESPATCH_MEASURE(Raise, after_marches, true)
DESPATCH_MEASURE(Disband, after_marches, true)
DESPATCH_MEASURE(Bribe, when_carried, true)
DESPATCH_MEASURE(Spy, when_carried, true)
DESPATCH_MEASURE(GrantSpies, when_carried, true)
DESPATCH_MEASURE(ForceIssue, when_carried, false)
DESPATCH_MEASURE(DropIssue, when_carried, false)
DESPATCH_MEASURE(BuildFort, after_marches, true)
DESPATCH_MEASURE(BuildOutposts, after_marches, true)
DESPATCH_MEASURE(BuildRailway, after_marches, true)
DESPATCH_MEASURE(Borrow, when_carried, true)
DESPATCH_MEASURE(Repay, when_carried, true)
DESPATCH_MEASURE(Ransom, when_carried, true)
DESPATCH_MEASURE(Detach, when_carried, false)
DESPATCH_MEASURE(Annex, when_carried, false)
DESPATCH_MEASURE(NoConfidence, after_marches, false)
DESPATCH_MEASURE(Resign, after_marches, false)
DESPATCH_MEASURE(EndCampaign, after_the_month, false)

#undef DESPATCH_MEASURE

}  // namespace despatch::rules
