#include "server/notify/http_post.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "protocol/codec/node.hpp"
#include "server/notify/addresses.hpp"
#include "server/notify/transfer.hpp"

namespace despatch::notify {
namespace {

constexpr long seconds_to_connect = 10;
constexpr long seconds_in_all = 20;
constexpr double longest_wait_seconds = 6 * 60 * 60;
// Discord's, for a message to a forum channel that names no thread.
constexpr double wants_a_thread = 220'001;

// Discord puts its wait and its code in the body.
double number_in(const std::string& answer, std::string_view field) {
  try {
    return codec::Document{answer}.root().at(field).number();
  } catch (const codec::DecodeError&) {
    return 0;
  }
}

Attempt classify_response(long status, double wait_seconds) {
  if (status / 100 == 2) return {};
  if (status / 100 == 3)
    return {DeliveryStatus::channel_closed, "That address redirects to another. Give the final one."};
  if (status == 401 || status == 403 || status == 404 || status == 410)
    return {status >= 404 ? DeliveryStatus::channel_gone : DeliveryStatus::channel_closed,
            fmt::format("The service no longer takes messages at that address (HTTP {}).", status)};
  if (status / 100 == 4 && status != 408 && status != 429)
    return {DeliveryStatus::rejected, fmt::format("The service refused the message (HTTP {}).", status)};
  return {DeliveryStatus::delayed, fmt::format("The service is busy or out of order (HTTP {}).", status),
          static_cast<std::int64_t>(std::ceil(std::clamp(wait_seconds, 0.0, longest_wait_seconds)))};
}

Attempt post_body(const Message& message, const std::string& body, const Settings& settings, TransferState& state) {
  const std::optional<net::Url> url = read_webhook(message.to);
  if (!url) return {DeliveryStatus::channel_closed, "That is not a web address."};
  state.public_only = !is_listed(*url, settings.allowed_hosts);
  Transfer transfer{state, settings};
  transfer.set(CURLOPT_URL, message.to.c_str());
  transfer.set(CURLOPT_PROTOCOLS_STR, "http,https");
  transfer.set(CURLOPT_CONNECTTIMEOUT, seconds_to_connect);
  transfer.set(CURLOPT_TIMEOUT, seconds_in_all);
  transfer.set(CURLOPT_USERAGENT, "DespatchBox");
  transfer.set_list(CURLOPT_HTTPHEADER, message.headers);
  transfer.set(CURLOPT_POSTFIELDSIZE, static_cast<long>(body.size()));
  transfer.set(CURLOPT_POSTFIELDS, body.data());
  const CURLcode code = transfer.perform();
  if (state.refused_an_address && state.sockets.empty())
    return {DeliveryStatus::channel_closed,
            "That address is not on the public Internet. The server's operator can allow its host."};
  const auto status = transfer.info<long>(CURLINFO_RESPONSE_CODE);
  if (code != CURLE_OK && status < 200) return transport_failure(code, "The service");
  const auto in_header = static_cast<double>(transfer.info<curl_off_t>(CURLINFO_RETRY_AFTER));
  return classify_response(status, std::max(in_header, number_in(state.answer, "retry_after")));
}

}  // namespace

Attempt post(const Message& message, const Settings& settings, const std::stop_token& stop) {
  TransferState state{.stop = stop};
  Attempt attempt = post_body(message, message.body, settings, state);
  if (message.body_for_a_forum.empty() || number_in(state.answer, "code") != wants_a_thread) return attempt;
  TransferState again{.stop = stop};
  return post_body(message, message.body_for_a_forum, settings, again);
}

}  // namespace despatch::notify
