#include "server/games/shared_routes.hpp"

#include <mutex>
#include <unordered_map>
#include <utility>

namespace despatch::games {
namespace {

// About three megabytes, and more than 400 columns need to cross the largest map.
constexpr std::size_t most_hops = 60'000;

class SharedRoutes final : public RouteCache {
 public:
  [[nodiscard]] std::optional<std::vector<Hop>> find(const std::string& network, std::size_t from,
                                                     std::size_t to) const override {
    const std::scoped_lock lock{mutex_};
    const auto known = networks_.find(network);
    if (known == networks_.end()) return {};
    std::vector<Hop> route;
    for (; from != to; from = route.back().to) {
      const auto next = known->second.find(journey(from, to));
      if (next == known->second.end()) return {};
      route.push_back(next->second);
    }
    return route;
  }

  void keep(const std::string& network, std::size_t from, const std::vector<Hop>& route) override {
    const std::scoped_lock lock{mutex_};
    if (hops_ > most_hops) {
      networks_.clear();
      hops_ = 0;
    }
    NextHops& next = networks_[network];
    for (const Hop& hop : route) {
      if (!next.try_emplace(journey(std::exchange(from, hop.to), route.back().to), hop).second) return;
      ++hops_;
    }
  }

 private:
  using NextHops = std::unordered_map<std::size_t, Hop>;

  static std::size_t journey(std::size_t from, std::size_t to) { return (from << 16U) | to; }

  mutable std::mutex mutex_;
  std::unordered_map<std::string, NextHops> networks_;
  std::size_t hops_ = 0;
};

}  // namespace

std::shared_ptr<RouteCache> make_route_cache() { return std::make_shared<SharedRoutes>(); }

}  // namespace despatch::games
