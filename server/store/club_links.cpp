#include "server/store/club_links.hpp"

namespace despatch::store {
namespace {

#define CLUBS_WITH(table)                                      \
  "SELECT campaign, campaigns.name, accounts.name FROM " table \
  " JOIN campaigns ON campaigns.id = campaign "                \
  "JOIN accounts ON accounts.id = organiser "

lobby::InvitedTo read_club(const Row& row) { return {row.text(0), row.text(1), row.text(2)}; }

lobby::Applicant read_applicant(const Row& row) { return {row.text(0), row.text(1), row.flag(2)}; }

}  // namespace

void set_club_token(Connection& db, const std::string& campaign, const std::optional<std::string>& token) {
  db.query("DELETE FROM club_links WHERE campaign = $1", {campaign});
  if (token) db.query("INSERT INTO club_links VALUES ($1, $2, $3)", {campaign, *token, hash_token(*token)});
}

std::optional<std::string> club_token_of(Connection& db, const std::string& campaign) {
  const Rows found = db.query("SELECT token FROM club_links WHERE campaign = $1", {campaign});
  return found.empty() ? std::nullopt : found.front().values.at(0);
}

std::optional<lobby::InvitedTo> find_club_link(Connection& db, const TokenHash& token) {
  return first_of(db.query(CLUBS_WITH("club_links") "WHERE token_hash = $1", {token}), read_club);
}

bool add_application(Connection& db, const std::string& campaign, const std::string& account) {
  return !db.query("INSERT INTO applications VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING 1", {campaign, account})
              .empty();
}

bool remove_application(Connection& db, const std::string& campaign, const std::string& account) {
  return !db.query("DELETE FROM applications WHERE campaign = $1 AND account = $2 RETURNING 1", {campaign, account})
              .empty();
}

std::vector<lobby::Applicant> applicants_to(Connection& db, const std::string& campaign) {
  return all_of(db.query(R"(SELECT id, name, provisional FROM applications JOIN accounts ON id = account
                            WHERE campaign = $1 ORDER BY made_at, id)",
                         {campaign}),
                read_applicant);
}

std::vector<lobby::InvitedTo> applications_of(Connection& db, const std::string& account) {
  return all_of(db.query(CLUBS_WITH("applications") "WHERE account = $1 ORDER BY made_at", {account}), read_club);
}

}  // namespace despatch::store
