#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/net/message.hpp"

namespace despatch::net {

// The address at which people reach this server: the public URL if one is given, else whatever each request asked for.
class PublicOrigin {
 public:
  // Throws unless the URL is empty or a bare http or https origin.
  explicit PublicOrigin(std::string_view public_url);

  // False if a browser sent the request from another site's page. Programs send no Origin.
  [[nodiscard]] bool allows(const Request& request) const;
  [[nodiscard]] bool is_fixed() const { return !origin_.empty(); }
  [[nodiscard]] bool is_secure() const { return origin_.starts_with("https:"); }
  [[nodiscard]] std::string origin_for(const Request& request) const;
  [[nodiscard]] std::string origin_or(std::string_view host) const;
  // The request's own, unless there is a public URL or it would be of no use on another device.
  [[nodiscard]] std::optional<std::string> worth_noting(const Request& request) const;

 private:
  std::string origin_;
};

inline constexpr std::string_view foreign_origin =
    "This request came from a page at another address. If you run this server, check --public-url.";

}  // namespace despatch::net
