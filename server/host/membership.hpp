#pragma once

#include <optional>
#include <string>

#include "server/store/seats.hpp"

// Comings and goings, each written to the seats' rows and to the game together. All of these block.
namespace despatch::host {

// Call these two inside a transaction that has locked the campaign. The whole club is told the text.
void tell_club(store::Connection& db, const std::string& campaign, const std::string& text);
void vacate(store::Connection& db, const store::SeatRef& place, const std::string& text);

// Takes the chair from an umpire whom the club no longer names, and returns the name that it does.
// It has a transaction of its own.
std::optional<std::string> review_umpire(store::Connection& db, const std::string& campaign);

}  // namespace despatch::host
