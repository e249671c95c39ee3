#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// HTTP as the rest of the server sees it, free of Beast.
namespace despatch::net {

enum class Status : std::uint16_t {
  ok = 200,
  not_modified = 304,
  bad_request = 400,
  unauthorized = 401,
  forbidden = 403,
  not_found = 404,
  method_not_allowed = 405,
  conflict = 409,
  too_large = 413,
  unsupported_media_type = 415,
  too_many_requests = 429,
  internal_error = 500,
  unavailable = 503,
};

// By name in small letters.
using Headers = std::map<std::string, std::string, std::less<>>;

struct Request {
  // Empty if it was not sent.
  [[nodiscard]] std::string_view header(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> cookie(std::string_view name) const;

  std::string method;  // HEAD arrives as GET.
  std::string path;    // Without the query string.
  std::string query;   // Without its "?".
  Headers headers;
  std::string body;
  std::string client_address;  // The address that limits count it against. Empty for this machine's own.
  std::string unnamed_proxy;   // The sender's address, if it speaks as a proxy and is not trusted as one.
};

struct Response {
  Status status = Status::ok;
  Headers headers;
  std::string body;
  std::vector<std::string> cookies;  // Each is a Set-Cookie header.
};

Response json_response(Status status, std::string json);
// A body in the shape of lobby::Failure.
Response failure(Status status, std::string_view code, std::string_view message);
Response wrong_method(const std::string& allowed);

std::string lower_case(std::string_view ascii);

}  // namespace despatch::net
