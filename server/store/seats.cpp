#include "server/store/seats.hpp"

namespace despatch::store {
namespace {

#define SEATS_AND_MEMBERS " FROM seats LEFT JOIN accounts ON id = account WHERE campaign = $1 "

SeatRef read_place(const Row& row) { return {row.text(0), row.text(1)}; }

Occupant read_occupant(const Row& row) { return {read_place(row), row.values.at(2), row.values.at(3)}; }

lobby::Seat read_seat(const Row& row) {
  return {row.text(0), row.values.at(1), row.flag(2), {}, row.flag(3) ? std::optional{true} : std::nullopt};
}

lobby::InvitedTo read_invitation(const Row& row) {
  return {row.text(0), row.text(1), row.text(2), row.flag(3) ? std::optional{true} : std::nullopt};
}

Member read_member(const Row& row) { return {row.text(0), row.text(1)}; }

AcceptedInvitation read_accepted(const Row& row) {
  return {read_place(row), row.flag(2), row.values.at(3), row.flag(4)};
}

}  // namespace

std::vector<lobby::Seat> seats_of(Connection& db, const std::string& campaign) {
  return all_of(db.query("SELECT seat, name, invitation_hash IS NOT NULL, bot" SEATS_AND_MEMBERS
                         "AND position IS NOT NULL ORDER BY position",
                         {campaign}),
                read_seat);
}

lobby::Onlookers onlookers_of(Connection& db, const std::string& campaign) {
  const Row row = db.query(R"(SELECT count(token_hash) > 0, count(invitation_hash) > 0, count(account) > 0
                              FROM seats WHERE campaign = $1 AND position IS NULL)",
                           {campaign})
                      .at(0);
  return {.spectators = row.flag(0), .umpire_invited = row.flag(1), .umpire_seated = row.flag(2)};
}

std::optional<Member> member_at(Connection& db, const SeatRef& place) {
  return first_of(
      db.query("SELECT id, name" SEATS_AND_MEMBERS "AND seat = $2 AND id IS NOT NULL", {place.campaign, place.seat}),
      read_member);
}

Member heir_to(Connection& db, const std::string& campaign) {
  return read_member(db.query(R"(SELECT id, name FROM accounts LEFT JOIN seats ON account = id AND campaign = $1
                                 WHERE position IS NOT NULL OR owner ORDER BY position NULLS LAST LIMIT 1)",
                              {campaign})
                         .at(0));
}

std::optional<Occupant> seat_of_account(Connection& db, const std::string& campaign, const std::string& account) {
  return first_of(
      db.query("SELECT campaign, seat, name, account" SEATS_AND_MEMBERS "AND account = $2", {campaign, account}),
      read_occupant);
}

std::optional<Occupant> seat_of_token(Connection& db, const std::string& campaign, const TokenHash& token) {
  return first_of(
      db.query("SELECT campaign, seat, name, account" SEATS_AND_MEMBERS "AND token_hash = $2", {campaign, token}),
      read_occupant);
}

bool set_invitation(Connection& db, const SeatRef& place, const std::optional<TokenHash>& token) {
  const Rows set = db.query(
      "UPDATE seats SET invitation_hash = $3 WHERE campaign = $1 AND seat = $2 AND account IS NULL RETURNING 1",
      {place.campaign, place.seat, token});
  return !set.empty();
}

#define INVITATIONS                                                              \
  "SELECT campaign, campaigns.name, accounts.name, position IS NULL FROM seats " \
  "JOIN campaigns ON campaigns.id = campaign JOIN accounts ON accounts.id = organiser "

std::optional<lobby::InvitedTo> find_invitation(Connection& db, const TokenHash& token) {
  return first_of(db.query(INVITATIONS "WHERE invitation_hash = $1", {token}), read_invitation);
}

std::optional<lobby::InvitedTo> find_taken_invitation(Connection& db, const TokenHash& token,
                                                      const std::string& account) {
  return first_of(db.query(INVITATIONS "WHERE spent_invitation_hash = $1 AND account = $2", {token, account}),
                  read_invitation);
}

std::optional<AcceptedInvitation> spend_invitation(Connection& db, const TokenHash& token, const std::string& account) {
  return first_of(db.query(R"(UPDATE seats SET account = $2, invitation_hash = NULL, spent_invitation_hash = $1,
                                                   bot = false
                              FROM (SELECT bot FROM seats WHERE invitation_hash = $1 FOR UPDATE) AS was
                              WHERE invitation_hash = $1
                              RETURNING campaign, seat, was.bot, last_member,
                                        EXISTS (SELECT FROM departures WHERE account = $2 AND campaign = seats.campaign))",
                           {token, account}),
                  read_accepted);
}

bool is_spent_invitation(Connection& db, const TokenHash& token) {
  return !db.query("SELECT 1 FROM seats WHERE spent_invitation_hash = $1", {token}).empty();
}

void seat_account(Connection& db, const SeatRef& place, const std::string& account) {
  db.query("UPDATE seats SET account = $3 WHERE campaign = $1 AND seat = $2", {place.campaign, place.seat, account});
}

void add_seat(Connection& db, const SeatRef& place, bool bot) {
  db.query(
      "INSERT INTO seats (campaign, seat, position, bot) SELECT $1, $2, max(position) + 1, $3 FROM seats WHERE "
      "campaign = $1",
      {place.campaign, place.seat, bot});
}

// A seat of the House with that id makes this throw Duplicate, so no link to it is ever given to an onlooker.
void add_outside_place(Connection& db, const SeatRef& place) {
  db.query(R"(INSERT INTO seats (campaign, seat) SELECT $1, $2
              WHERE NOT EXISTS (SELECT FROM seats WHERE campaign = $1 AND seat = $2 AND position IS NULL))",
           {place.campaign, place.seat});
}

void vacate(Connection& db, const SeatRef& place) {
  db.query(R"(WITH departed AS (INSERT INTO departures (campaign, account)
                                SELECT campaign, account FROM seats WHERE campaign = $1 AND seat = $2
                                ON CONFLICT DO NOTHING)
              UPDATE seats SET account = NULL, token_hash = NULL, bot = position IS NOT NULL,
                               last_member = (SELECT name FROM accounts WHERE id = account)
              WHERE campaign = $1 AND seat = $2)",
           {place.campaign, place.seat});
}

bool seat_bot(Connection& db, const SeatRef& place) {
  const Rows set = db.query(R"(UPDATE seats SET bot = true, invitation_hash = NULL
                               WHERE campaign = $1 AND seat = $2 AND account IS NULL RETURNING 1)",
                            {place.campaign, place.seat});
  return !set.empty();
}

std::vector<SeatRef> practice_seats(Connection& db, const std::string& account) {
  return all_of(db.query("SELECT campaign, seat FROM seats JOIN campaigns ON id = campaign "
                         "WHERE account = $1 AND organiser IS NULL",
                         {account}),
                read_place);
}

void set_seat_token(Connection& db, const SeatRef& place, const std::optional<TokenHash>& token) {
  db.query("UPDATE seats SET token_hash = $3 WHERE campaign = $1 AND seat = $2", {place.campaign, place.seat, token});
}

}  // namespace despatch::store
