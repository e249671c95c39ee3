#include "server/games/matters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/describe/enum_to_string.hpp>

#include "core/text/words.hpp"
#include "core/view/log/matters.hpp"
#include "server/games/campaign_game.hpp"

namespace despatch::games {

Matters matters_of(const Game& game, const std::optional<std::string>& seat) {
  if (!seat) return {view::public_matters(as_campaign(game).campaign())};
  view::Matters matters = view::matters_of(as_campaign(game).campaign(), SeatId{*seat});
  return {std::move(matters.open), matters.waiting};
}

AwaitedPeople people_awaited(const Game& game) {
  const Campaign& campaign = as_campaign(game).campaign();
  AwaitedPeople people;
  std::vector<std::string> their_names;
  for (const SeatId seat : view::those_publicly_awaited(campaign)) {
    people.seats.emplace_back(seat.text());
    their_names.push_back(campaign.name(seat));
  }
  people.names = words::listed(their_names);
  return people;
}

std::variant<Step, Refused> vote_on_matter(const Game& game, std::string_view seat, std::string_view matter, Vote vote,
                                           const Now& now) {
  const Campaign& campaign = as_campaign(game).campaign();
  const auto motion = std::ranges::find(campaign.motions, matter,
                                        [&](const Motion& each) { return view::vote_matter(campaign, each.id); });
  if (motion == campaign.motions.end())
    return Refused{"stale", "That division is over, or the game has been rewound since."};
  const int number = motion->id.value;
  if (motion->status == MotionStatus::withdrawn)
    return Refused{"stale", fmt::format("Motion {} has been withdrawn.", number)};
  const auto cast = motion->votes.find(SeatId{seat});
  if (cast != motion->votes.end() && cast->second == vote) return Step{};
  if (motion->status != MotionStatus::open)
    return Refused{"stale", fmt::format("The division on motion {} has closed.", number)};
  if (cast != motion->votes.end())
    return Refused{"stale", fmt::format("You have a vote on motion {} already. Open the motion to change it.", number)};
  return game.decide(seat,
                     fmt::format(R"({{"kind":"cast_vote","motion":{},"vote":"{}"}})", number,
                                 boost::describe::enum_to_string(vote, "")),
                     now);
}

}  // namespace despatch::games
