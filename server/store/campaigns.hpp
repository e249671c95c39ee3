#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/campaigns.hpp"
#include "protocol/lobby.hpp"
#include "server/store/connection.hpp"

namespace despatch::store {

struct Heading {
  std::string campaign;
  std::string name;
  std::optional<std::string> organiser;  // An account; a practice campaign has none.
};

void add_campaign(Connection& db, const Heading& heading, const protocol::Charter& charter,
                  const std::vector<std::string>& seats);
std::optional<Heading> find_heading(Connection& db, const std::string& campaign);
protocol::Charter charter_of(Connection& db, const std::string& campaign);

// Those that an account sits in or organises, newest first. How each game stands is left blank.
std::vector<lobby::Listing> campaigns_of(Connection& db, const std::string& account);

}  // namespace despatch::store
