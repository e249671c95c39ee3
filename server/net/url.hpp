#pragma once

#include <optional>
#include <string>

namespace despatch::net {

// Each part is in small letters.
struct Url {
  [[nodiscard]] bool is_http() const { return scheme == "http" || scheme == "https"; }
  // Whether it means the machine of whoever opens it.
  [[nodiscard]] bool is_loopback() const;

  std::string scheme;
  std::string host;  // An IPv6 address keeps its brackets.
  std::string port;
  std::string origin;    // As a browser spells it in the Origin header.
  bool is_bare = false;  // It has nothing besides its origin.
};

std::optional<Url> read_url(const std::string& text);

}  // namespace despatch::net
