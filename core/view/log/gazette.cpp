#include "core/view/log/gazette.hpp"

#include <algorithm>
#include <vector>

#include "core/text/names.hpp"
#include "core/text/words.hpp"
#include "core/view/viewing.hpp"

namespace despatch::view {

std::string gazette(const Campaign& campaign, const event::CampaignEnded* end) {
  const World& world = campaign.world();
  const View known = facts_of(campaign, spectators_gallery);
  std::vector<std::string> lines;
  for (const CardInView& fallen : known.cards.fallen) lines.push_back(world.card(fallen.card).title + ".");
  for (const Motion& motion : known.motions) {
    if (motion.status == MotionStatus::carried)
      lines.push_back(fmt::format("Carried: {}", fmt::join(motion.wording, " ")));
  }
  for (const Fight& battle : known.battles) {
    if (!battle.result) continue;
    const std::string& side = world.side_of(battle.engagement.area).name;
    const std::string victor = battle.result->victor == Victor::native ? "won by the " + side : "won by the Empire";
    lines.push_back(fmt::format("Battle at {}: {}. {}", world.place_name(battle.engagement.box),
                                battle.result->victor == Victor::draw ? "drawn" : victor,
                                words::opponents(campaign, battle.engagement)));
  }
  for (const Politics& area : known.politics) {
    if (area.level == 0) continue;
    const std::string tracks = area.rising ? fmt::format(", independence {}, domination {}", area.rising->independence,
                                                         area.rising->domination)
                                           : "";
    lines.push_back(fmt::format("{}: {}{}.", world.area(area.area).name, area.status, tracks));
  }
  lines.push_back(fmt::format("The Treasury holds {}.", words::money(world.words(), known.accounts.cash)));
  if (end != nullptr) {
    const auto& winners = end->outcome.winners;
    lines.push_back(winners.empty()
                        ? "The campaign is over, and lost by all."
                        : fmt::format("The campaign is over, and won by {}.", words::seats(campaign, winners)));
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace despatch::view
