#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "protocol/http/notices.hpp"
#include "server/store/connection.hpp"

// The ways to reach people and clubs, and calendar feeds. Times are seconds since 1970.
namespace despatch::store {

// An account or a campaign.
struct ChannelOwner {
  std::optional<std::string> account;
  std::optional<std::string> campaign;
  std::optional<TokenHash> session;  // For a new push channel, which ends with it.
};

// Oldest first, with their whole addresses.
std::vector<notices::Channel> channels_of(Connection& db, const ChannelOwner& owner);
// Nothing unless it is the account's own, or that of a campaign which he organises.
std::optional<notices::Channel> find_channel(Connection& db, const std::string& id, const std::string& account);
// False if the owner has that address already. An email address starts unconfirmed.
bool add_channel(Connection& db, const std::string& id, const ChannelOwner& owner, const notices::NewChannel& form);
void choose_occasions(Connection& db, const std::string& id, const std::set<notices::Choice>& occasions);
void restart_channel(Connection& db, const std::string& id);
void remove_channel(Connection& db, const std::string& id);

// A browser has one subscription whoever is signed in there, so it goes to the last who gave it.
void remove_subscription(Connection& db, const std::string& endpoint);

notices::Preferences preferences_of(Connection& db, const std::string& account);
// Whatever his old quiet hours were holding is looked at again.
void set_preferences(Connection& db, const std::string& account, const notices::Preferences& preferences);
// Of those who sit in these seats, the ids that they gave for that service.
std::vector<std::string> chat_ids(Connection& db, const std::string& campaign, const std::vector<std::string>& seats,
                                  const std::string& service);

// The private key and the public one. `make` is called if there are none yet.
using KeyTexts = std::pair<std::string, std::string>;
KeyTexts push_keys(Connection& db, const std::function<KeyTexts()>& make);

// Replaces any earlier link.
void set_confirmation(Connection& db, const std::string& id, const TokenHash& token, std::int64_t good_until);
// A second use succeeds too, and changes nothing.
bool spend_confirmation(Connection& db, const TokenHash& token, std::int64_t now);
bool unsubscribe(Connection& db, const std::string& token);

struct DailyLimit {
  std::string kind;
  int most = 0;
};
// False, and nothing is noted, if the account has had the most of that kind in the last day.
bool count_request(Connection& db, const std::string& account, const DailyLimit& limit, std::int64_t now);

// Replaces or revokes an account's feed.
void set_calendar(Connection& db, const std::string& account, const std::optional<TokenHash>& token);
bool has_calendar(Connection& db, const std::string& account);
std::optional<std::string> account_of_calendar(Connection& db, const TokenHash& token);

}  // namespace despatch::store
