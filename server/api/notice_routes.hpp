#pragma once

#include <optional>
#include <string>

#include "server/api/call.hpp"

// The routes by which people choose how to be told.
namespace despatch::accounts {

std::string list_own_channels(Call& call);
std::string list_club_channels(Call& call);
std::string add_own_channel(Call& call);
std::string add_club_channel(Call& call);

std::string edit_channel(Call& call);
std::string test_channel(Call& call);
std::string delete_channel(Call& call);
std::string confirm_address(Call& call);

std::string show_feed(Call& call);
std::string renew_feed(Call& call);
std::string revoke_feed(Call& call);

// Calendars and mail programs send no cookie and speak no JSON. Nothing unless the request is for one of their links.
std::optional<net::Response> follow_link(store::Connection& db, const net::Site& site, const net::Request& request);

}  // namespace despatch::accounts
