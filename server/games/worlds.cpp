#include "server/games/worlds.hpp"

#include <map>
#include <mutex>
#include <string>

#include "protocol/stored/scenarios.hpp"
#include "server/games/shared_routes.hpp"

namespace despatch::games {

std::shared_ptr<const World> shared_world(std::string_view scenario, std::string_view settings) {
  using Texts = std::pair<std::string, std::string>;
  static std::mutex mutex;
  static std::map<Texts, std::weak_ptr<const World>> worlds;

  Texts texts{settings, scenario};
  {
    const std::scoped_lock lock{mutex};
    if (const auto known = worlds.find(texts); known != worlds.end()) {
      if (auto world = known->second.lock()) return world;
    }
  }
  auto world = std::make_shared<const World>(protocol::read_scenario(scenario), protocol::read_settings(settings),
                                             make_route_cache());
  const std::scoped_lock lock{mutex};
  std::erase_if(worlds, [](const auto& known) { return known.second.expired(); });
  worlds.emplace(std::move(texts), world);
  return world;
}

}  // namespace despatch::games
