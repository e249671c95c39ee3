#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/http/lobby.hpp"
#include "server/games/campaigns.hpp"
#include "server/store/connection.hpp"

namespace despatch::store {

struct CampaignInfo {
  std::string campaign;
  std::string name;
  std::optional<std::string> organiser;  // An account; a practice campaign has none.
};

void add_campaign(Connection& db, const CampaignInfo& info, const protocol::GameDefinition& definition,
                  const std::vector<std::string>& seats);
// Of a campaign proper: a one-off battle has none.
std::optional<CampaignInfo> find_campaign(Connection& db, const std::string& campaign);
// The same. Until the transaction ends, every other change to who is in the campaign waits. Lock accounts first.
std::optional<CampaignInfo> lock_campaign(Connection& db, const std::string& campaign);
void set_organiser(Connection& db, const std::string& campaign, const std::string& account);
protocol::GameDefinition definition_of(Connection& db, const std::string& campaign);
// The account that organises a campaign, or made a one-off battle.
std::optional<std::string> organiser_of(Connection& db, const std::string& id);
// Nothing unless the account organises that campaign, or made that one-off battle.
std::optional<protocol::GameKind> kind_organised(Connection& db, const std::string& id, const std::string& account);

// Those that an account sits in or organises, newest first. How each game stands is left blank.
std::vector<lobby::Listing> campaigns_of(Connection& db, const std::string& account);

// The one-off battles that an account made, newest first.
std::vector<lobby::TableListing> one_offs_of(Connection& db, const std::string& account);
void rename_campaign(Connection& db, const std::string& campaign, const std::string& name);
// From that account's home page.
void set_hidden(Connection& db, const std::string& campaign, const std::string& account, bool hidden);

// Removes a game with all its history. Call it inside a transaction.
void remove_game(Connection& db, const std::string& id);

}  // namespace despatch::store
