#pragma once

#include "core/model/events.hpp"

namespace despatch {

// Keeps `Club::disclosures`, given the campaign just before the event.
void note_disclosure(Campaign& campaign, const Event& event);

}  // namespace despatch
