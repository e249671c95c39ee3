#include "server/host/game_store.hpp"

#include <fmt/chrono.h>

#include <cstdint>

#include "server/host/clock.hpp"
#include "server/host/versions_in_memory.hpp"
#include "server/log/log.hpp"

namespace despatch::host {
namespace {

std::string present_time() {
  const std::int64_t milliseconds = unix_milliseconds();
  return fmt::format("{:%Y-%m-%dT%H:%M:%S}.{:03}Z", fmt::gmtime(std::time_t{milliseconds / 1000}), milliseconds % 1000);
}

GameVersion starting_point(store::Connection& db, const std::string& campaign) {
  if (std::optional<GameVersion> open = VersionInMemory::find(campaign)) return *std::move(open);
  const protocol::GameDefinition definition = store::definition_of(db, campaign);
  if (const auto snapshot = store::find_snapshot(db, campaign)) {
    try {
      if (auto game = games::resume_campaign(definition, snapshot->body)) return {std::move(game), snapshot->through};
    } catch (const std::exception&) {
      logging::warn("The snapshot of campaign {} cannot be read: replaying its events", campaign);
    }
  }
  return {games::open_campaign(definition)};
}

}  // namespace

store::Commit commit_of(const games::Step& step, store::Sequence sequence, std::optional<store::CommandKey> command) {
  store::Commit commit{sequence, std::move(command), present_time(), step.events};
  if (step.game) commit.alarm = step.game->alarm();
  commit.alerts = step.alerts;
  for (const auto& [audience, json] : step.entries) {
    store::Entry& entry = commit.entries.emplace_back(store::Entry{.at = commit.at, .json = json});
    if (audience) entry.audience.emplace(audience->begin(), audience->end());
  }
  return commit;
}

void save_new_game(store::Connection& db, const store::CampaignInfo& info, const games::NewGame& created) {
  store::add_campaign(db, info, created.definition, created.first.game->seats());
  if (!store::append(db, info.campaign, commit_of(created.first, 1, std::nullopt))) {
    throw std::logic_error("A new campaign has a history already");
  }
}

void take_step(store::Connection& db, const std::string& campaign,
               const std::function<games::Step(const games::Game&)>& decide) {
  constexpr int most_tries = 20;
  GameVersion now = starting_point(db, campaign);
  for (int tries = 0; tries < most_tries; ++tries) {
    now = advance_to_latest(db, campaign, std::move(now));
    const games::Step step = decide(*now.game);
    if (step.events.empty() || store::append(db, campaign, commit_of(step, now.sequence + 1, std::nullopt))) return;
  }
  throw store::Unavailable("Commands keep reaching a campaign first");
}

GameVersion load_latest(store::Connection& db, const std::string& campaign) {
  return advance_to_latest(db, campaign, starting_point(db, campaign));
}

GameVersion advance_to_latest(store::Connection& db, const std::string& campaign, GameVersion version) {
  const store::Events later = store::events_after(db, campaign, version.sequence);
  if (!later.events.empty()) version.game = version.game->after(later.events);
  if (!version.game) return advance_to_latest(db, campaign, {games::open_campaign(store::definition_of(db, campaign))});
  version.sequence = later.through;
  version.events_since_snapshot += later.events.size();
  return version;
}

bool has_ended(store::Connection& db, const std::string& campaign) {
  const auto game = load_latest(db, campaign).game;
  return game->standing(game->seats().at(0), {}).window == "ended";
}

}  // namespace despatch::host
