#include "server/net/public_origin.hpp"

#include <stdexcept>
#include "server/net/url.hpp"

namespace despatch::net {
namespace {

std::string origin_of(std::string_view text) {
  const std::optional<Url> url = read_url(std::string{text});
  if (url && url->is_http() && url->is_bare) return url->origin;
  throw std::invalid_argument("--public-url must be an address with no path, such as https://club.example.org");
}

}  // namespace

PublicOrigin::PublicOrigin(std::string_view public_url) : origin_(public_url.empty() ? "" : origin_of(public_url)) {}

bool PublicOrigin::allows(const Request& request) const {
  if (!request.headers.contains("origin")) return true;
  const std::string origin = lower_case(request.header("origin"));
  if (!origin_.empty()) return origin == origin_;
  const std::string host = lower_case(request.header("host"));
  return origin == "http://" + host || origin == "https://" + host;
}

std::string PublicOrigin::origin_for(const Request& request) const {
  if (request.headers.contains("origin") && allows(request)) return lower_case(request.header("origin"));
  if (!is_fixed() && request.header("x-forwarded-proto") == "https")
    return "https://" + lower_case(request.header("host"));
  return origin_or(request.header("host"));
}

std::optional<std::string> PublicOrigin::worth_noting(const Request& request) const {
  constexpr std::size_t longest = 270;  // Of a scheme, a domain name and a port.
  if (is_fixed()) return std::nullopt;
  const std::optional<Url> url = read_url(origin_for(request));
  if (!url || !url->is_bare || url->is_loopback() || url->origin.size() > longest) return std::nullopt;
  // Links go into chat services' markup.
  if (url->host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:[]") != std::string::npos)
    return std::nullopt;
  return url->origin;
}

std::string PublicOrigin::origin_or(std::string_view host) const {
  return origin_.empty() ? "http://" + std::string{host} : origin_;
}

}  // namespace despatch::net
