#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "server/notify/push_crypto.hpp"
#include "server/store/notices/outbox.hpp"

namespace despatch::notify {

struct Sender {
  std::string origin;  // Of the links.
  std::string mail_from;
  KeyPair vapid;
};

// A batch of notices in its service's own form.
struct Message {
  bool is_mail = false;
  std::string to;                    // An email address or a URL.
  std::vector<std::string> headers;  // Of HTTP. A mail's are in its body.
  std::string body;
  std::string body_for_a_forum;  // Sent instead if Discord asks for a thread.
  std::string from_host;         // By which a mail server is greeted.
  std::size_t notices = 0;       // How many of the batch's it holds: as many as fit, and never none.
  int rest_seconds = 0;          // That the service asks for between messages.
};

Message compose(const store::OutboxBatch& batch, const Sender& sender, std::int64_t now);

}  // namespace despatch::notify
