#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/rules/battles/online_rounds.hpp"
#include "core/view/queries.hpp"
#include "core/view/view.hpp"

// An online battle as its commanders and onlookers see it, in a campaign or a one-off. All of it rests on the viewer's
// own `Sight`, and on which sides have their orders in.
namespace despatch::view {

// For an onlooker, give no party.
Field field_of(const rules::OnlineField& online, std::optional<Party> party, std::string title);
// The rules would accept each.
std::vector<Action> online_actions(const rules::OnlineField& online, rules::Commander commander,
                                   const std::string& title);

Answer route_of(const rules::OnlineField& online, rules::Commander commander, const field::Orders& orders);
BattleReplay replay_so_far(const rules::OnlineField& online, std::optional<Party> party, std::string title);
BattleReplay whole_replay(BattleId battle, std::string title, field::Replay replay);

}  // namespace despatch::view
