#pragma once

#include <cstdint>
#include <optional>

#include "protocol/http/notices.hpp"
#include "server/notify/messages.hpp"
#include "server/notify/push_crypto.hpp"

// Web Push: RFC 8030, with the encryption of RFC 8291 and the signature of RFC 8292.
namespace despatch::notify {

// The keys by which push services know this server. The first call makes them.
KeyPair vapid_keys(store::Connection& db);

// A device whose sign-in has expired gets one more push, which says why, and no news.
void stop_expired_pushes(store::Connection& db, const std::string& why);

// Nothing unless a message could be encrypted for them.
std::optional<BrowserKeys> read_browser_keys(const notices::PushKeys& keys);

// The batch's first notice, as that payload.
Message push_message(const store::OutboxBatch& batch, const notices::Push& payload, const Sender& sender,
                     std::int64_t now);

}  // namespace despatch::notify
