#include "server/api/gazette/public_sites.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "server/api/gazette/site_files.hpp"
#include "server/host/history_cache.hpp"

namespace despatch::api {
namespace {

constexpr std::size_t most_sites_kept = 16;
constexpr std::size_t most_bytes_kept_of_a_site = 2'000'000;

// A reader's cache must ask each time, and a search engine must keep nothing, or a withdrawal would not be one.
net::Response site_response(net::Status status, const SiteFile& file) {
  return {
      status, {{"content-type", file.type}, {"cache-control", "no-cache"}, {"x-robots-tag", "noindex"}}, file.bytes};
}

net::Response no_such_file() { return site_response(net::Status::not_found, {html_type, gazette::page_not_found()}); }

// The tag comes from the bytes alone. One that counted commits would count secret orders.
net::Response tagged_response(const net::Request& request, const SiteFile& file) {
  const std::string tag = fmt::format(R"("{:x}")", std::hash<std::string>{}(file.bytes));
  net::Response response = request.header("if-none-match").find(tag) == std::string_view::npos
                               ? site_response(net::Status::ok, file)
                               : site_response(net::Status::not_modified, {file.type});
  response.headers["etag"] = tag;
  return response;
}

}  // namespace

struct PublicSites::Kept {
  Kept(std::string site_token, const std::string& campaign) : token(std::move(site_token)), history(campaign) {}

  std::string token;
  host::HistoryCache history;
  std::string made_from;  // What the files depend on. They go when it changes.
  std::map<std::string, SiteFile> files;
  std::size_t bytes = 0;
};

std::string link_to_site(const std::string& origin, const std::string& token) {
  return fmt::format("{}{}{}", origin, public_sites_path, token);
}

PublicSites::PublicSites() = default;

PublicSites::~PublicSites() = default;

PublicSites::Kept& PublicSites::kept_for(const std::string& token, const std::string& campaign) {
  if (const auto found = std::ranges::find(kept_, token, &Kept::token); found != kept_.end()) {
    kept_.splice(kept_.begin(), kept_, found);
  } else {
    kept_.emplace_front(token, campaign);
    if (kept_.size() > most_sites_kept) kept_.pop_back();
  }
  return kept_.front();
}

net::Response PublicSites::respond(store::Connection& db, const std::string& origin, const net::Request& request) {
  if (request.method != "GET") return net::wrong_method("GET");
  const std::string within = request.path.substr(public_sites_path.size());
  const std::size_t slash = std::min(within.find('/'), within.size());
  const std::string token = within.substr(0, slash);
  const std::string path = within.substr(std::min(slash + 1, within.size()));
  const auto is_hex = [](char letter) {
    return std::string_view{"0123456789abcdef"}.find(letter) != std::string::npos;
  };
  const auto publication = std::ranges::all_of(token, is_hex) ? store::find_publication(db, token) : std::nullopt;
  if (!publication) return no_such_file();

  Kept& kept = kept_for(token, publication->campaign);
  const SiteFiles site{db, *publication, link_to_site(origin, token)};
  if (const std::string sources = site.sources(); sources != kept.made_from || kept.bytes > most_bytes_kept_of_a_site) {
    kept.made_from = sources;
    kept.files.clear();
    kept.bytes = 0;
  }
  auto found = kept.files.find(path);
  if (found == kept.files.end()) {
    std::optional<SiteFile> file = site.make(kept.history, path);
    if (!file) return no_such_file();
    kept.bytes += file->bytes.size();
    found = kept.files.emplace(path, *std::move(file)).first;
  }
  return tagged_response(request, found->second);
}

}  // namespace despatch::api
