#pragma once

#include <string>
#include "server/net/http_error.hpp"

// The failures that several routes share.
namespace despatch::api {

inline net::HttpError dead_link() {
  return {net::Status::not_found, "bad_token",
          "This link is mistyped or no longer valid. Check that you have all of it, or ask for a new one."};
}

inline net::HttpError seat_taken() {
  return {net::Status::conflict, "seat_taken", "A member sits in that seat already."};
}

inline net::HttpError not_found(const std::string& what) {
  return {net::Status::not_found, "not_found", "There is no such " + what + "."};
}

}  // namespace despatch::api
