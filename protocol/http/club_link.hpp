#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/http/lobby.hpp"

// The bodies of the routes of the one link by which a whole club asks for seats.
namespace despatch::lobby {

struct Applicant {
  std::string account;
  std::string name;
  bool is_new = false;  // He made his account from such a link, and has never had a seat on this server.
};
DESPATCH_FIELDS(Applicant, account, name, is_new)

struct ClubLink {
  std::optional<std::string> link;
  std::vector<Applicant> applicants;  // The first to ask comes first.
  int most_applicants = 0;
};
DESPATCH_FIELDS(ClubLink, link, applicants, most_applicants)

struct Admission {
  std::optional<std::string> seat;  // Without it, any that neither a person nor a bot has.
};
DESPATCH_FIELDS(Admission, seat)

// The campaigns at which somebody waits.
struct Applications {
  std::vector<InvitedTo> applications;
};
DESPATCH_FIELDS(Applications, applications)

}  // namespace despatch::lobby
