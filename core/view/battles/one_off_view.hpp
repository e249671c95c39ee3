#pragma once

#include <optional>

#include "core/model/one_off.hpp"
#include "core/view/log/log.hpp"
#include "core/view/queries.hpp"

// What the two sides of a one-off game are told. Both see everything.
namespace despatch::view {

std::optional<Entry> narrate_one_off(const Scenario& scenario, const Tabletop& before, const Event& event);

// Empty if the query is one that only a campaign answers.
std::optional<Answer> answer_one_off(const Scenario& scenario, const Tabletop& table, const Query& query);

}  // namespace despatch::view
