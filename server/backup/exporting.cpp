#include <fmt/format.h>

#include <span>

#include "server/api/routes.hpp"
#include "server/backup/draft_file.hpp"
#include "server/backup/moving.hpp"
#include "server/host/clock.hpp"
#include "server/host/membership.hpp"
#include "server/store/dump.hpp"
#include "server/store/transfers.hpp"

namespace despatch::backup {
namespace {

std::string listed(std::span<const store::Heading> headings) {
  constexpr std::size_t most_listed = 30;
  std::string lines = headings.empty() ? "\n  none" : "";
  for (const store::Heading& each : headings.first(std::min(headings.size(), most_listed)))
    lines += fmt::format("\n  {}  {}", each.campaign, each.name);
  return lines;
}

store::Heading only_heading(store::Connection& db, const std::string& id_or_name) {
  const std::vector<store::Heading> found = store::headings_called(db, id_or_name);
  if (found.size() == 1) return found.front();
  if (!found.empty()) throw std::runtime_error("Several campaigns have that name. Give one's id:" + listed(found));
  throw std::runtime_error("No campaign has that id or name. The latest are:" + listed(store::headings_called(db, {})));
}

}  // namespace

Departure export_campaign(store::Connection& db, const std::string& id_or_name, const std::filesystem::path& file) {
  Departure departure{only_heading(db, id_or_name)};
  const std::string& id = departure.heading.campaign;
  DraftFile draft{file};
  db.transaction([&] {
    store::lock_campaign(db, id);
    departure.announced = !accounts::has_ended(db, id);
    if (departure.announced)
      host::tell_club(db, id, "The server's operator has exported this campaign. The file holds every secret.");
  });
  transfer::CampaignExport exported{id, departure.heading.name, host::now().time};
  db.transaction([&] {
    store::freeze_view(db);
    exported.definition = store::charter_of(db, id);
    exported.commits = store::all_commits(db, id);
  });
  const std::string text = transfer::write(exported);
  transfer::read(text);  // Better to learn now than when this server has gone.
  draft.write(text);
  draft.finish();
  return departure;
}

}  // namespace despatch::backup
