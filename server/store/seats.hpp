#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/http/lobby.hpp"
#include "protocol/http/people.hpp"
#include "server/store/connection.hpp"

// Who sits where, and the invitations and tokens that open seats.
namespace despatch::store {

// The two places that are no seats in the House.
inline constexpr const char* umpires_chair = "umpire";
inline constexpr const char* spectators_gallery = "spectator";

struct SeatRef {
  std::string campaign;
  std::string seat;
};

struct Occupant {
  SeatRef place;
  std::optional<std::string> name;  // Absent where no account sits, as in a practice campaign.
  std::optional<std::string> account;
};

struct Member {
  std::string account;
  std::string name;
};

struct AcceptedInvitation {
  SeatRef place;
  bool from_bot = false;
  std::optional<std::string> last_member;
  bool returning = false;  // He has had a place in this campaign before.
};

// Those of the House.
std::vector<lobby::Seat> seats_of(Connection& db, const std::string& campaign);
// Without the name that the club has voted for, which only the game knows.
lobby::Onlookers onlookers_of(Connection& db, const std::string& campaign);
std::optional<Member> member_at(Connection& db, const SeatRef& place);
// The first member of the House, or the server's owner if there is none.
Member heir_to(Connection& db, const std::string& campaign);
std::optional<Occupant> seat_of_account(Connection& db, const std::string& campaign, const std::string& account);
std::optional<Occupant> seat_of_token(Connection& db, const std::string& campaign, const TokenHash& token);

// Replaces or revokes a free seat's invitation. False if the seat is taken.
bool set_invitation(Connection& db, const SeatRef& place, const std::optional<TokenHash>& token);
std::optional<lobby::InvitedTo> find_invitation(Connection& db, const TokenHash& token);
// One that the account has spent on the seat that he still has.
std::optional<lobby::InvitedTo> find_taken_invitation(Connection& db, const TokenHash& token,
                                                      const std::string& account);
// Seats the account and spends the invitation.
std::optional<AcceptedInvitation> spend_invitation(Connection& db, const TokenHash& token, const std::string& account);
// Only each seat's latest is remembered.
bool is_spent_invitation(Connection& db, const TokenHash& token);
void seat_account(Connection& db, const SeatRef& place, const std::string& account);

// At the end of the House.
void add_seat(Connection& db, const SeatRef& place, bool bot);
// Unless it is there already.
void add_outside_place(Connection& db, const SeatRef& place);
// Its member and his token go. A seat in the House becomes a bot's.
void vacate(Connection& db, const SeatRef& place);

// Marks a seat as a bot's, and revokes its invitation. False if a member has it.
bool seat_bot(Connection& db, const SeatRef& place);
// An account's seats in campaigns without an organiser.
std::vector<SeatRef> practice_seats(Connection& db, const std::string& account);

// Replaces or revokes a seat's token.
void set_seat_token(Connection& db, const SeatRef& place, const std::optional<TokenHash>& token);

}  // namespace despatch::store
