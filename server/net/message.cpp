#include "server/net/message.hpp"

#include <sstream>

#include <boost/algorithm/string/case_conv.hpp>
#include "protocol/codec/encode.hpp"
#include "protocol/http/lobby.hpp"

namespace despatch::net {

std::string_view Request::header(std::string_view name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string_view{} : found->second;
}

std::optional<std::string> Request::cookie(std::string_view name) const {
  const std::string prefix = std::string{name} + "=";
  std::istringstream cookies{std::string{header("cookie")}};
  for (std::string pair; std::getline(cookies >> std::ws, pair, ';');) {
    if (pair.starts_with(prefix)) return pair.substr(prefix.size());
  }
  return std::nullopt;
}

Response json_response(Status status, std::string json) {
  return {status, {{"content-type", "application/json"}, {"cache-control", "no-store"}}, std::move(json)};
}

Response failure(Status status, std::string_view code, std::string_view message) {
  return json_response(status, codec::encode(lobby::Failure{std::string{code}, std::string{message}}));
}

Response wrong_method(const std::string& allowed) {
  Response response = failure(Status::method_not_allowed, "bad_method", "This address takes only " + allowed + ".");
  response.headers["allow"] = allowed;
  return response;
}

std::string lower_case(std::string_view ascii) { return boost::algorithm::to_lower_copy(std::string{ascii}); }

}  // namespace despatch::net
