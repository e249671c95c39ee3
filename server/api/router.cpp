#include "server/api/router.hpp"

#include <algorithm>
#include <sstream>

#include <iterator>
#include "core/model/ids.hpp"
#include "server/api/routes.hpp"

namespace despatch::api {
namespace {

using net::Status;

const std::vector<Route>& all_routes() {
  static const std::vector<Route> routes = [] {
    std::vector<Route> all;
    for (const auto topic :
         {account_routes,      password_routes,   session_routes,  server_routes,   campaign_routes,   club_link_routes,
          housekeeping_routes, invitation_routes, member_routes,   onlooker_routes, personal_routes,   practice_routes,
          record_routes,       seat_routes,       calendar_routes, channel_routes,  preference_routes, push_routes,
          one_off_routes,      library_routes,    editor_routes,   photo_routes,    publication_routes})
      std::ranges::copy(topic(), std::back_inserter(all));
    return all;
  }();
  return routes;
}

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

bool costs(const net::Request& request, Cost cost) {
  return std::ranges::any_of(all_routes(), [&](const Route& route) {
    return route.cost == cost && route.method == request.method && match(route, request);
  });
}

// Another site's page can post a form or plain text unasked, but not JSON.
void refuse_forgery(const net::PublicOrigin& public_origin, const net::Request& request) {
  if (!public_origin.allows(request))
    throw net::HttpError{Status::forbidden, "bad_origin", std::string{net::foreign_origin}};
  const std::string type = net::lower_case(request.header("content-type"));
  if (type.substr(0, type.find_first_of("; ")) == "application/json" || (type.empty() && request.body.empty())) return;
  throw net::HttpError{Status::unsupported_media_type, "bad_content_type", "Send the body as application/json."};
}

Outcome dispatch(store::Connection& db, const net::PublicOrigin& public_origin, const ServerChecks& checks,
                 DailyChanges& changes, const net::Request& request) {
  std::string methods;
  for (const Route& route : all_routes()) {
    auto ids = match(route, request);
    if (!ids) continue;
    methods.append(methods.empty() ? "" : ", ").append(route.method);
    if (route.method != request.method) continue;
    if (request.method != "GET") refuse_forgery(public_origin, request);
    RequestContext context{db, public_origin, checks, request, std::move(*ids)};
    // Nothing that deletes, signs in or changes a password is ever refused for the quota.
    const bool stores = route.cost == Cost::ordinary || route.cost == Cost::decodes_a_picture;
    if (request.method != "GET" && request.method != "DELETE" && stores) {
      if (const auto account = context.visitor()) {
        changes.count_one_by(account->id);
        context.note_origin_of(*account);
      }
    }
    return context.outcome(route.handle(context));
  }
  if (methods.empty()) throw not_found("route");
  return {net::wrong_method(methods)};
}

}  // namespace

Outcome respond(store::Connection& db, const net::PublicOrigin& public_origin, const ServerChecks& checks,
                DailyChanges& changes, const net::Request& request) {
  try {
    if (auto response = follow_calendar_link(db, public_origin.origin_for(request), request))
      return {std::move(*response)};
    if (auto response = follow_unsubscribe_link(db, request)) return {std::move(*response)};
    return dispatch(db, public_origin, checks, changes, request);
  } catch (const net::HttpError& error) {
    return {error.response()};
  }
}

bool hashes_a_password(const net::Request& request) { return costs(request, Cost::hashes_a_password); }

bool decodes_a_picture(const net::Request& request) { return costs(request, Cost::decodes_a_picture); }

}  // namespace despatch::api
