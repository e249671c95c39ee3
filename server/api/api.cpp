#include "server/api/api.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "core/model/ids.hpp"
#include "server/api/notice_routes.hpp"
#include "server/api/routes.hpp"

namespace despatch::accounts {
namespace {

using net::Status;

struct Route {
  std::string_view method;
  std::string_view path;
  std::string (*handle)(Call&);
};

constexpr std::array routes{
    Route{"GET", "/api/session", show_session},
    Route{"POST", "/api/session", sign_in},
    Route{"DELETE", "/api/session", sign_out},
    Route{"POST", "/api/accounts", sign_up},
    Route{"GET", "/api/accounts", list_accounts},
    Route{"PUT", "/api/accounts/*/permission", set_permission},
    Route{"GET", "/api/account/sign-ins", list_sign_ins},
    Route{"DELETE", "/api/account/sign-ins/*", end_sign_in},
    Route{"PUT", "/api/account/password", change_password},
    Route{"POST", "/api/account/deletion", delete_account},
    Route{"POST", "/api/recoveries", ask_for_recovery},
    Route{"POST", "/api/recoveries/accept", recover},
    Route{"POST", "/api/invitations/preview", preview_invitation},
    Route{"POST", "/api/invitations/accept", accept_invitation},
    Route{"GET", "/api/campaigns", list_campaigns},
    Route{"POST", "/api/campaigns", create_campaign},
    Route{"POST", "/api/practice", start_practice},
    Route{"GET", "/api/campaigns/*/record", download_record},
    Route{"GET", "/api/campaigns/*/seats", list_seats},
    Route{"POST", "/api/campaigns/*/seats", add_late_seat},
    Route{"DELETE", "/api/campaigns/*/seats/*/member", remove_member},
    Route{"DELETE", "/api/campaigns/*/seat", leave_campaign},
    Route{"PUT", "/api/campaigns/*/organiser", hand_over},
    Route{"GET", "/api/campaigns/*/onlookers", show_onlookers},
    Route{"POST", "/api/campaigns/*/spectators", renew_spectators_link},
    Route{"DELETE", "/api/campaigns/*/spectators", revoke_spectators_link},
    Route{"POST", "/api/campaigns/*/umpire", invite_umpire},
    Route{"DELETE", "/api/campaigns/*/umpire", revoke_umpires_invitation},
    Route{"POST", "/api/campaigns/*/seats/*/bot", give_seat_to_bot},
    Route{"POST", "/api/campaigns/*/seats/*/invitation", renew_invitation},
    Route{"DELETE", "/api/campaigns/*/seats/*/invitation", revoke_invitation},
    Route{"POST", "/api/campaigns/*/token", renew_seat_token},
    Route{"DELETE", "/api/campaigns/*/token", revoke_seat_token},
    Route{"GET", "/api/tables", list_tables},
    Route{"POST", "/api/tables", create_table},
    Route{"POST", "/api/tables/*/links", renew_table_links},
    Route{"DELETE", "/api/tables/*", delete_table},
    Route{"GET", "/api/channels", list_own_channels},
    Route{"POST", "/api/channels", add_own_channel},
    Route{"GET", "/api/campaigns/*/channels", list_club_channels},
    Route{"POST", "/api/campaigns/*/channels", add_club_channel},
    Route{"PUT", "/api/channels/*", edit_channel},
    Route{"DELETE", "/api/channels/*", delete_channel},
    Route{"POST", "/api/channels/*/test", test_channel},
    Route{"POST", "/api/confirmation", confirm_address},
    Route{"GET", "/api/calendar", show_feed},
    Route{"POST", "/api/calendar", renew_feed},
    Route{"DELETE", "/api/calendar", revoke_feed},
};

std::vector<std::string> segments_of(std::string_view path) {
  std::vector<std::string> segments;
  std::istringstream parts{std::string{path}};
  for (std::string part; std::getline(parts, part, '/');) segments.push_back(part);
  return segments;
}

// The ids that stand for the stars, if the path fits.
std::optional<std::vector<std::string>> match(const Route& route, const net::Request& request) {
  const std::vector<std::string> wanted = segments_of(route.path);
  const std::vector<std::string> given = segments_of(request.path);
  if (wanted.size() != given.size() || request.path.ends_with('/')) return std::nullopt;
  std::vector<std::string> ids;
  for (std::size_t index = 0; index < wanted.size(); ++index) {
    if (wanted[index] == "*" ? !is_valid_id(given[index]) : wanted[index] != given[index]) return std::nullopt;
    if (wanted[index] == "*") ids.push_back(given[index]);
  }
  return ids;
}

// Another site's page can post a form or plain text unasked, but not JSON.
void refuse_forgery(const net::Site& site, const net::Request& request) {
  if (!site.allows(request)) throw Rejection{Status::forbidden, "bad_origin", std::string{net::foreign_origin}};
  const std::string type = net::lower_case(request.header("content-type"));
  if (type.substr(0, type.find_first_of("; ")) == "application/json" || (type.empty() && request.body.empty())) return;
  throw Rejection{Status::unsupported_media_type, "bad_content_type", "Send the body as application/json."};
}

Outcome dispatch(store::Connection& db, const net::Site& site, const net::Request& request) {
  std::string methods;
  for (const Route& route : routes) {
    auto ids = match(route, request);
    if (!ids) continue;
    methods.append(methods.empty() ? "" : ", ").append(route.method);
    if (route.method != request.method) continue;
    if (request.method != "GET") refuse_forgery(site, request);
    Call call{db, site, request, std::move(*ids)};
    return call.outcome(route.handle(call));
  }
  if (methods.empty()) throw not_found("route");
  return {net::wrong_method(methods)};
}

}  // namespace

Outcome respond(store::Connection& db, const net::Site& site, const net::Request& request) {
  try {
    if (auto response = follow_link(db, site, request)) return {std::move(*response)};
    return dispatch(db, site, request);
  } catch (const Rejection& rejection) {
    return {rejection.response()};
  }
}

bool hashes_a_password(const net::Request& request) {
  constexpr std::array slow{sign_in, sign_up, change_password, delete_account, recover};
  return std::ranges::any_of(routes, [&](const Route& route) {
    return std::ranges::find(slow, route.handle) != slow.end() && route.method == request.method &&
           match(route, request);
  });
}

}  // namespace despatch::accounts
