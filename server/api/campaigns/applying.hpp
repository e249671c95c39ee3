#pragma once

#include "server/api/request_context.hpp"

// How a person asks for a seat by the club's link. Each throws an HttpError if he cannot.
namespace despatch::api {

// Twice the largest House, so that a few strangers do not shut a member out.
inline constexpr int most_applicants = 40;

lobby::InvitedTo club_of_link(const RequestContext& context, const store::TokenHash& token);
// Puts him among those who wait, and tells the organiser. Call it inside a transaction.
lobby::InvitedTo apply_by_link(const RequestContext& context, const store::TokenHash& token,
                               const lobby::Account& account);

}  // namespace despatch::api
