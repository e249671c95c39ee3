#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "protocol/stored/export/campaign_export.hpp"
#include "server/store/campaigns.hpp"

// Moves one campaign from a server to another.
namespace despatch::backup {

struct ExportResult {
  store::CampaignInfo info;
  bool announced = false;
};

// The club of a running campaign is told before anything is written.
ExportResult export_campaign(store::Connection& db, const std::string& id_or_name, const std::filesystem::path& file);

struct ImportResult {
  store::CampaignInfo info;
  std::optional<std::string> organiser;       // His name. A practice campaign has none,
  std::map<std::string, std::string> tokens;  // but has a new token for each seat that no bot plays.
};

// All or nothing. Without a name, the organiser is the server's owner.
ImportResult import_campaign(store::Connection& db, const transfer::ImportedCampaign& imported,
                             const std::optional<std::string>& organiser);

}  // namespace despatch::backup
