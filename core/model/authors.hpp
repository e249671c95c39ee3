#pragma once

#include "core/model/events.hpp"

namespace despatch {

// Of a finished game that became the report because nobody sent one.
inline constexpr const char* companion_as_author = "the companion";

// Notes who made what an event has just put in the campaign. A seat outlasts its holder, so its id is not enough.
void keep_authors(Campaign& campaign, const Event& event);

}  // namespace despatch
