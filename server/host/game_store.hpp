#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "server/games/campaigns.hpp"
#include "server/store/campaigns.hpp"
#include "server/store/history.hpp"

// Between games and the rows that hold them. Whatever takes a connection blocks.
namespace despatch::host {

// A game as of one commit.
struct GameVersion {
  std::shared_ptr<const games::Game> game;
  store::Sequence sequence = 0;
  std::size_t events_since_snapshot = 0;
};

// A step as it is stored, stamped with the present time.
store::Commit commit_of(const games::Step& step, store::Sequence sequence, std::optional<store::CommandKey> command);

// Call it inside a transaction.
void save_new_game(store::Connection& db, const store::CampaignInfo& info, const games::NewGame& created);

// Stores a step that is no seat's command. The host learns of it when it next catches up.
void take_step(store::Connection& db, const std::string& campaign,
               const std::function<games::Step(const games::Game&)>& decide);

GameVersion load_latest(store::Connection& db, const std::string& campaign);
GameVersion advance_to_latest(store::Connection& db, const std::string& campaign, GameVersion version);

bool has_ended(store::Connection& db, const std::string& campaign);

}  // namespace despatch::host
