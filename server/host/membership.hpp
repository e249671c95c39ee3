#pragma once

#include <optional>
#include <string>

#include "core/model/leaving.hpp"
#include "server/store/seats.hpp"

// Comings and goings, each written to the seats' rows and to the game together. All of these block.
namespace despatch::host {

// Call these three inside a transaction that has locked the campaign. The whole club is told the text.
void tell_club(store::Connection& db, const std::string& campaign, const std::string& text);
void seat_member(store::Connection& db, const store::SeatRef& place, const std::string& name);
void vacate(store::Connection& db, const store::SeatRef& place, const std::string& text,
            Leaving how = Leaving::gave_up);

// Takes the chair from an umpire whom the club no longer names, and returns the name that it does.
// It has a transaction of its own.
std::optional<std::string> review_umpire(store::Connection& db, const std::string& campaign);
// The same, asked for whoever sits in the chair.
bool keeps_umpires_chair(store::Connection& db, const std::string& campaign, const std::string& name);

// What the campaign's scenario calls the House.
std::string name_of_house(store::Connection& db, const std::string& campaign);

}  // namespace despatch::host
