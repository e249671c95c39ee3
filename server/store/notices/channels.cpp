#include "server/store/notices/channels.hpp"

#include <boost/describe/enum_from_string.hpp>
#include <boost/describe/enum_to_string.hpp>
#include <sstream>
#include <stdexcept>

namespace despatch::store {
namespace {

#define SELECT_CHANNELS                                                            \
  "SELECT id, kind, address, array_to_string(occasions, ' '), state, "             \
  "(SELECT count(*) FROM outbox WHERE channel = channels.id), tried_at, failure, " \
  "(SELECT device FROM sessions WHERE token_hash = session) FROM channels "

// 120 bits, and short enough to leave the header that quotes it on one line.
constexpr std::size_t unsubscribe_token_length = 30;

template <class Word>
Word word_of(const std::string& text) {
  Word word{};
  if (!boost::describe::enum_from_string(text.c_str(), word)) throw std::runtime_error("A channel cannot be read");
  return word;
}

std::string text_of(auto word) { return boost::describe::enum_to_string(word, ""); }

std::string array_of_choices(const std::set<notices::Choice>& choices) {
  std::vector<std::string> words;
  for (const notices::Choice choice : choices) words.push_back(text_of(choice));
  return array_of(words);
}

notices::Channel read_channel(const Row& row) {
  notices::Channel channel{.id = row.text(0),
                           .service = word_of<notices::Service>(row.text(1)),
                           .address = row.text(2),
                           .state = word_of<notices::State>(row.text(4)),
                           .waiting = static_cast<int>(row.number(5)),
                           .tried_at = row.values.at(6) ? std::optional{row.number(6)} : std::nullopt,
                           .failure = row.values.at(7),
                           .device = row.values.at(8)};
  std::istringstream words{row.text(3)};
  for (std::string word; words >> word;) channel.occasions.insert(word_of<notices::Choice>(word));
  return channel;
}

notices::Preferences read_preferences(const Row& row) {
  notices::Preferences preferences{.discord_id = row.values.at(3), .slack_id = row.values.at(4)};
  if (row.values.at(0))
    preferences.quiet = {static_cast<int>(row.number(0)), static_cast<int>(row.number(1)), row.text(2)};
  return preferences;
}

}  // namespace

std::vector<notices::Channel> channels_of(Connection& db, const ChannelOwner& owner) {
  return all_of(db.query(SELECT_CHANNELS "WHERE account = $1 OR campaign = $2 ORDER BY created_at, id",
                         {owner.account, owner.campaign}),
                read_channel);
}

std::optional<notices::Channel> find_channel(Connection& db, const std::string& id, const std::string& account) {
  return first_of(
      db.query(SELECT_CHANNELS
               "WHERE id = $1 AND (account = $2 OR campaign IN (SELECT id FROM campaigns WHERE organiser = $2))",
               {id, account}),
      read_channel);
}

bool add_channel(Connection& db, const std::string& id, const ChannelOwner& owner, const notices::NewChannel& form) {
  const auto state = form.service == notices::Service::email ? notices::State::unconfirmed : notices::State::active;
  const Rows added = db.query(
      R"(INSERT INTO channels (id, account, campaign, kind, address, occasions, state, unsubscribe_token,
                                       p256dh, auth, session)
                  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING RETURNING 1)",
      {id, owner.account, owner.campaign, text_of(form.service), form.address, array_of_choices(form.occasions),
       text_of(state), random_token().substr(0, unsubscribe_token_length),
       form.keys ? Value{form.keys->p256dh} : std::nullopt, form.keys ? Value{form.keys->auth} : std::nullopt,
       owner.session});
  return !added.empty();
}

void choose_occasions(Connection& db, const std::string& id, const std::set<notices::Choice>& occasions) {
  db.query("UPDATE channels SET occasions = $2 WHERE id = $1", {id, array_of_choices(occasions)});
}

void restart_channel(Connection& db, const std::string& id) {
  db.query("UPDATE channels SET state = 'active' WHERE id = $1 AND state = 'stopped'", {id});
}

void remove_channel(Connection& db, const std::string& id) { db.query("DELETE FROM channels WHERE id = $1", {id}); }

void remove_subscription(Connection& db, const std::string& endpoint) {
  db.query("DELETE FROM channels WHERE kind = 'push' AND address = $1", {endpoint});
}

notices::Preferences preferences_of(Connection& db, const std::string& account) {
  const Rows rows = db.query(
      "SELECT quiet_from, quiet_until, time_zone, discord_id, slack_id FROM notice_preferences WHERE account = $1",
      {account});
  return first_of(rows, read_preferences).value_or(notices::Preferences{});
}

void set_preferences(Connection& db, const std::string& account, const notices::Preferences& preferences) {
  const std::optional<notices::QuietHours>& quiet = preferences.quiet;
  // A time long past, and not none, so that the sender still knows that they were held.
  db.query(R"(WITH woken AS (UPDATE channels SET not_before = LEAST(not_before, 1) WHERE account = $1 AND failures = 0)
              INSERT INTO notice_preferences VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (account)
              DO UPDATE SET quiet_from = $2, quiet_until = $3, time_zone = $4, discord_id = $5, slack_id = $6)",
           {account, quiet ? Value{std::to_string(quiet->from)} : std::nullopt,
            quiet ? Value{std::to_string(quiet->until)} : std::nullopt, quiet ? Value{quiet->time_zone} : std::nullopt,
            preferences.discord_id, preferences.slack_id});
}

std::vector<std::string> chat_ids(Connection& db, const std::string& campaign, const std::vector<std::string>& seats,
                                  const std::string& service) {
  const Rows rows = db.query(R"(SELECT DISTINCT id FROM (
                                  SELECT CASE $3::text WHEN 'discord' THEN discord_id WHEN 'slack' THEN slack_id END
                                  FROM notice_preferences WHERE account IN (
                                    SELECT account FROM seats WHERE campaign = $1 AND seat = ANY ($2::text[])
                                    UNION SELECT organiser FROM campaigns WHERE id = $1 AND 'organiser' = ANY ($2))
                                ) AS given (id) WHERE id IS NOT NULL ORDER BY id)",
                             {campaign, array_of(seats), service});
  return all_of<std::string>(rows, [](const Row& row) { return row.text(0); });
}

KeyTexts push_keys(Connection& db, const std::function<KeyTexts()>& make) {
  const auto stored = [&] { return db.query("SELECT private_key, public_key FROM push_keys"); };
  Rows found = stored();
  if (found.empty()) {
    const auto [private_key, public_key] = make();
    db.query("INSERT INTO push_keys (private_key, public_key) VALUES ($1, $2) ON CONFLICT DO NOTHING",
             {private_key, public_key});
    found = stored();
  }
  return {found.at(0).text(0), found.at(0).text(1)};
}

void set_confirmation(Connection& db, const std::string& id, const TokenHash& token, std::int64_t good_until) {
  db.query("UPDATE channels SET confirmation_hash = $2, confirm_by = $3 WHERE id = $1", {id, token, good_until});
}

bool spend_confirmation(Connection& db, const TokenHash& token, std::int64_t now) {
  const Rows spent = db.query(R"(WITH first_use AS (UPDATE channels SET state = 'active', confirm_by = NULL
                                                    WHERE confirmation_hash = $1 AND confirm_by >= $2)
                                 SELECT 1 FROM channels WHERE confirmation_hash = $1 AND coalesce(confirm_by >= $2, true))",
                              {token, now});
  return !spent.empty();
}

bool unsubscribe(Connection& db, const std::string& token) {
  const Rows stopped = db.query(R"(UPDATE channels SET confirmation_hash = NULL,
                                     state = CASE WHEN state = 'unconfirmed' THEN state ELSE 'unsubscribed' END
                                   WHERE unsubscribe_token = $1 RETURNING 1)",
                                {token});
  return !stopped.empty();
}

bool count_request(Connection& db, const std::string& account, const DailyLimit& limit, std::int64_t now) {
  const Rows noted = db.query(R"(WITH forgotten AS (DELETE FROM errands WHERE account = $1 AND at <= $3::bigint - 86400)
                  INSERT INTO errands SELECT $1, $2, $3::bigint
                  WHERE (SELECT count(*) FROM errands WHERE account = $1 AND errand = $2 AND at > $3::bigint - 86400) < $4
                  RETURNING 1)",
                              {account, limit.kind, now, std::int64_t{limit.most}});
  return !noted.empty();
}

void set_calendar(Connection& db, const std::string& account, const std::optional<TokenHash>& token) {
  if (token) {
    db.query("INSERT INTO calendars VALUES ($1, $2) ON CONFLICT (account) DO UPDATE SET token_hash = $2",
             {account, token});
  } else {
    db.query("DELETE FROM calendars WHERE account = $1", {account});
  }
}

bool has_calendar(Connection& db, const std::string& account) {
  return !db.query("SELECT 1 FROM calendars WHERE account = $1", {account}).empty();
}

std::optional<std::string> account_of_calendar(Connection& db, const TokenHash& token) {
  const Rows found = db.query("SELECT account FROM calendars WHERE token_hash = $1", {token});
  return found.empty() ? std::nullopt : found.front().values.at(0);
}

}  // namespace despatch::store
