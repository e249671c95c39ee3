#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/stored/game_definition.hpp"
#include "protocol/stored/log_entry.hpp"
#include "protocol/stored/versions.hpp"

// One campaign as a file. It holds every secret of the game, and nothing of accounts, tokens or notices.
namespace despatch::transfer {

inline constexpr int export_format = 1;

struct Commit {
  std::string at;                   // As "2030-01-07T09:00:00.000Z".
  std::vector<std::string> events;  // In today's format.
  std::vector<protocol::LogEntry> entries;
};

struct Photo {
  std::optional<int> battle;
  std::optional<int> article;
  std::string caption;
  std::string author;
  std::string seat;
  std::string jpeg;
};

struct CampaignExport {
  std::string id;
  std::string name;
  protocol::UnixTime exported_at = 0;
  protocol::GameDefinition definition;
  std::vector<Commit> commits;
  std::vector<Photo> photos;  // Oldest first.
};

// Who sits where after an export's last event.
struct Seating {
  std::map<std::string, std::string> people;  // Names by seat.
  std::set<std::string> bots;
  bool is_practice = false;
};

struct ImportedCampaign {
  CampaignExport exported;
  Seating seating;
};

// JSON with one event, log entry or photograph to a line.
std::string write(const CampaignExport& exported);
// Wraps a campaign's JSON with the format's version and the checksum.
std::string seal(std::string_view campaign);

// Replays every event. Throws codec::DecodeError unless the file is whole and its campaign makes sense.
ImportedCampaign read(std::string_view bytes);

}  // namespace despatch::transfer
