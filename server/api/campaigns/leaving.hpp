#pragma once

#include <string>
#include "server/api/request_context.hpp"
#include "server/store/campaigns.hpp"
#include "server/store/seats.hpp"

// How a person gives up his part in a campaign. Call these inside a transaction.
namespace despatch::api {

void delete_game(RequestContext& context, const std::string& id, protocol::GameKind kind);
// A practice campaign goes with its only member.
void give_up_seat(RequestContext& context, const store::CampaignInfo& info, const lobby::Account& account);
// The club is told the text.
void transfer_organiser(RequestContext& context, const std::string& campaign, const store::Member& heir,
                        const std::string& text);
// Gives up the seat and the organising, for an account that is being deleted.
void withdraw_from(RequestContext& context, const std::string& campaign, const lobby::Account& account);

}  // namespace despatch::api
