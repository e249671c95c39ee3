#include <fmt/format.h>

#include <span>

#include "server/backup/atomic_file.hpp"
#include "server/backup/campaign_transfer.hpp"
#include "server/host/clock.hpp"
#include "server/host/game_store.hpp"
#include "server/host/membership.hpp"
#include "server/names/names.hpp"
#include "server/store/dump.hpp"
#include "server/store/exports.hpp"

namespace despatch::backup {
namespace {

std::string listed(std::span<const store::CampaignInfo> campaigns) {
  constexpr std::size_t most_listed = 30;
  std::string lines = campaigns.empty() ? "\n  none" : "";
  for (const store::CampaignInfo& each : campaigns.first(std::min(campaigns.size(), most_listed)))
    lines += fmt::format("\n  {}  {}", each.campaign, each.name);
  return lines;
}

store::CampaignInfo only_campaign(store::Connection& db, const std::string& id_or_name) {
  const std::vector<store::CampaignInfo> all = store::all_campaigns(db);
  std::vector<store::CampaignInfo> found = all;
  std::erase_if(found,
                [&](const auto& each) { return each.campaign != id_or_name && !names::same(each.name, id_or_name); });
  if (found.size() == 1) return found.front();
  if (!found.empty()) throw std::runtime_error("Several campaigns have that name. Give one's id:" + listed(found));
  throw std::runtime_error("No campaign has that id or name. The latest are:" + listed(all));
}

}  // namespace

ExportResult export_campaign(store::Connection& db, const std::string& id_or_name, const std::filesystem::path& file) {
  ExportResult result{only_campaign(db, id_or_name)};
  const std::string& id = result.info.campaign;
  AtomicFile draft{file};
  db.transaction([&] {
    store::lock_campaign(db, id);
    result.announced = !host::has_ended(db, id);
    if (result.announced)
      host::tell_club(db, id, "The server's operator has exported this campaign. The file holds every secret.");
  });
  transfer::CampaignExport exported{id, result.info.name, host::now().time};
  db.transaction([&] {
    store::freeze_view(db);
    exported.definition = store::charter_of(db, id);
    exported.commits = store::all_commits(db, id);
  });
  const std::string text = transfer::write(exported);
  transfer::read(text);  // Better to learn now than when this server has gone.
  draft.write(text);
  draft.finish();
  return result;
}

}  // namespace despatch::backup
