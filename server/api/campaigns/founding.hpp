#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/api/request_context.hpp"
#include "server/games/campaigns.hpp"
#include "server/store/seats.hpp"

namespace despatch::api {

// With neither a member nor a bot, the seat gets an invitation.
struct SeatHolder {
  std::optional<store::Member> member;
  bool bot = false;
};

struct Founding {
  std::string name;
  Settings settings;
  Pacing pacing;
  games::Start start = games::Start::scenario;
  std::vector<SeatHolder> holders;  // Of the first seats. An organiser who is not among them does not play.
};

// Stores a new campaign with its seats, or throws an HttpError. It has a transaction of its own.
lobby::Roll found_campaign(RequestContext& context, const lobby::Account& organiser, const Scenario& scenario,
                           const Founding& founding);

}  // namespace despatch::api
