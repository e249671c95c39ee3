#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/http/owner.hpp"
#include "protocol/stored/game_definition.hpp"
#include "server/api/account_quotas.hpp"
#include "server/net/public_origin.hpp"
#include "server/store/seats.hpp"

namespace despatch {
class World;
}  // namespace despatch

// The routes under /api.
namespace despatch::api {

struct DeletedGame {
  std::string id;
  protocol::GameKind kind = protocol::GameKind::campaign;
};

// Campaigns for bots to play. Their totals are the answer.
struct TrialOrder {
  std::string account;
  std::shared_ptr<const World> world;
  int first = 0;
  int last = 0;
};

// What the host must hear of, now that it is stored.
struct Effects {
  std::vector<DeletedGame> deleted;
  std::vector<std::string> advanced;  // Campaigns that may have new events.
  std::optional<TrialOrder> trial;
};

struct Outcome {
  net::Response response;
  Effects effects;
};

// Examines the installation for its owner, who has sent that request.
using ServerChecks = std::function<std::vector<lobby::ServerCheck>(store::Connection&, const net::Request&)>;

// It blocks. A fault of the store or the game is thrown; whatever is the caller's fault is answered.
Outcome respond(store::Connection& db, const net::PublicOrigin& public_origin, const ServerChecks& checks,
                DailyChanges& changes, const net::Request& request);

// Such requests are slow on purpose, and get threads of their own.
bool hashes_a_password(const net::Request& request);
// These get a thread of their own too.
bool decodes_a_picture(const net::Request& request);

}  // namespace despatch::api
