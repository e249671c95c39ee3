#include "server/notify/push.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <algorithm>

#include "protocol/codec/encode.hpp"
#include "server/host/clock.hpp"
#include "server/net/url.hpp"
#include "server/notify/text.hpp"
#include "server/store/notices/channels.hpp"
#include "server/store/tokens.hpp"

namespace despatch::notify {
namespace {

constexpr std::int64_t seconds_an_hour = 3600;
// Half of the day that RFC 8292 allows, since the clocks may differ.
constexpr std::int64_t token_life = 12 * seconds_an_hour;
constexpr std::int64_t longest_life = 72 * seconds_an_hour;
constexpr std::size_t salt_bytes = 16;
constexpr std::size_t topic_length = 32;

struct VapidClaims {
  std::string aud;
  std::int64_t exp = 0;
  std::string sub;
};
DESPATCH_FIELDS(VapidClaims, aud, exp, sub)

std::string authorization(const std::string& endpoint, const Sender& sender, std::int64_t now) {
  const VapidClaims claims{net::read_url(endpoint).value().origin, now + token_life,
                           sender.mail_from.empty() ? sender.origin : "mailto:" + sender.mail_from};
  const std::string token = base64url(R"({"typ":"JWT","alg":"ES256"})") + "." + base64url(codec::encode(claims));
  return fmt::format("Authorization: vapid t={}.{}, k={}", token, base64url(sign(token, sender.vapid)),
                     base64url(sender.vapid.public_key));
}

}  // namespace

KeyPair vapid_keys(store::Connection& db) {
  const auto [private_key, public_key] = store::push_keys(db, [] {
    const KeyPair made = new_key_pair();
    return std::pair{base64url(made.private_key), base64url(made.public_key)};
  });
  return {from_base64url(private_key), from_base64url(public_key)};
}

void stop_expired_pushes(store::Connection& db, const std::string& why) {
  store::stop_expired_pushes(
      db, {"Notices have stopped", why + " Tap here to sign in and turn them on again.", "page=lobby"},
      host::now().time);
}

std::optional<BrowserKeys> read_browser_keys(const notices::PushKeys& keys) {
  BrowserKeys read{from_base64url(keys.p256dh), from_base64url(keys.auth)};
  return is_usable(read) ? std::optional{std::move(read)} : std::nullopt;
}

Message push_message(const store::OutboxBatch& batch, const notices::Push& payload, const Sender& sender,
                     std::int64_t now) {
  const std::optional<std::int64_t> deadline = batch.notices.front().deadline;
  const std::int64_t life = deadline ? std::clamp<std::int64_t>(*deadline - now, 0, longest_life) : longest_life;
  std::string salt(salt_bytes, '\0');
  randombytes_buf(salt.data(), salt.size());
  // The service keeps only the latest of a topic. The channel's token stops it from telling what a topic is about.
  const std::string topic = store::hash_token(batch.unsubscribe_token + payload.tag).hex.substr(0, topic_length);
  return {
      .to = batch.address,
      .headers = {"Content-Type: application/octet-stream", "Content-Encoding: aes128gcm", fmt::format("TTL: {}", life),
                  "Topic: " + topic, deadline ? "Urgency: high" : "Urgency: normal",
                  authorization(batch.address, sender, now)},
      .body = encrypt_push(codec::encode(payload), read_browser_keys(batch.keys.value()).value(), new_key_pair(), salt),
      .notices = 1};
}

}  // namespace despatch::notify
