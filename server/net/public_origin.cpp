#include "server/net/public_origin.hpp"

#include <stdexcept>

namespace despatch::net {
namespace {

// Spelt as a browser spells it in the Origin header.
std::string origin_of(std::string_view url) {
  std::string origin = lower_case(url);
  if (origin.ends_with('/')) origin.pop_back();
  const bool secure = origin.starts_with("https://");
  const std::string_view scheme = secure ? "https://" : "http://";
  const std::string_view usual_port = secure ? ":443" : ":80";
  if (origin.ends_with(usual_port)) origin.resize(origin.size() - usual_port.size());
  if (!origin.starts_with(scheme) || origin.size() == scheme.size() ||
      origin.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:[]", scheme.size()) != std::string::npos) {
    throw std::invalid_argument("--public-url must be an address with no path, such as https://club.example.org");
  }
  return origin;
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
  return origin_or(request.header("host"));
}

std::string PublicOrigin::origin_or(std::string_view host) const {
  return origin_.empty() ? "http://" + std::string{host} : origin_;
}

}  // namespace despatch::net
