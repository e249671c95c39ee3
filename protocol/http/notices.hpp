#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/fields.hpp"
#include "core/model/house.hpp"

// The bodies of the HTTP routes by which people choose how to be told.
namespace despatch::notices {

enum class Service : std::uint8_t { email, discord, slack, ntfy, push };
DESPATCH_WORDS(Service, email, discord, slack, ntfy, push)

// Club business is no choice: it always goes. Only a club's channel is told who is `awaited`.
enum class Choice : std::uint8_t { my_move, division, reminder, gazette, battle, letter, mention, seconder, awaited };
DESPATCH_WORDS(Choice, my_move, division, reminder, gazette, battle, letter, mention, seconder, awaited)

enum class State : std::uint8_t { unconfirmed, active, unsubscribed, stopped };
DESPATCH_WORDS(State, unconfirmed, active, unsubscribed, stopped)

// A browser's subscription gives them, in base64url.
struct PushKeys {
  std::string p256dh;
  std::string auth;
};
DESPATCH_FIELDS(PushKeys, p256dh, auth)

struct PushServer {
  std::string public_key;
};
DESPATCH_FIELDS(PushServer, public_key)

// What a push decrypts to.
struct Push {
  std::string title;
  std::string body;
  std::string link;  // From the server's root.
  std::string tag;   // It replaces any earlier notice with this.
  std::optional<std::string> occasion;
  std::optional<std::string> matter;  // What it asks. It is true while `Waiting::open` has this.
  std::optional<bool> withdraws;      // Present if it only says that the earlier one is no longer true.
  int badge = 0;
};
DESPATCH_FIELDS(Push, title, body, link, tag, occasion, matter, withdraws, badge)

struct PushedVote {
  std::string matter;
  Vote vote = Vote::abstain;
};
DESPATCH_FIELDS(PushedVote, matter, vote)

struct NewChannel {
  Service service = Service::email;
  std::string address;
  std::set<Choice> occasions;
  std::optional<PushKeys> keys;  // For `push` alone.
};
DESPATCH_FIELDS(NewChannel, service, address, occasions, keys)

struct Choices {
  std::set<Choice> occasions;
};
DESPATCH_FIELDS(Choices, occasions)

struct Channel {
  std::string id;
  Service service = Service::email;
  std::string address;  // Of a webhook only the host, for the rest is a secret.
  std::set<Choice> occasions;
  State state = State::active;
  int waiting = 0;
  std::optional<std::int64_t> tried_at;
  std::optional<std::string> failure;  // Of that try.
  std::optional<std::string> device;   // Of a push, as in the list of sign-ins.
};
DESPATCH_FIELDS(Channel, id, service, address, occasions, state, waiting, tried_at, failure, device)

struct PushCheck {
  std::string address;                   // The subscription's endpoint.
  std::optional<std::string> dismissed;  // A matter whose notice has left the screen.
};
DESPATCH_FIELDS(PushCheck, address, dismissed)

struct Waiting {
  std::optional<Channel> channel;  // Absent unless the subscription is the caller's.
  std::vector<std::string> open;
  int badge = 0;
};
DESPATCH_FIELDS(Waiting, channel, open, badge)

// In minutes after midnight.
struct QuietHours {
  int from = 0;
  int until = 0;
  std::string time_zone;
};
DESPATCH_FIELDS(QuietHours, from, until, time_zone)

struct Preferences {
  std::optional<QuietHours> quiet;
  std::optional<std::string> discord_id;
  std::optional<std::string> slack_id;
};
DESPATCH_FIELDS(Preferences, quiet, discord_id, slack_id)

struct SignInCode {
  std::string code;
};
DESPATCH_FIELDS(SignInCode, code)

struct Channels {
  std::vector<Channel> channels;
  bool sends_mail = false;
};
DESPATCH_FIELDS(Channels, channels, sends_mail)

struct Confirmation {
  std::string token;
};
DESPATCH_FIELDS(Confirmation, token)

struct Feed {
  bool exists = false;
  std::optional<std::string> link;  // Only in the answer that makes it.
};
DESPATCH_FIELDS(Feed, exists, link)

}  // namespace despatch::notices
