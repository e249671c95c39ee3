#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "server/api/request_context.hpp"

namespace despatch::api {

enum class Cost : std::uint8_t { ordinary, stores_nothing, overwrites_one_row, hashes_a_password, decodes_a_picture };

struct Route {
  std::string_view method;
  std::string_view path;  // A `*` stands for an id.
  // Returns the JSON of its answer, or throws an HttpError.
  std::string (*handle)(RequestContext&) = nullptr;
  Cost cost = Cost::ordinary;
};

// Each is in the file of its name.
std::vector<Route> account_routes();
std::vector<Route> password_routes();
std::vector<Route> session_routes();
std::vector<Route> server_routes();
std::vector<Route> campaign_routes();
std::vector<Route> club_link_routes();
std::vector<Route> housekeeping_routes();
std::vector<Route> invitation_routes();
std::vector<Route> member_routes();
std::vector<Route> onlooker_routes();
std::vector<Route> photo_routes();
std::vector<Route> practice_routes();
std::vector<Route> personal_routes();
std::vector<Route> publication_routes();
std::vector<Route> record_routes();
std::vector<Route> seat_routes();
std::vector<Route> calendar_routes();
std::vector<Route> channel_routes();
std::vector<Route> preference_routes();
std::vector<Route> push_routes();
std::vector<Route> one_off_routes();
std::vector<Route> library_routes();
std::vector<Route> editor_routes();

// Calendars and mail programs send no cookie and speak no JSON. Nothing unless the request is for such a link.
std::optional<net::Response> follow_calendar_link(store::Connection& db, const std::string& origin,
                                                  const net::Request& request);
std::optional<net::Response> follow_unsubscribe_link(store::Connection& db, const net::Request& request);

}  // namespace despatch::api
