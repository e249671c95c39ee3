#include "server/host/campaign.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/host/ask.hpp"
#include "server/host/clock.hpp"
#include "server/host/faults.hpp"
#include "server/store/alarms.hpp"

namespace despatch::host {
namespace {

using protocol::Refused;
using store::Connection;

constexpr int most_attempts = 20;
// Then the players' commands get a turn.
constexpr int most_steps_a_ring = 50;
constexpr std::int64_t entries_per_page = 100;
constexpr std::size_t events_per_snapshot = 200;
constexpr std::chrono::milliseconds doubt_pause{200};
constexpr std::chrono::minutes shared_for{1};

// Counts something for as long as it lasts.
auto counted_in(int& count) {
  const auto uncount = [](int* counted) { --*counted; };
  return std::unique_ptr<int, decltype(uncount)>{&++count};
}

[[noreturn]] void give_way() { throw store::Unavailable("Other servers keep writing to a campaign first"); }

}  // namespace

net::Task<> Campaign::join(const std::shared_ptr<Viewer>& viewer) {
  const Queue::Turn turn = co_await queue_.enter();
  co_await catch_up();
  const frames::Entries entries = co_await read_log(viewer->seat, std::nullopt);
  gallery_.welcome(viewer, *now_.game, entries);
}

// Each step is judged on the latest state and stored under the next sequence, so nothing that is due can happen twice.
net::Task<> Campaign::ring(const games::Now& as_of) {
  const Queue::Turn turn = co_await queue_.enter();
  co_await catch_up();
  games::Step step;
  // On a worker, since replaying a long campaign would hold up every other.
  const store::Workers::Job replay = [&](Connection& db) {
    step = now_.game->run_due(as_of, store::events_after(db, id_, 0).events);
  };
  const store::Workers::Job reset = [&](Connection& db) {
    store::reset_alarm(db, id_, now_.sequence, now_.game->alarm());
  };
  for (int steps = 0; steps < most_steps_a_ring && !queue_.is_closed(); ++steps) {
    if (now_.game->wants_history()) {
      co_await perform(staff_->workers, replay);
    } else {
      step = now_.game->run_due(as_of, {});
    }
    if (step.events.empty()) break;
    const Proposal proposal = propose(step, std::nullopt);
    const bool enacted = co_await enact(proposal);
    if (!enacted) co_await catch_up();
  }
  co_await perform(staff_->workers, reset);
}

net::Task<> Campaign::refresh() {
  const auto counted = counted_in(refreshes_);
  const Queue::Turn turn = co_await queue_.enter();
  if (now_.game) co_await catch_up();
}

// A new command costs one round trip. Only a conflict or a refusal asks whether it was a repeat, or was judged on a
// state that another server has since moved on.
net::Task<std::optional<Refused>> Campaign::command(const Viewer& sender, const store::CommandKey& key,
                                                    const std::string& json) {
  const Queue::Turn turn = co_await queue_.enter();
  const auto recall = [&](Connection& db) { return store::is_remembered(db, id_, key); };
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    if (sender.turned_away) co_return Refused{"bad_token", "You no longer have this seat."};
    const store::Sequence judged_at = now_.sequence;
    auto decision = decide(key, json);
    if (auto* proposal = std::get_if<Proposal>(&decision)) {
      const bool enacted = co_await enact(*proposal);
      if (enacted) co_return std::nullopt;
    }
    const bool repeat = co_await ask(staff_->workers, recall);
    co_await catch_up();
    if (repeat) co_return std::nullopt;
    if (auto* refusal = std::get_if<Refused>(&decision); refusal && now_.sequence == judged_at) co_return *refusal;
  }
  give_way();
}

net::Task<std::variant<std::string, Refused>> Campaign::answer(const std::string& seat, const std::string& json) {
  Queue::Turn turn = co_await queue_.enter();
  if (!now_.game->asks_of_history(json)) co_return now_.game->answer(seat, json);
  const Moment asked_at = now_;
  turn.reset();
  turn = co_await history_queue_.enter();
  const auto recall = [&](Connection& db) {
    return asked_at.game->recall(seat, json, store::events_after(db, id_, 0, asked_at.sequence).events);
  };
  co_return co_await ask(staff_->historians, recall);
}

bool Campaign::lags_behind(store::Sequence latest) const {
  return now_.game && refreshes_ == 0 && latest > now_.sequence + writes_;
}

void Campaign::close() {
  queue_.close();
  history_queue_.close();
}

net::Task<frames::Entries> Campaign::log(const std::string& seat, std::optional<std::int64_t> before) {
  const Queue::Turn turn = co_await queue_.enter();
  co_return co_await read_log(seat, before);
}

// The views are built before the commit, so that a fault in one refuses the command and stores nothing.
Campaign::Proposal Campaign::propose(const games::Step& step, std::optional<store::CommandKey> key) {
  const auto& game = step.events.empty() ? now_.game : step.game;
  return {game, commit_of(step, now_.sequence + 1, std::move(key)),
          gallery_.look_at(*game, step.events.empty() ? games::Patch{} : step.patch)};
}

std::variant<Campaign::Proposal, Refused> Campaign::decide(const store::CommandKey& key, const std::string& json) {
  try {
    const auto decision = now_.game->decide(key.seat, json, now());
    if (const auto* refusal = std::get_if<Refused>(&decision)) return *refusal;
    return propose(std::get<games::Step>(decision), key);
  } catch (const std::exception& fault) {
    return refusal_for(fault);
  }
}

net::Task<bool> Campaign::enact(const Proposal& proposal) {
  const store::Commit& commit = proposal.commit;
  const bool stored = co_await append(commit);
  if (!stored) co_return false;
  now_ = Moment{proposal.game, commit.sequence, now_.events_since_snapshot + commit.events.size()};
  gallery_.publish(proposal.views, commit.entries);
  snapshot_if_due();
  co_return true;
}

// A write in doubt is sent again until PostgreSQL answers. A read could overtake the first write while it is still
// committing; the second write waits for it on the key, and then conflicts, which has the caller read by command id.
net::Task<bool> Campaign::append(const store::Commit& commit) {
  const auto counted = counted_in(writes_);
  try {
    co_return co_await staff_->scribe.append(id_, commit);
  } catch (const store::InDoubt& fault) {
    spdlog::warn("A commit to campaign {} is in doubt: {}", id_, fault.what());
  }
  const auto write = [&](Connection& db) { return store::append(db, id_, commit); };
  while (true) {
    try {
      co_return co_await ask(staff_->workers, write);
    } catch (const store::Unavailable&) {
      if (queue_.is_closed()) throw Unresolved{};
      queue_.suspend();
    }
    co_await net::sleep_for(doubt_pause);
  }
}

net::Task<> Campaign::load() {
  Moment latest;
  store::EntryCounts counts;
  const store::Workers::Job read = [&](Connection& db) {
    latest = load_latest(db, id_);
    counts = store::count_entries(db, id_, latest.sequence);
  };
  co_await perform(staff_->workers, read);
  now_ = std::move(latest);
  gallery_.set_counts(std::move(counts));
  snapshot_if_due();
}

net::Task<> Campaign::catch_up() {
  if (!now_.game) co_return co_await load();
  Moment latest;
  std::vector<store::Entry> entries;
  const store::Workers::Job read = [&](Connection& db) {
    latest = advance_to_latest(db, id_, now_);
    if (latest.sequence != now_.sequence) entries = store::entries_between(db, id_, now_.sequence, latest.sequence);
  };
  co_await perform(staff_->workers, read);
  if (latest.sequence == now_.sequence) co_return;
  shared_until_ = std::chrono::steady_clock::now() + shared_for;
  co_await check_passes_();
  gallery_.publish(gallery_.look_at(*latest.game, std::nullopt), entries);
  now_ = std::move(latest);
}

net::Task<frames::Entries> Campaign::read_log(const std::string& seat, std::optional<std::int64_t> before) {
  const std::int64_t latest = gallery_.latest_number(seat);
  std::int64_t number = before ? std::min(*before - 1, latest) : latest;
  frames::Entries entries;
  if (number <= 0) co_return entries;
  const store::Page page{.seat = seat, .through = now_.sequence, .skip = latest - number, .size = entries_per_page};
  const auto read = [&](Connection& db) { return store::latest_entries(db, id_, page); };
  const std::vector<store::Entry> newest_first = co_await ask(staff_->workers, read);
  for (const store::Entry& entry : newest_first) entries.push_back(frames::entry(entry.json, number--, entry.at));
  std::ranges::reverse(entries);
  co_return entries;
}

void Campaign::snapshot_if_due() {
  if (now_.events_since_snapshot < events_per_snapshot) return;
  now_.events_since_snapshot = 0;
  staff_->workers.post([id = id_, moment = now_](Connection& db) {
    store::save_snapshot(db, id, {moment.sequence, moment.game->snapshot()});
  });
}

}  // namespace despatch::host
