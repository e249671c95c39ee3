#include "core/model/campaign.hpp"

#include <algorithm>
#include <stdexcept>

namespace despatch {

Campaign::Campaign() = default;
Campaign::Campaign(const Campaign& other) = default;
Campaign::Campaign(Campaign&& other) noexcept = default;
Campaign& Campaign::operator=(const Campaign& other) { return *this = Campaign{other}; }
Campaign& Campaign::operator=(Campaign&& other) noexcept = default;
Campaign::~Campaign() = default;

std::vector<AreaId> Campaign::areas_in_arms() const {
  std::vector<AreaId> areas;
  for (const auto& [area, province] : provinces) {
    if (province.outbreak) areas.push_back(area);
  }
  std::ranges::sort(areas, {}, [&](AreaId area) { return world().as_set(area); });
  return areas;
}

const Member* Campaign::find_member(SeatId seat) const {
  const auto found = std::ranges::find(members, seat, &Member::seat);
  return found == members.end() ? nullptr : &*found;
}

const Member& Campaign::member(SeatId seat) const {
  const Member* const found = find_member(seat);
  if (found == nullptr) throw std::out_of_range("no member has that seat");
  return *found;
}

OpeningMember Campaign::opening_of(SeatId seat) const {
  const auto place = static_cast<std::size_t>(&member(seat) - members.data());
  return outset && place < outset->opening.members.size() ? outset->opening.members[place] : OpeningMember{};
}

std::string Campaign::name(SeatId seat) const {
  if (const auto named = club.names.find(seat); named != club.names.end()) return named->second;
  if (seat == organisers_chair) return "The organiser";
  if (seat == umpires_chair) return "The umpire";
  const Member& unnamed = member(seat);
  if (unnamed.post) return world().post(*unnamed.post).title;
  return "Seat " + std::to_string(&unnamed - members.data() + 1);
}

std::optional<std::string> Campaign::general_of(SeatId seat) const {
  const auto named = club.generals.find(seat);
  return named == club.generals.end() ? std::nullopt : std::optional{named->second};
}

BotCharacter Campaign::bot_in(SeatId seat) const {
  return bot_character(scenario().bots, std::ranges::find(members, seat, &Member::seat) - members.begin());
}

std::optional<SeatId> Campaign::deputy_of(SeatId seat) const {
  const auto away = club.absences.find(seat);
  if (away == club.absences.end() || !away->second.deputy || !is_person(*away->second.deputy)) return {};
  return club.outlived_deputies.contains(seat) ? std::nullopt : away->second.deputy;
}

std::optional<SeatId> Campaign::holder_of_vote(SeatId seat) const {
  if (const std::optional<SeatId> deputy = deputy_of(seat)) return deputy;
  const auto given = club.proxies.find(seat);
  return given == club.proxies.end() || club.outlived_proxies.contains(seat) ? std::nullopt
                                                                             : std::optional{given->second};
}

bool Campaign::has_umpire() const {
  const auto seated = club.names.find(umpires_chair);
  if (seated == club.names.end() || seated->second != club.umpire) return false;
  // One who has since taken a seat is a player.
  return std::ranges::none_of(club.names, [&](const auto& each) {
    return each.first != umpires_chair && each.second == club.umpire && !club.bots.contains(each.first);
  });
}

}  // namespace despatch
