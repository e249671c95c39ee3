#include <fmt/format.h>

#include <span>

#include "protocol/names/names.hpp"
#include "server/backup/atomic_file.hpp"
#include "server/backup/campaign_transfer.hpp"
#include "server/host/clock.hpp"
#include "server/host/game_store.hpp"
#include "server/host/membership.hpp"
#include "server/store/exports.hpp"
#include "server/store/photos.hpp"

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

// One that is removed meanwhile is left out.
std::vector<transfer::Photo> exported_photos(store::Connection& db, const std::string& campaign) {
  std::vector<transfer::Photo> photos;
  for (const store::Photo& photo : store::photos_of(db, campaign)) {
    const lobby::Photo& shown = photo.shown;
    if (auto jpeg = store::jpeg_of(db, campaign, shown.id))
      photos.push_back({shown.battle, shown.article, shown.caption, shown.author, photo.seat, std::move(*jpeg)});
  }
  return photos;
}

std::string checked_export(store::Connection& db, const store::CampaignInfo& info) {
  std::string text =
      transfer::write({info.campaign, info.name, host::now().time, store::definition_of(db, info.campaign),
                       store::all_commits(db, info.campaign), exported_photos(db, info.campaign)});
  transfer::read(text);  // Better to learn now than when this server has gone.
  return text;
}

}  // namespace

// One transaction tells the club and makes the file, so that neither happens without the other.
ExportResult export_campaign(store::Connection& db, const std::string& id_or_name, const std::filesystem::path& file) {
  ExportResult result{only_campaign(db, id_or_name)};
  const std::string& id = result.info.campaign;
  AtomicFile draft{file};
  bool written = false;
  try {
    db.transaction([&] {
      store::lock_campaign(db, id);
      result.announced = !host::has_ended(db, id);
      if (result.announced)
        host::tell_club(db, id, "The server's operator has exported this campaign. The file holds every secret.");
      draft.write(checked_export(db, result.info));
      draft.finish();
      written = true;
    });
  } catch (const std::exception&) {
    if (written) std::filesystem::remove(file);
    throw;
  }
  return result;
}

}  // namespace despatch::backup
