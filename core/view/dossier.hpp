#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/model/events.hpp"

namespace despatch::view {

// How many figures a side can have in all.
struct Range {
  Figures least;
  Figures most;
};
DESPATCH_FIELDS(Range, least, most)

// A public fact, and the range once it is known.
struct Deduction {
  Month month;
  std::string text;
  Range range;
};
DESPATCH_FIELDS(Deduction, month, text, range)

// All that the House has learnt of one area's natives. Each list runs from the oldest.
struct Dossier {
  AreaId area;
  std::optional<Range> range;         // While they are in arms.
  std::vector<Deduction> deductions;  // Of the latest outbreak.
  std::vector<Enquiry> enquiries;
  std::vector<Sighting> sightings;
};
DESPATCH_FIELDS(Dossier, area, range, deductions, enquiries, sightings)

// A dossier in the making.
struct DossierNotes {
  Dossier dossier;
  bool ever_beaten = false;
  std::optional<Month> last_attrition;
};
DESPATCH_FIELDS(DossierNotes, dossier, ever_beaten, last_attrition)

// Keeps a dossier. Of a secret event he notes at most that it happened, and only where the rules say that it must.
class DossierBuilder {
 public:
  explicit DossierBuilder(AreaId area) : dossier_{area} {}
  explicit DossierBuilder(DossierNotes notes)
      : dossier_(std::move(notes.dossier)), ever_beaten_(notes.ever_beaten), last_attrition_(notes.last_attrition) {}

  void see(const Campaign& before, const Event& event);
  [[nodiscard]] const Dossier& dossier() const { return dossier_; }
  [[nodiscard]] DossierNotes notes() const { return {dossier_, ever_beaten_, last_attrition_}; }
  // Hands over the sightings, and the questions before the first that is still owed an answer. No event can change
  // them.
  Dossier take_settled(const Campaign& campaign);

 private:
  void open_with(const World& world, const Opening& opening);
  void see_in_arms(const Campaign& before, const Event& event);
  void allow_for_levy(const Campaign& before);
  void allow_for_attrition(const Campaign& before);
  void allow_for_sickness(const Campaign& before, CardId card);
  void allow_for_loss(const Campaign& before, int percent, std::string text);
  void hear_answer(const Campaign& before, const Enquiry& enquiry);
  void count_engaged(const Campaign& before, const Engagement& engagement);
  void count_fallen(const Campaign& before, const Engagement& engagement, const BattleResult& result);
  void deduce(const Campaign& before, std::string text, Range range);

  Dossier dossier_;
  bool ever_beaten_ = false;
  std::optional<Month> last_attrition_;
};

}  // namespace despatch::view
