#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/fields.hpp"

// The bodies of the routes behind the owner's Server page.
namespace despatch::lobby {

enum class CheckTopic : std::uint8_t { address, https, proxy, push, mail, backups, disk };
DESPATCH_WORDS(CheckTopic, address, https, proxy, push, mail, backups, disk)

enum class CheckVerdict : std::uint8_t { right, attention, wrong };
DESPATCH_WORDS(CheckVerdict, right, attention, wrong)

struct ServerCheck {
  CheckTopic topic = CheckTopic::address;
  CheckVerdict verdict = CheckVerdict::right;
  std::string finding;
  std::optional<std::string> remedy;
};
DESPATCH_FIELDS(ServerCheck, topic, verdict, finding, remedy)

// It has no size and no time of a last move, either of which would show that a secret order was sent.
struct HostedCampaign {
  std::string campaign;
  std::string name;
  std::string organiser;
  std::vector<std::string> members;
  std::int64_t founded = 0;  // In seconds since 1970.
};
DESPATCH_FIELDS(HostedCampaign, campaign, name, organiser, members, founded)

struct ServerReport {
  std::vector<ServerCheck> checks;
  std::vector<HostedCampaign> campaigns;
};
DESPATCH_FIELDS(ServerReport, checks, campaigns)

struct PasswordLinkOrder {
  std::string account;
  std::string password;  // The owner's own.
};
DESPATCH_FIELDS(PasswordLinkOrder, account, password)

struct PasswordLink {
  std::string link;
};
DESPATCH_FIELDS(PasswordLink, link)

}  // namespace despatch::lobby
