#include "server/cli/serving/trials.hpp"

#include <utility>

#include "protocol/codec/encode.hpp"
#include "protocol/http/scenarios.hpp"
#include "server/host/clock.hpp"
#include "server/host/offload.hpp"
#include "server/net/http_error.hpp"
#include "tools/simulation/simulation.hpp"

namespace despatch::cli {
namespace {

constexpr host::ProcessorTime trial_turn = std::chrono::milliseconds{300};
constexpr host::ProcessorTime longest_trial_turn = std::chrono::seconds{5};
constexpr host::ProcessorTime trial_time_a_day = std::chrono::minutes{15};
constexpr std::size_t most_waiting_trials = 8;

net::Response take_turn(const api::TrialOrder& order) try {
  const host::ProcessorTime began = host::thread_time();
  const auto keep_to_time = [&] {
    if (host::thread_time() - began < longest_trial_turn) return;
    throw net::HttpError{net::Status::too_large, "too_large",
                         "One campaign takes the bots more than five seconds. Try fewer months."};
  };
  simulation::Totals totals;
  for (int number = order.first; number <= order.last; ++number) {
    simulation::play_campaign(order.world, {}, 1, number, totals, keep_to_time);
    if (host::thread_time() - began >= trial_turn) break;
  }
  const simulation::Wars wars = totals.all_wars();
  const lobby::TrialTotals answer{totals.campaigns,    totals.months,       totals.battles,
                                  wars.begun,          wars.imperial_wins,  wars.native_wins,
                                  totals.bankruptcies, totals.empires_lost, totals.winners};
  return net::json_response(net::Status::ok, codec::encode(answer));
} catch (const net::HttpError& error) {
  return error.response();
}

}  // namespace

std::optional<net::Response> Trials::refusal_of(const std::string& account) {
  if (const std::int64_t today = host::today(); std::exchange(day_, today) != today) used_today_.clear();
  if (used_today_[account] >= trial_time_a_day) {
    return net::failure(net::Status::too_many_requests, "quota_exceeded",
                        "Your trials have had their fifteen minutes for today. Try again after midnight UTC.");
  }
  if (waiting_.contains(account)) {
    return net::failure(net::Status::too_many_requests, "rate_limited",
                        "The bots are still playing your last trial. Try again in a moment.");
  }
  if (waiting_.size() >= most_waiting_trials)
    return net::failure(net::Status::unavailable, "try_again", "The bots are busy with other trials. Try again soon.");
  return {};
}

net::Task<net::Response> Trials::play(const api::TrialOrder& order) {
  if (auto refusal = refusal_of(order.account)) co_return std::move(*refusal);
  net::Response response;
  std::exception_ptr thrown;
  const std::function<void()> turn = [&] { response = take_turn(order); };
  const std::function<void()> job = [&] { thrown = host::thrown_by(turn); };
  waiting_.insert(order.account);
  const host::ProcessorTime cost = co_await worker_.run(job);
  waiting_.erase(order.account);
  used_today_[order.account] += cost;
  if (thrown) std::rethrow_exception(thrown);
  co_return response;
}

}  // namespace despatch::cli
