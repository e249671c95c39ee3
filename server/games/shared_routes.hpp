#pragma once

#include <memory>

#include "core/model/route_cache.hpp"

namespace despatch::games {

// A cache of bounded size that any thread may use.
std::shared_ptr<RouteCache> make_route_cache();

}  // namespace despatch::games
