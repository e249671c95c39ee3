#pragma once

#include <optional>
#include <string>
#include "server/api/request_context.hpp"
#include "server/store/seats.hpp"

// How a person comes by a seat. Each throws an HttpError if he cannot.
namespace despatch::api {

// Replaces or revokes a free seat's invitation.
void set_invitation(const RequestContext& context, const store::SeatRef& place,
                    const std::optional<store::TokenHash>& token);
// Gives a free seat a new link in place of any earlier one.
lobby::Seat invite(const RequestContext& context, const store::SeatRef& place);
// Call it inside a transaction.
lobby::Seat give_to_bot(RequestContext& context, const store::SeatRef& place);
lobby::InvitedTo invitation_of(const RequestContext& context, const store::TokenHash& token);
void require_no_seat(store::Connection& db, const std::string& campaign, const lobby::Account& account);

// Spends the invitation. Call it inside a transaction.
lobby::InvitedTo take_seat(RequestContext& context, const store::TokenHash& token, const lobby::Account& account);

}  // namespace despatch::api
