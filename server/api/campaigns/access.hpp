#pragma once

#include <string>
#include "server/api/request_context.hpp"
#include "server/store/campaigns.hpp"
#include "server/store/seats.hpp"

// The campaign or seat that a request is about. Each throws an HttpError if there is none.
namespace despatch::api {

store::CampaignInfo locked_campaign(store::Connection& db, const std::string& campaign);
// The campaign that the path names, if the caller organises it. It is locked too.
store::CampaignInfo organised_campaign(const RequestContext& context);

store::SeatRef place_in_house(store::Connection& db, const std::string& campaign, const std::string& seat);
store::SeatRef own_place(store::Connection& db, const std::string& campaign, const lobby::Account& account);
// Where the caller's token or cookie puts him in the campaign that the path names, as it would a socket.
store::Occupant callers_place(const RequestContext& context);
// The seat that the path names, if the caller organises its campaign.
store::SeatRef organisers_place(const RequestContext& context);

}  // namespace despatch::api
