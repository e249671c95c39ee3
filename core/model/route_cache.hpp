#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/model/quantities.hpp"

namespace despatch {

// One step of a route, to a box by its index.
struct Hop {
  std::size_t to = 0;
  Days days;
  bool by_sea = false;
};

// Routes that have been found already. It changes no result: `network` spells out all that a route depends on, and the
// rest of a quickest route is the quickest route from any box on it. Core has no threads, so whoever does supplies it.
class RouteCache {
 public:
  RouteCache() = default;
  RouteCache(const RouteCache&) = delete;
  RouteCache(RouteCache&&) = delete;
  RouteCache& operator=(const RouteCache&) = delete;
  RouteCache& operator=(RouteCache&&) = delete;
  virtual ~RouteCache() = default;

  [[nodiscard]] virtual std::optional<std::vector<Hop>> find(const std::string& network, std::size_t from,
                                                             std::size_t to) const = 0;
  // `route` is not empty.
  virtual void keep(const std::string& network, std::size_t from, const std::vector<Hop>& route) = 0;
};

}  // namespace despatch
