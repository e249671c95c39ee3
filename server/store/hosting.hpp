#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/http/owner.hpp"
#include "server/store/connection.hpp"

// How people reach this server, and what its owner is shown of it.
namespace despatch::store {

// Notes the address at which somebody has reached the server. One that is a guess replaces no other.
void note_origin(Connection& db, const std::string& account, const std::string& origin, bool is_guess);
std::optional<std::string> owners_origin(Connection& db);
// The address that the channel's reader uses, or failing that the owner's. Nobody else's request can change it, but
// that of a club's channel is its organiser's, or the owner's, or else the one that most of its members use.
std::optional<std::string> origin_for_channel(Connection& db, const std::string& channel);

// The channels of one service.
struct ServiceRecord {
  int channels = 0;
  int failing = 0;
  bool tried = false;
  std::optional<std::string> failure;  // Of the latest try on any of them.
};
ServiceRecord record_of_service(Connection& db, const std::string& service);

// Newest first, without practices and one-off battles.
std::vector<lobby::HostedCampaign> hosted_campaigns(Connection& db);

}  // namespace despatch::store
