#pragma once

#include <memory>
#include <string_view>

#include "core/model/world.hpp"

namespace despatch::games {

// The world of that scenario and those settings, both as stored. Campaigns that have the same hold one between them.
// Any thread may call it. Throws codec::DecodeError.
std::shared_ptr<const World> shared_world(std::string_view scenario, std::string_view settings);

}  // namespace despatch::games
