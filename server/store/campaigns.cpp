#include "server/store/campaigns.hpp"

namespace despatch::store {
namespace {

CampaignInfo read_campaign_info(const Row& row) { return {row.text(0), row.text(1), row.values.at(2)}; }

std::string word_for(protocol::GameKind kind) { return kind == protocol::GameKind::one_off ? "table" : "campaign"; }

protocol::GameKind read_kind(const Row& row) {
  return row.text(0) == "table" ? protocol::GameKind::one_off : protocol::GameKind::campaign;
}

lobby::TableListing read_one_off(const Row& row) {
  return {row.text(0), row.text(1), row.flag(2) ? std::optional{true} : std::nullopt};
}

lobby::Listing read_listing(const Row& row) {
  lobby::Listing listing{
      .campaign = row.text(0), .name = row.text(1), .organiser = row.flag(2), .seat = row.values.at(3)};
  if (row.flag(4)) listing.practice = true;
  if (row.flag(5)) listing.spectators = true;
  if (row.flag(6)) listing.hidden = true;
  if (row.number(7) > 0) listing.applicants = static_cast<int>(row.number(7));
  return listing;
}

}  // namespace

void add_campaign(Connection& db, const CampaignInfo& info, const protocol::GameDefinition& definition,
                  const std::vector<std::string>& seats) {
  db.query(R"(WITH added AS (INSERT INTO campaigns (id, name, organiser, scenario, settings, seed, kind)
                             VALUES ($1, $2, $3, $4, $5, $6, $7))
              INSERT INTO seats (campaign, seat, position)
              SELECT $1, seat, position FROM unnest($8::text[]) WITH ORDINALITY AS s (seat, position))",
           {info.campaign, info.name, info.organiser, definition.scenario, definition.settings, definition.seed,
            word_for(definition.kind), array_of(seats)});
}

std::optional<CampaignInfo> find_campaign(Connection& db, const std::string& campaign) {
  return first_of(db.query("SELECT id, name, organiser FROM campaigns WHERE id = $1 AND kind = 'campaign'", {campaign}),
                  read_campaign_info);
}

std::optional<CampaignInfo> lock_campaign(Connection& db, const std::string& campaign) {
  return first_of(
      db.query("SELECT id, name, organiser FROM campaigns WHERE id = $1 AND kind = 'campaign' FOR NO KEY UPDATE",
               {campaign}),
      read_campaign_info);
}

void set_organiser(Connection& db, const std::string& campaign, const std::string& account) {
  db.query("UPDATE campaigns SET organiser = $2 WHERE id = $1", {campaign, account});
}

protocol::GameDefinition definition_of(Connection& db, const std::string& campaign) {
  const Rows found = db.query("SELECT kind, scenario, settings, seed FROM campaigns WHERE id = $1", {campaign});
  // Whoever tries again will be told that there is no such game.
  if (found.empty()) throw Unavailable("A game was deleted while it was being opened");
  const Row& row = found.front();
  return {row.text(1), row.text(2), row.text(3), read_kind(row)};
}

std::optional<std::string> organiser_of(Connection& db, const std::string& id) {
  const Rows found = db.query("SELECT organiser FROM campaigns WHERE id = $1", {id});
  return found.empty() ? std::nullopt : found.front().values.at(0);
}

std::optional<protocol::GameKind> kind_organised(Connection& db, const std::string& id, const std::string& account) {
  return first_of(db.query("SELECT kind FROM campaigns WHERE id = $1 AND organiser = $2", {id, account}), read_kind);
}

std::vector<lobby::Listing> campaigns_of(Connection& db, const std::string& account) {
  return all_of(db.query(R"(SELECT id, name, organiser IS NOT DISTINCT FROM $1, seat, organiser IS NULL,
                                   EXISTS (SELECT FROM seats WHERE campaign = id AND position IS NULL
                                                                   AND token_hash IS NOT NULL),
                                   EXISTS (SELECT FROM hidden_campaigns WHERE campaign = id AND account = $1),
                                   (SELECT count(*) FROM applications WHERE campaign = id AND organiser = $1)
                            FROM campaigns LEFT JOIN seats ON campaign = id AND account = $1
                            WHERE id IN (SELECT id FROM campaigns WHERE organiser = $1 AND kind = 'campaign'
                                         UNION SELECT campaign FROM seats WHERE account = $1)
                            ORDER BY created_at DESC, id)",
                         {account}),
                read_listing);
}

std::vector<lobby::TableListing> one_offs_of(Connection& db, const std::string& account) {
  return all_of(db.query("SELECT id, name, settings::json -> 'online' IS NOT NULL FROM campaigns "
                         "WHERE organiser = $1 AND kind = 'table' "
                         "ORDER BY created_at DESC, id",
                         {account}),
                read_one_off);
}

void rename_campaign(Connection& db, const std::string& campaign, const std::string& name) {
  db.query("UPDATE campaigns SET name = $2 WHERE id = $1", {campaign, name});
}

void set_hidden(Connection& db, const std::string& campaign, const std::string& account, bool hidden) {
  if (hidden) {
    db.query("INSERT INTO hidden_campaigns (campaign, account) VALUES ($1, $2) ON CONFLICT DO NOTHING",
             {campaign, account});
  } else {
    db.query("DELETE FROM hidden_campaigns WHERE campaign = $1 AND account = $2", {campaign, account});
  }
}

// The first statement waits for the commits in flight, so the others see all that they wrote.
void remove_game(Connection& db, const std::string& id) {
  db.query("DELETE FROM campaigns WHERE id = $1", {id});
  db.query("DELETE FROM commits WHERE campaign = $1", {id});
  db.query("DELETE FROM entries WHERE campaign = $1", {id});
}

}  // namespace despatch::store
