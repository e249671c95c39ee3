#include "server/api/gazette/site_files.hpp"

#include <fmt/format.h>

#include "server/games/history_index.hpp"
#include "server/store/photos.hpp"

namespace despatch::api {
namespace {

constexpr const char* json_type = "application/json";
constexpr int issues_in_a_feed = 12;

}  // namespace

class SiteFiles::Maker {
 public:
  Maker(const SiteFiles& files, const games::HistoryIndex& index, const games::FindParts& find_saved)
      : files_(&files),
        index_(&index),
        find_saved_(&find_saved),
        site_{files.printing_, index.first_month(), index.closed_months()} {}

  [[nodiscard]] std::optional<SiteFile> file(const std::string& path) const {
    if (path.empty() && site_.closed_months == 0)
      return SiteFile{html_type, gazette::page_before_the_first_issue(site_)};
    if (path.empty()) return file_of(issue(latest_month()), "");
    if (path == "feed.xml") return SiteFile{"application/atom+xml; charset=utf-8", feed()};
    const std::size_t slash = std::min(path.find('/'), path.size());
    const std::optional<Month> month = Month::parse(path.substr(0, slash));
    if (!month || *month < site_.first_month || *month > latest_month()) return {};
    return file_of(issue(*month), path.substr(std::min(slash + 1, path.size())));
  }

 private:
  [[nodiscard]] Month latest_month() const { return site_.first_month + (site_.closed_months - 1); }
  [[nodiscard]] gazette::Issue issue(Month month) const { return index_->published_issue(month, *find_saved_); }

  // A month has only the plans and the photographs that it prints.
  [[nodiscard]] std::optional<SiteFile> file_of(const gazette::Issue& shown, const std::string& name) const {
    if (name.empty()) return SiteFile{html_type, gazette::page_of(site_, shown)};
    if (name == "preview.png") return SiteFile{"image/png", gazette::preview_of(site_, shown)};
    if (name == "geography.json") return SiteFile{json_type, gazette::geography_of(*shown.world)};
    if (name == "position.json") return SiteFile{json_type, gazette::position_of(shown)};
    for (const view::Fight& fight : shown.view.battles) {
      if (!fight.replay || name != fmt::format("battle-{}.json", fight.id.value)) continue;
      return SiteFile{json_type, std::get<std::string>(
                                     index_->answer(spectators_gallery, query::BattleReplay{fight.id}, *find_saved_))};
    }
    for (const lobby::Photo& photo : site_.printing.photographs) {
      if (name != fmt::format("photograph-{}.jpg", photo.id) || !gazette::prints(shown, photo)) continue;
      if (auto jpeg = store::jpeg_of(*files_->db_, files_->publication_.campaign, photo.id))
        return SiteFile{"image/jpeg", *std::move(jpeg)};
    }
    return {};
  }

  [[nodiscard]] std::string feed() const {
    const store::Publication& publication = files_->publication_;
    std::map<std::string, std::string> times = store::issue_times(*files_->db_, publication.campaign);
    std::vector<gazette::DatedIssue> issues;
    for (int back = 0; back < std::min(site_.closed_months, issues_in_a_feed); ++back) {
      const Month month = latest_month() + -back;
      issues.push_back({issue(month), times.try_emplace(month.text(), publication.published_at).first->second});
    }
    return gazette::feed_of(site_, issues, publication.published_at);
  }

  const SiteFiles* files_;
  const games::HistoryIndex* index_;
  const games::FindParts* find_saved_;
  gazette::Site site_;
};

SiteFiles::SiteFiles(store::Connection& db, store::Publication publication, std::string link)
    : db_(&db),
      publication_(std::move(publication)),
      printing_{gazette::Edition::published, publication_.name, std::move(link)} {
  for (store::Photo& photo : store::photos_of(db, publication_.campaign))
    printing_.photographs.push_back(std::move(photo.shown));
}

// A change of name is a commit too, since the club is told of it.
std::string SiteFiles::sources() const {
  std::string sources = fmt::format("{} {}", publication_.latest_commit, printing_.link);
  for (const lobby::Photo& photo : printing_.photographs) sources += fmt::format("\n{} {}", photo.id, photo.caption);
  return sources;
}

std::optional<SiteFile> SiteFiles::make(host::HistoryCache& history, const std::string& path) const {
  std::optional<SiteFile> file;
  history.consult(*db_, host::load_latest(*db_, publication_.campaign),
                  [&](const games::HistoryIndex& index, const games::FindParts& find_saved) {
                    file = Maker{*this, index, find_saved}.file(path);
                  });
  return file;
}

}  // namespace despatch::api
