#pragma once

#include <optional>
#include <string>

#include "server/gazette/site.hpp"
#include "server/host/history_cache.hpp"
#include "server/store/publications.hpp"

namespace despatch::api {

inline constexpr const char* html_type = "text/html; charset=utf-8";

struct SiteFile {
  std::string type;
  std::string bytes;
};

// One published Gazette as it stands now. Whatever takes a connection blocks.
class SiteFiles {
 public:
  SiteFiles(store::Connection& db, store::Publication publication, std::string link);

  // It changes whenever any of the files may have.
  [[nodiscard]] std::string sources() const;
  // `path` follows the site's link and a slash.
  [[nodiscard]] std::optional<SiteFile> make(host::HistoryCache& history, const std::string& path) const;

 private:
  class Maker;

  store::Connection* db_;
  store::Publication publication_;
  gazette::Printing printing_;
};

}  // namespace despatch::api
