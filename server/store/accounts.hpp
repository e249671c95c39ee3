#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "protocol/http/lobby.hpp"
#include "server/store/connection.hpp"

namespace despatch::store {

struct Credentials {
  lobby::Account account;
  std::string password_hash;
};

bool has_owner(Connection& db);
// Replaces any earlier link and phrase. False if there is an owner.
bool set_owner_link(Connection& db, const TokenHash& token, const std::optional<TokenHash>& phrase);
// Both take the hash of either.
bool is_owner_link(Connection& db, const TokenHash& token);
bool spend_owner_link(Connection& db, const TokenHash& token);

// Until the transaction ends.
void exclude_other_sign_ups(Connection& db);
void add_account(Connection& db, const Credentials& credentials, const std::string& name_key);
// Oldest first.
std::vector<Credentials> find_credentials(Connection& db, const std::string& name_key);
// Those that have confirmed that mail address, in any letter case.
std::vector<std::string> accounts_mailed_at(Connection& db, const std::string& address);
std::optional<std::string> password_hash_of(Connection& db, const std::string& account);

struct NameKey {
  std::string account;
  std::string name;
  std::string key;
};

std::vector<NameKey> all_name_keys(Connection& db);
void set_name_key(Connection& db, const std::string& account, const std::string& name_key);

std::vector<lobby::Account> all_accounts(Connection& db);
// The owner may always organise.
std::optional<lobby::Account> permit(Connection& db, const std::string& account, bool may_organise);
// The last owner may still organise, but any password link that he has made stops working.
void make_owner(Connection& db, const std::string& account);
// It is provisional no longer.
void establish_account(Connection& db, const std::string& account);

// His seats, campaigns and one-off battles must have gone first.
void remove_account(Connection& db, const std::string& account);

// An account keeps 100: one more ends the one that has gone unused the longest.
void add_session(Connection& db, const TokenHash& token, const std::string& account, const std::string& device,
                 std::chrono::seconds life);
// It also notes, to the minute, that the session was used.
std::optional<lobby::Account> find_session(Connection& db, const TokenHash& token);
void remove_session(Connection& db, const TokenHash& token);

// Until the transaction ends, a second call for that account waits. So two requests cannot both pass one of his limits.
std::optional<lobby::Account> lock_account(Connection& db, const std::string& account);

}  // namespace despatch::store
