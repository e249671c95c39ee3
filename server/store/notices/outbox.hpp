#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/http/notices.hpp"
#include "server/store/connection.hpp"

// Notices that wait to be sent. Those of a command are written by `append`. Times are seconds since 1970.
namespace despatch::store {

// A message that belongs to no campaign, and goes by itself.
struct DirectMessage {
  std::string headline;
  std::string text;
  std::string place;  // The fragment of the link that ends it, without the "#".
};

void queue_direct(Connection& db, const std::string& channel, const DirectMessage& message, std::int64_t now);
// To each address that the account has ever confirmed. False if it has none.
bool queue_mail(Connection& db, const std::string& account, const DirectMessage& mail, std::int64_t now);
// To each channel on which the account takes notices. False if there is none.
bool queue_everywhere(Connection& db, const std::string& account, const DirectMessage& message, std::int64_t due);
// Stops each push channel whose sign-in has expired. `last` takes the place of whatever waited for it.
void stop_expired_pushes(Connection& db, const DirectMessage& last, std::int64_t now);

struct Notice {
  std::int64_t id = 0;
  std::optional<std::string> campaign;
  std::string campaign_name;
  std::string headline;
  std::string text;
  std::string place;
  std::optional<std::int64_t> deadline;
  std::string time_zone;
  std::optional<std::string> occasion;
  std::optional<std::string> seat;
  std::optional<std::string> matter;
  bool withdraws = false;
  std::vector<std::string> mentions;  // The service's ids for those to be called. They are found as it is sent.
};

// What waits for one channel: a direct message, or a burst of notices, oldest first.
struct OutboxBatch {
  std::string channel;
  std::string service;
  std::string address;
  std::string unsubscribe_token;
  int failures = 0;  // In a row.
  std::vector<Notice> notices;
  std::optional<notices::PushKeys> keys;
  std::optional<std::string> account;  // Absent for a club's channel.
  bool was_held = false;               // By quiet hours, or after a failure.
  int badge = 0;                       // For a push. It is counted as it is sent.
};

// Leases a channel that has something due, so that no other server takes it for a minute. What its owner is no longer
// to hear is dropped here, and that may leave no notices.
std::optional<OutboxBatch> claim_batch(Connection& db, std::int64_t now, bool mail_too);

void drop_notices(Connection& db, const std::vector<std::int64_t>& notices);
// Ends the lease. Until then the channel is sent only direct messages.
void hold(Connection& db, const std::string& channel, std::int64_t until);

// Gives each of those channels another minute.
void renew_leases(Connection& db, const std::vector<std::string>& channels);

// How a try went.
struct DeliveryResult {
  std::string channel;
  std::vector<std::int64_t> notices;
  std::int64_t at = 0;
  std::optional<std::string> failure;
  std::optional<std::int64_t> retry_at;  // Without it, those notices are done with.
  bool stop = false;                     // The channel takes no more.
  int rest_seconds = 0;                  // Of real time.
};

// Both end the lease.
void record(Connection& db, const DeliveryResult& result);
void release(Connection& db, const std::string& channel);

}  // namespace despatch::store
