#include "core/model/replay.hpp"

#include <map>
#include <utility>

namespace despatch {
namespace {

// Those who have joined since keep their seats, as they were given them: a post or points won since then are undone.
void restore(Campaign& campaign, Game then, const std::map<SeatId, Member>& admitted) {
  for (const Member& now : campaign.members) {
    const auto was = std::ranges::find(then.members, now.seat, &Member::seat);
    if (was == then.members.end()) {
      then.members.push_back(admitted.at(now.seat));
    } else {
      was->stand_in = now.stand_in;
    }
  }
  static_cast<Game&>(campaign) = std::move(then);
}

}  // namespace

bool holds_a_rewind(std::span<const Event> events) { return holds<event::Rewound>(events); }

void replay(Campaign& campaign, std::span<const Event> events,
            const std::function<void(const Campaign&, const Event&)>& observer) {
  std::map<WindowId, std::optional<Game>> wanted;
  for (const Event& event : events) {
    if (const auto* rewound = get_if<event::Rewound>(&event)) wanted.try_emplace(rewound->to.id);
  }
  std::map<SeatId, Member> admitted;
  for (const Event& event : events) {
    if (observer) observer(campaign, event);
    if (const auto* late = get_if<event::MemberAdmitted>(&event)) admitted[late->member.seat] = late->member;
    if (const auto* rewound = get_if<event::Rewound>(&event))
      restore(campaign, wanted.at(rewound->to.id).value(), admitted);
    evolve(campaign, event);
    const auto opened = wanted.find(campaign.club.window);
    if (opened != wanted.end() && !opened->second) opened->second = static_cast<const Game&>(campaign);
  }
}

}  // namespace despatch
