#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "core/model/world.hpp"

// The one check of an opening, whether it is a scenario's or an organiser's.
namespace despatch::rules {

inline constexpr int most_units_deployed = 400;
inline constexpr std::size_t most_forces_entered = 40;

// The first hundred. With `seats` it is judged for a club of that size, and for the length that the settings give.
std::vector<OpeningFault> faults_in(const World& world, const Opening& opening, std::optional<std::size_t> seats = {});

// Those of one side's forces. Their paths begin with "forces".
std::vector<OpeningFault> faults_in(const World& world, AreaId area, const std::vector<OpeningForce>& forces,
                                    const std::map<BoxId, FortSize>& forts);

}  // namespace despatch::rules
