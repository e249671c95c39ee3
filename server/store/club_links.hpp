#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/http/club_link.hpp"
#include "server/store/connection.hpp"

// Each campaign's link for the whole club, and those who have asked by it for a seat.
namespace despatch::store {

// Replaces or withdraws it.
void set_club_token(Connection& db, const std::string& campaign, const std::optional<std::string>& token);
std::optional<std::string> club_token_of(Connection& db, const std::string& campaign);
std::optional<lobby::InvitedTo> find_club_link(Connection& db, const TokenHash& token);

// False if he waits there already.
bool add_application(Connection& db, const std::string& campaign, const std::string& account);
// False if he does not wait there. A provisional account goes with its last application.
bool remove_application(Connection& db, const std::string& campaign, const std::string& account);
std::vector<lobby::Applicant> applicants_to(Connection& db, const std::string& campaign);
std::vector<lobby::InvitedTo> applications_of(Connection& db, const std::string& account);

}  // namespace despatch::store
