#pragma once

#include <optional>
#include <vector>

#include "core/model/campaign.hpp"

// Who holds what post, and who commands where (§3.5).
namespace despatch::rules {

// His own post, or the one under which he serves. Null if he has neither.
const Post* post_or_chief(const Campaign& campaign, SeatId seat);
bool is_native_only(const Campaign& campaign, SeatId seat);
bool holds_rank(const Campaign& campaign, SeatId seat, Rank rank);
std::optional<SeatId> prime_minister(const Campaign& campaign);
// The Prime Minister, or his deputy while he is away.
bool acts_as_premier(const Campaign& campaign, SeatId seat);
std::vector<SeatId> all_seats(const Campaign& campaign);
// All but the stand-ins.
std::vector<SeatId> the_club(const Campaign& campaign);
// All of those but the members who only lead natives.
std::vector<SeatId> the_house(const Campaign& campaign);
bool has_vote(const Campaign& campaign, SeatId seat);

bool leads(const Campaign& campaign, SeatId seat, AreaId area);
std::vector<SeatId> native_commanders(const Campaign& campaign, AreaId area);

// Nobody faces himself: he neither leads the area's natives, nor a side in arms that shares their ground. And the Prime
// Minister takes the field only if he is the whole House, when he commands alone.
bool may_command(const Campaign& campaign, SeatId seat, AreaId area);

// The officers who serve against an area's natives, with the one in command first. `also` counts the troops in one more
// box, for a battle abroad.
std::vector<SeatId> imperial_officers(const Campaign& campaign, AreaId area, std::optional<BoxId> also = {});
// Puts each deputy who may command there before the absent officer for whom he acts.
std::vector<SeatId> with_deputies(const Campaign& campaign, AreaId area, std::vector<SeatId> officers);
// The officers, with their deputies.
std::vector<SeatId> imperial_commanders(const Campaign& campaign, AreaId area, std::optional<BoxId> also = {});

// Whether a unit is of the theatre of a general or his subordinate, or of an auxiliary officer's nationality.
bool belongs_to_post(const Campaign& campaign, SeatId officer, const Unit& unit);

// The units that belong to an officer's post, or to one for which he is the deputy.
class OwnTroops {
 public:
  OwnTroops(const Campaign& campaign, SeatId officer);
  [[nodiscard]] bool include(const Unit& unit) const;

 private:
  const World* world_;
  std::vector<const Post*> posts_;
};

}  // namespace despatch::rules
