#pragma once

#include <map>

#include "core/model/events.hpp"
#include "core/view/sections.hpp"

namespace despatch::view {

// The sections that a step's events may have changed. An event that changes.cpp does not name changes them all.
class Changes {
 public:
  static Changes everything();

  void see(const Campaign& before, const Event& event);

  [[nodiscard]] SectionSet in_public() const { return for_all_ & public_sections; }
  [[nodiscard]] SectionSet of(SeatId viewer) const;
  // Whether the measures that could be moved may have changed.
  [[nodiscard]] bool in_offers() const { return offers_; }
  // Whether the `Sites`, or anybody's lasting actions, may have.
  [[nodiscard]] bool in_what_lasts() const { return lasting_; }

 private:
  class Reader;

  SectionSet for_all_;
  std::map<SeatId, SectionSet> for_some_;
  bool offers_ = false;
  bool lasting_ = false;
};

}  // namespace despatch::view
