#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/games/game.hpp"
#include "server/store/connection.hpp"

// What has happened in a campaign: its commits, their log entries, and a snapshot.
namespace despatch::store {

// A commit's place in its campaign, from 1. It counts secret commands too, so it never reaches a client.
using Sequence = std::int64_t;

struct CommandKey {
  std::string seat;
  std::string id;  // As a JSON string, which has no NUL.
};

struct Entry {
  std::optional<std::set<std::string>> audience;  // Every seat when absent.
  std::string at;
  std::string json;
};

// What a command counts against its seat's quotas.
struct Charge {
  std::int64_t bytes = 0;
  bool is_talk = false;
};

struct Commit {
  Sequence sequence = 0;
  std::optional<CommandKey> command;
  std::string at;
  std::vector<std::string> events;
  std::vector<Entry> entries;
  std::optional<protocol::UnixTime> alarm;  // The game's, after it.
  std::vector<games::Alert> alerts;
  Charge charge;
};

// One atomic write. False, having written nothing, if the sequence or the command's key is taken or the game is gone.
[[nodiscard]] bool append(Connection& db, const std::string& campaign, const Commit& commit);

struct CampaignCommit {
  const std::string* campaign = nullptr;
  const Commit* commit = nullptr;
};
// The same for commits to different campaigns, at the cost of one. Returns the campaigns that were written to. It
// throws rather than wait long on a lock, which would hold up them all.
[[nodiscard]] std::set<std::string> append_all(Connection& db, std::vector<CampaignCommit> campaign_commits);

bool has_command(Connection& db, const std::string& campaign, const CommandKey& command);
std::map<std::string, Sequence> latest_sequences(Connection& db, const std::vector<std::string>& campaigns);

struct Events {
  Sequence through = 0;
  std::vector<std::string> events;        // In today's format, whatever they were stored in.
  std::vector<std::size_t> commit_sizes;  // How many of them each commit has.
};
Events events_after(Connection& db, const std::string& campaign, Sequence after,
                    Sequence through = std::numeric_limits<Sequence>::max());

struct Snapshot {
  Sequence through = 0;
  std::string body;
};
std::optional<Snapshot> find_snapshot(Connection& db, const std::string& campaign);
void save_snapshot(Connection& db, const std::string& campaign, const Snapshot& snapshot);

}  // namespace despatch::store
