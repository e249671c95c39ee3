#pragma once

#include <functional>
#include <span>

#include "core/model/events.hpp"

namespace despatch {

// Whether events can be applied only with the whole history before them.
bool holds_a_rewind(std::span<const Event> events);

// Applies events in turn. `evolve` alone cannot rewind, for a campaign does not hold its past: so if they hold a rewind
// they must start from the founding. `observer` is shown each event with the campaign just before it.
void replay(Campaign& campaign, std::span<const Event> events,
            const std::function<void(const Campaign&, const Event&)>& observer = {});

}  // namespace despatch
