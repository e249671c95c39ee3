#pragma once

#include <list>
#include <string>
#include <string_view>

#include "server/net/message.hpp"
#include "server/store/connection.hpp"

namespace despatch::api {

inline constexpr std::string_view public_sites_path = "/gazette/";

std::string link_to_site(const std::string& origin, const std::string& token);

// Serves the Gazettes that clubs have published, and keeps the files of those that were read last. Every request asks
// the database whether its site still stands. Its calls block, and must not overlap.
class PublicSites {
 public:
  PublicSites();
  PublicSites(const PublicSites&) = delete;
  PublicSites(PublicSites&&) = delete;
  PublicSites& operator=(const PublicSites&) = delete;
  PublicSites& operator=(PublicSites&&) = delete;
  ~PublicSites();

  // For a path under `public_sites_path`.
  net::Response respond(store::Connection& db, const std::string& origin, const net::Request& request);

 private:
  struct Kept;
  Kept& kept_for(const std::string& token, const std::string& campaign);

  std::list<Kept> kept_;  // The latest first.
};

}  // namespace despatch::api
