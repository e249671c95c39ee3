#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "core/bots/seat_context.hpp"

// What anybody can tell of a side in arms: from the scenario's tables, the dossier and the counters.
namespace despatch::bots {

// What a side musters on average in its first month and so many more.
double usual_figures(const World& world, AreaId area, int months);

// The same for a side in arms, allowing for its last battle.
double guessed_figures(const SeatContext& context, AreaId area, int months_ahead = 0);

// Where the side stands this month, and in what strength.
class Intelligence {
 public:
  Intelligence(const SeatContext& context, AreaId area);

  // The area's boxes where they may be, likeliest first.
  [[nodiscard]] const std::vector<BoxId>& suspects() const { return suspects_; }
  [[nodiscard]] bool is_certain(BoxId box) const { return certain_.contains(box); }
  // What to expect if they are there.
  [[nodiscard]] double figures_at(BoxId box) const;
  // The question that would tell most, of so many still to be put.
  [[nodiscard]] std::optional<Question> next_question(int questions_left) const;

 private:
  struct Bounds {
    double least = 0;
    double most = 0;
  };

  void hear(const Enquiry& enquiry);
  void follow_leads();
  [[nodiscard]] Bounds bounds_at(BoxId box) const;

  double figures_;
  std::vector<BoxId> suspects_;
  std::set<BoxId> certain_;
  std::vector<std::set<BoxId>> leads_;  // Somebody is in one box of each.
  std::map<BoxId, Bounds> counted_;
};

}  // namespace despatch::bots
