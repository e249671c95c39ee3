#include "server/net/url.hpp"
#include <curl/curl.h>
#include <algorithm>
#include <memory>
#include "server/net/message.hpp"

namespace despatch::net {
namespace {

std::string part_of(CURLU* url, CURLUPart which, unsigned flags = CURLU_DEFAULT_PORT) {
  char* part = nullptr;
  if (curl_url_get(url, which, &part, flags) != CURLUE_OK) return "";
  const std::unique_ptr<char, decltype(&curl_free)> owned{part, curl_free};
  return lower_case(part);
}

}  // namespace

bool Url::is_loopback() const {
  const bool is_numeric = host.find_first_not_of("0123456789.") == std::string::npos;
  return host == "localhost" || host == "[::1]" || host == "0.0.0.0" || (is_numeric && host.starts_with("127."));
}

std::optional<Url> read_url(const std::string& text) {
  constexpr std::size_t longest = 1000;
  if (text.size() > longest || !std::ranges::all_of(text, [](char letter) { return letter > ' ' && letter < 0x7f; }))
    return std::nullopt;
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url{curl_url(), curl_url_cleanup};
  if (!url || curl_url_set(url.get(), CURLUPART_URL, text.c_str(), 0) != CURLUE_OK) return std::nullopt;
  Url read{part_of(url.get(), CURLUPART_SCHEME), part_of(url.get(), CURLUPART_HOST),
           part_of(url.get(), CURLUPART_PORT)};
  const std::string port = part_of(url.get(), CURLUPART_PORT, CURLU_NO_DEFAULT_PORT);
  read.origin = read.scheme + "://" + read.host + (port.empty() ? "" : ":" + port);
  read.is_bare = part_of(url.get(), CURLUPART_PATH) == "/" && text.find_first_of("@?#") == std::string::npos;
  return read;
}

}  // namespace despatch::net
