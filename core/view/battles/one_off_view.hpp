#pragma once

#include <optional>

#include "core/model/one_off.hpp"
#include "core/rules/battles/one_off_online.hpp"
#include "core/view/log/log.hpp"
#include "core/view/queries.hpp"
#include "core/view/view.hpp"

// What the two sides of a one-off battle are told. At a table both see everything.
namespace despatch::view {

std::optional<Entry> narrate_one_off(const Scenario& scenario, const one_off::State& before, const Event& event);

// Empty if the query is not about a table.
std::optional<Answer> answer_one_off(const Scenario& scenario, const Tabletop& table, const Query& query);

// One side's `me`, `fields` and `actions`.
View view_of_online_one_off(const rules::OnlineField& online, rules::Commander viewer, const std::string& title,
                            bool guided);
// Empty if the query is not about an online battle.
std::optional<Answer> answer_online_one_off(const rules::OnlineField& online, rules::Commander viewer,
                                            const std::string& title, const Query& query);

}  // namespace despatch::view
