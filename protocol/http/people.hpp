#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/fields.hpp"

// The bodies of the routes that look after an account, and after those who come and go in a campaign.
namespace despatch::lobby {

// One sign-in. Times are seconds since 1970.
struct Device {
  std::string id;
  std::string device;
  std::int64_t began = 0;
  std::int64_t last_used = 0;
  bool current = false;
};
DESPATCH_FIELDS(Device, id, device, began, last_used, current)

struct Devices {
  std::vector<Device> sign_ins;
};
DESPATCH_FIELDS(Devices, sign_ins)

struct NewPassword {
  std::string old_password;
  std::string password;
};
DESPATCH_FIELDS(NewPassword, old_password, password)

struct DeleteAccount {
  std::string password;
};
DESPATCH_FIELDS(DeleteAccount, password)

struct Forgotten {
  std::string name;  // The account's, or a mail address that it has confirmed.
};
DESPATCH_FIELDS(Forgotten, name)

struct RecoveryLink {
  std::string token;
};
DESPATCH_FIELDS(RecoveryLink, token)

struct Recovery {
  std::string token;
  std::string password;
};
DESPATCH_FIELDS(Recovery, token, password)

struct Successor {
  std::string seat;
};
DESPATCH_FIELDS(Successor, seat)

// A campaign's two places outside the House. `link` is given only in the answer that makes it.
struct Onlookers {
  bool spectators = false;            // Their link is open.
  std::optional<std::string> umpire;  // The name that the club has voted for.
  bool umpire_invited = false;
  bool umpire_seated = false;
  std::optional<std::string> link;
};
DESPATCH_FIELDS(Onlookers, spectators, umpire, umpire_invited, umpire_seated, link)

struct Publication {
  std::optional<std::string> link;  // To the Gazette's public site, while there is one.
};
DESPATCH_FIELDS(Publication, link)

}  // namespace despatch::lobby
