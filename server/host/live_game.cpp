#include "server/host/live_game.hpp"

#include <algorithm>

#include "server/host/clock.hpp"
#include "server/host/errors.hpp"
#include "server/host/log_upgrade.hpp"
#include "server/host/offload.hpp"
#include "server/log/log.hpp"
#include "server/store/alarms.hpp"

namespace despatch::host {
namespace {

using protocol::Refused;
using store::Connection;

constexpr int most_attempts = 20;
// Then the players' commands get a turn.
constexpr int most_due_steps = 50;
constexpr std::int64_t entries_per_page = 100;
constexpr std::size_t events_per_snapshot = 200;
// The history's index is saved with a snapshot. When months pass in seconds, several snapshots share one saving.
constexpr std::chrono::minutes between_indexes{1};
constexpr int most_snapshots_per_index = 10;
constexpr std::chrono::milliseconds doubt_pause{200};
constexpr std::chrono::minutes shared_for{1};

// A campaign's play may take a fifth of a core, and so may its queries. Beyond that it waits, and nothing is refused.
constexpr double share_of_a_core = 0.2;
constexpr double seconds_in_a_burst = 0.25;
constexpr ProcessorTime cost_of_a_page = std::chrono::milliseconds{1};

net::Task<> wait_for(TokenBucket& share) {
  if (const auto wait = share.time_to_recover(); wait.count() > 0) co_await net::sleep_for(wait);
}

// Counts something for as long as it lasts.
auto counted_in(int& count) {
  const auto uncount = [](int* counted) { --*counted; };
  return std::unique_ptr<int, decltype(uncount)>{&++count};
}

[[noreturn]] void throw_contention() { throw store::Unavailable("Other servers keep writing to a campaign first"); }

}  // namespace

LiveGame::LiveGame(std::string id, WorkerPools& pools, std::int64_t seat_quota_bytes,
                   std::function<net::Task<>()> check_grants, bool is_paced)
    : id_(std::move(id)),
      pools_(&pools),
      check_grants_(std::move(check_grants)),
      quotas_(seat_quota_bytes),
      play_share_(is_paced ? share_of_a_core : 0, seconds_in_a_burst),
      query_share_(play_share_) {}

net::Task<ProcessorTime> LiveGame::compute(const std::function<void()>& job) {
  co_await wait_for(play_share_);
  subscribers_.tidy();
  const ProcessorTime cost = co_await pools_->rules.run(job);
  play_share_.take((cost + request_overhead).count());
  co_return cost;
}

ProcessorTime LiveGame::publish(const Subscribers::ChangesBySeat& changes, const std::vector<store::Entry>& entries) {
  const ProcessorTime began = thread_time();
  subscribers_.publish(changes, entries);
  const ProcessorTime cost = thread_time() - began;
  play_share_.take(cost.count());
  return cost;
}

net::Task<std::optional<Refused>> LiveGame::join(const std::shared_ptr<Subscriber>& subscriber) {
  const TaskQueue::Turn turn = co_await queue_.enter();
  // His own hellos ahead of this one may have spent his budget, and the campaign's commands wait behind them all.
  if (subscriber->payer.is_overdrawn()) co_return over_budget();
  if (current_.game) {
    co_await catch_up();
  } else {
    subscriber->payer.charge(co_await load());
  }
  const auto count = [&](Connection& db) {
    return store::count_entries(db, id_, subscriber->reader, current_.sequence);
  };
  subscriber->latest_entry = co_await offload(pools_->workers, count);
  const frames::Entries entries = co_await read_log(*subscriber, std::nullopt);
  Subscribers::Changes view;
  const std::function<void()> build = [&] { view = Subscribers::whole_view(*current_.game, subscriber->reader.seat); };
  subscriber->payer.charge(co_await compute(build));
  subscribers_.subscribe(subscriber, view, entries);
  co_return std::nullopt;
}

// Each step is judged on the latest state and stored under the next sequence, so nothing that is due can happen twice.
net::Task<bool> LiveGame::run_due(const games::Now& as_of) {
  const TaskQueue::Turn turn = co_await queue_.enter();
  co_await catch_up();
  if (games::deletion_carried(*current_.game)) {
    const store::Workers::Job remove = [&](Connection& db) { db.transaction([&] { store::remove_game(db, id_); }); };
    co_await offload_job(pools_->workers, remove);
    co_return false;
  }
  std::vector<std::string> history;
  std::optional<PreparedCommit> prepared;
  const store::Workers::Job read = [&](Connection& db) { history = store::events_after(db, id_, 0).events; };
  const std::function<void()> run = [&] {
    const games::Step step = current_.game->run_due(as_of, std::exchange(history, {}));
    prepared = step.events.empty() ? std::nullopt : std::optional{prepare(step, std::nullopt)};
  };
  const store::Workers::Job reset = [&](Connection& db) {
    store::reset_alarm(db, id_, current_.sequence, current_.game->alarm());
  };
  for (int steps = 0; steps < most_due_steps && !queue_.is_closed(); ++steps) {
    if (current_.game->wants_history()) co_await offload_job(pools_->workers, read);
    co_await compute(run);
    if (!prepared) break;
    const bool stored = co_await commit_and_publish(*prepared, nullptr);
    if (!stored) co_await catch_up();
  }
  co_await offload_job(pools_->workers, reset);
  co_return true;
}

net::Task<> LiveGame::refresh() {
  const auto counted = counted_in(refreshes_);
  const TaskQueue::Turn turn = co_await queue_.enter();
  if (current_.game) co_await catch_up();
}

// A new command costs one round trip. Only a conflict or a refusal asks whether it was a repeat, or was judged on a
// state that another server has since moved on.
net::Task<std::optional<Refused>> LiveGame::command(const Subscriber& sender, const store::CommandKey& key,
                                                    const std::string& json) {
  const TaskQueue::Turn turn = co_await queue_.enter();
  if (sender.payer.is_overdrawn()) co_return over_budget();
  std::variant<PreparedCommit, Refused> decision;
  const std::function<void()> judge = [&] { decision = decide(key, json); };
  const auto recall = [&](Connection& db) { return store::has_command(db, id_, key); };
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    if (sender.revoked) co_return Refused{"bad_token", "You no longer have this seat."};
    const store::Sequence judged_at = current_.sequence;
    sender.payer.charge(co_await compute(judge));
    if (auto* prepared = std::get_if<PreparedCommit>(&decision)) {
      const bool stored = co_await commit_and_publish(*prepared, &sender.payer);
      if (stored) co_return std::nullopt;
    }
    const bool repeat = co_await offload(pools_->workers, recall);
    co_await catch_up();
    if (repeat) co_return std::nullopt;
    // A commit that lost to no other was for a game that has been deleted.
    if (std::holds_alternative<PreparedCommit>(decision) && current_.sequence == judged_at) co_await check_grants_();
    if (auto* refusal = std::get_if<Refused>(&decision); refusal && current_.sequence == judged_at) co_return *refusal;
  }
  throw_contention();
}

// A query is answered from the state in which it was asked, while the campaign's commands go on.
net::Task<std::variant<std::string, Refused>> LiveGame::answer(const Subscriber& asker, const std::string& json) {
  TaskQueue::Turn turn = co_await queue_.enter();
  const GameVersion asked_at = current_;
  turn.reset();
  turn = co_await query_queue_.enter();
  if (asker.payer.is_overdrawn()) co_return over_budget();
  co_await wait_for(query_share_);
  const std::string& seat = asker.reader.seat;
  std::optional<std::variant<std::string, Refused>> found;
  const std::function<void()> look_up = [&] {
    if (!asked_at.game->asks_of_history(json)) found = asked_at.game->answer(seat, json);
  };
  ProcessorTime cost = co_await pools_->queries.run(look_up);
  const store::Workers::Job recall = [&](Connection& db) {
    give_way_to_play();
    const ProcessorTime began = thread_time();
    found = history_->answer(db, asked_at, seat, json);
    cost += thread_time() - began;
  };
  if (!found) co_await offload_job(pools_->history_workers, recall);
  asker.payer.charge(cost);
  query_share_.take((cost + request_overhead).count());
  co_return std::move(found).value();
}

bool LiveGame::lags_behind(store::Sequence latest) const {
  return current_.game && refreshes_ == 0 && latest > current_.sequence + writes_;
}

void LiveGame::close() {
  queue_.close();
  query_queue_.close();
}

net::Task<frames::Entries> LiveGame::log(const Subscriber& subscriber, std::optional<std::int64_t> before) {
  const TaskQueue::Turn turn = co_await queue_.enter();
  co_await wait_for(play_share_);
  play_share_.take(cost_of_a_page.count());
  subscriber.payer.charge(cost_of_a_page);
  co_return co_await read_log(subscriber, before);
}

// The views are built before the commit, so that a fault in one refuses the command and stores nothing.
LiveGame::PreparedCommit LiveGame::prepare(const games::Step& step, std::optional<store::CommandKey> key) const {
  const store::Sequence next = current_.sequence + 1;
  if (step.events.empty()) return {current_.game, commit_of(step, next, std::move(key))};
  return {step.game, commit_of(step, next, std::move(key)), subscribers_.changes_in(*step.game)};
}

std::variant<LiveGame::PreparedCommit, Refused> LiveGame::decide(const store::CommandKey& key,
                                                                 const std::string& json) const {
  try {
    const auto decision = current_.game->decide(key.seat, json, now());
    if (const auto* refusal = std::get_if<Refused>(&decision)) return *refusal;
    const games::Step& step = std::get<games::Step>(decision);
    PreparedCommit prepared = prepare(step, key);
    if (auto refusal = quotas_.charge(prepared.commit, json, step.is_talk)) return std::move(*refusal);
    return prepared;
  } catch (const std::exception& fault) {
    return refusal_for(fault);
  }
}

net::Task<bool> LiveGame::commit_and_publish(const PreparedCommit& prepared, const Payer* payer) {
  const store::Commit& commit = prepared.commit;
  const bool stored = co_await append(commit);
  if (!stored) co_return false;
  quotas_.count(commit);
  adopt({prepared.game, commit.sequence, current_.events_since_snapshot + commit.events.size()});
  const ProcessorTime sending = publish(prepared.changes, commit.entries);
  if (payer != nullptr) payer->charge(sending);
  snapshot_if_due();
  co_return true;
}

// A write in doubt is sent again until PostgreSQL answers. A read could overtake the first write while it is still
// committing; the second write waits for it on the key, and then conflicts, which has the caller read by command id.
net::Task<bool> LiveGame::append(const store::Commit& commit) {
  const auto counted = counted_in(writes_);
  try {
    co_return co_await pools_->commit_batcher.append(id_, commit);
  } catch (const store::InDoubt& fault) {
    logging::warn("A commit to campaign {} is in doubt: {}", id_, fault.what());
  }
  const auto write = [&](Connection& db) { return store::append(db, id_, commit); };
  while (true) {
    try {
      co_return co_await offload(pools_->workers, write);
    } catch (const store::Unavailable&) {
      if (queue_.is_closed()) throw Unresolved{};
      queue_.suspend();
    }
    co_await net::sleep_for(doubt_pause);
  }
}

net::Task<ProcessorTime> LiveGame::load() {
  ProcessorTime cost{};
  std::vector<store::Usage> usage;
  const auto read = [&](Connection& db) {
    upgrade_log(db, id_);
    const ProcessorTime began = thread_time();
    GameVersion latest = load_latest(db, id_);
    usage = store::usage_between(db, id_, 0, latest.sequence);
    cost = thread_time() - began;
    return latest;
  };
  GameVersion loaded = co_await offload(pools_->workers, read);
  adopt(std::move(loaded));
  quotas_.count(usage);
  snapshot_if_due();
  co_return cost;
}

net::Task<> LiveGame::catch_up() {
  if (!current_.game) {
    co_await load();
    co_return;
  }
  GameVersion latest;
  std::vector<store::Entry> entries;
  std::vector<store::Usage> usage;
  const store::Workers::Job read = [&](Connection& db) {
    latest = advance_to_latest(db, id_, current_);
    if (latest.sequence == current_.sequence) return;
    entries = store::entries_between(db, id_, current_.sequence, latest.sequence);
    usage = store::usage_between(db, id_, current_.sequence, latest.sequence);
  };
  co_await offload_job(pools_->workers, read);
  if (latest.sequence == current_.sequence) co_return;
  shared_until_ = std::chrono::steady_clock::now() + shared_for;
  Subscribers::ChangesBySeat changes;
  const std::function<void()> build = [&] { changes = subscribers_.changes_in(*latest.game); };
  co_await compute(build);
  co_await check_grants_();
  publish(changes, entries);
  adopt(std::move(latest));
  quotas_.count(usage);
}

net::Task<frames::Entries> LiveGame::read_log(const Subscriber& subscriber, std::optional<std::int64_t> before) {
  const std::int64_t latest = subscriber.latest_entry;
  std::int64_t number = before ? std::min(*before - 1, latest) : latest;
  frames::Entries entries;
  if (number <= 0) co_return entries;
  const store::Page page{.through = current_.sequence, .skip = latest - number, .size = entries_per_page};
  const auto read = [&](Connection& db) { return store::latest_entries(db, id_, subscriber.reader, page); };
  const std::vector<store::Entry> newest_first = co_await offload(pools_->workers, read);
  for (const store::Entry& entry : newest_first) entries.push_back(frames::entry(entry.json, number--, entry.at));
  std::ranges::reverse(entries);
  co_return entries;
}

void LiveGame::adopt(GameVersion version) {
  current_ = std::move(version);
  lent_.set(current_);
}

void LiveGame::snapshot_if_due() {
  if (current_.events_since_snapshot < events_per_snapshot) return;
  current_.events_since_snapshot = 0;
  pools_->workers.post([id = id_, version = current_](Connection& db) {
    store::save_snapshot(db, id, {version.sequence, version.game->snapshot()});
  });
  const auto now = std::chrono::steady_clock::now();
  if (++snapshots_since_index_ < most_snapshots_per_index && now < index_due_) return;
  snapshots_since_index_ = 0;
  index_due_ = now + between_indexes;
  pools_->history_workers.post([history = history_, version = current_](Connection& db) {
    give_way_to_play();
    history->save(db, version);
  });
}

}  // namespace despatch::host
