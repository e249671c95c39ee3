#include "server/host/archive.hpp"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <cstdint>

#include "server/host/clock.hpp"

namespace despatch::host {
namespace {

std::string present_time() {
  const std::int64_t milliseconds = unix_milliseconds();
  return fmt::format("{:%Y-%m-%dT%H:%M:%S}.{:03}Z", fmt::gmtime(std::time_t{milliseconds / 1000}), milliseconds % 1000);
}

Moment starting_point(store::Connection& db, const std::string& campaign) {
  const protocol::GameDefinition definition = store::charter_of(db, campaign);
  if (const auto snapshot = store::find_snapshot(db, campaign)) {
    try {
      if (auto game = games::resume_campaign(definition, snapshot->body)) return {std::move(game), snapshot->through};
    } catch (const std::exception&) {
      spdlog::warn("The snapshot of campaign {} cannot be read: replaying its events", campaign);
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

void save_founding(store::Connection& db, const store::Heading& heading, const games::NewGame& founding) {
  store::add_campaign(db, heading, founding.definition, founding.first.game->seats());
  if (!store::append(db, heading.campaign, commit_of(founding.first, 1, std::nullopt))) {
    throw std::logic_error("A new campaign has a history already");
  }
}

void take_step(store::Connection& db, const std::string& campaign,
               const std::function<games::Step(const games::Game&)>& decide) {
  constexpr int most_tries = 20;
  Moment now = starting_point(db, campaign);
  for (int tries = 0; tries < most_tries; ++tries) {
    now = advance_to_latest(db, campaign, std::move(now));
    const games::Step step = decide(*now.game);
    if (step.events.empty() || store::append(db, campaign, commit_of(step, now.sequence + 1, std::nullopt))) return;
  }
  throw store::Unavailable("Commands keep reaching a campaign first");
}

Moment load_latest(store::Connection& db, const std::string& campaign) {
  return advance_to_latest(db, campaign, starting_point(db, campaign));
}

Moment advance_to_latest(store::Connection& db, const std::string& campaign, Moment moment) {
  const store::Events later = store::events_after(db, campaign, moment.sequence);
  if (!later.events.empty()) moment.game = moment.game->after(later.events);
  if (!moment.game) return advance_to_latest(db, campaign, {games::open_campaign(store::charter_of(db, campaign))});
  moment.sequence = later.through;
  moment.events_since_snapshot += later.events.size();
  return moment;
}

}  // namespace despatch::host
