#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/http/people.hpp"
#include "server/store/seats.hpp"

// How access is lost and won back: sign-ins, recovery links, and the grants of open sockets.
namespace despatch::store {

// The one in use first, then by last use.
std::vector<lobby::Device> sign_ins_of(Connection& db, const std::string& account, const TokenHash& current);
// False if the account has no such sign-in.
bool end_sign_in(Connection& db, const std::string& account, const std::string& id);
// Also ends every recovery link, and every sign-in but the one that is kept.
void set_password(Connection& db, const std::string& account, const std::string& hash,
                  const std::optional<TokenHash>& kept);
void revoke_seat_tokens(Connection& db, const std::string& account);

// A code with which the holder of a sign-in makes one more, in another browser. It replaces that sign-in's last.
void set_sign_in_code(Connection& db, const TokenHash& session, const TokenHash& code, std::chrono::seconds life);
// The sign-in that made it, if the code is still good. It is good no longer.
std::optional<TokenHash> spend_sign_in_code(Connection& db, const TokenHash& code);

// The secret that signs the cookies of known devices. The first call makes it.
std::string device_key(Connection& db);

struct Recovery {
  std::string account;
  bool by_operator = false;
};
void add_recovery(Connection& db, const TokenHash& token, const Recovery& recovery, std::chrono::seconds life);
std::int64_t mailed_recoveries(Connection& db, const std::string& account);
// Nothing once it has expired.
std::optional<Recovery> find_recovery(Connection& db, const TokenHash& token);

// A token or a session, and the place that it opened.
struct Grant {
  TokenHash credential;
  SeatRef place;
};
// It changes whenever anybody loses access to anything.
std::int64_t revocation_mark(Connection& db);
// The indexes of those that no longer open their place.
std::vector<std::size_t> revoked_grants(Connection& db, const std::vector<Grant>& grants);

}  // namespace despatch::store
