#include "server/store/campaigns.hpp"

namespace despatch::store {
namespace {

Heading read_heading(const Row& row) { return {row.text(0), row.text(1), row.values.at(2)}; }

lobby::Listing read_listing(const Row& row) {
  return {.campaign = row.text(0), .name = row.text(1), .organiser = row.flag(2), .seat = row.values.at(3)};
}

}  // namespace

void add_campaign(Connection& db, const Heading& heading, const protocol::Charter& charter,
                  const std::vector<std::string>& seats) {
  db.query(R"(WITH added AS (INSERT INTO campaigns (id, name, organiser, scenario, settings, seed)
                             VALUES ($1, $2, $3, $4, $5, $6))
              INSERT INTO seats (campaign, seat, position)
              SELECT $1, seat, position FROM unnest($7::text[]) WITH ORDINALITY AS s (seat, position))",
           {heading.campaign, heading.name, heading.organiser, charter.scenario, charter.settings, charter.seed,
            array_of(seats)});
}

std::optional<Heading> find_heading(Connection& db, const std::string& campaign) {
  return first_of(db.query("SELECT id, name, organiser FROM campaigns WHERE id = $1", {campaign}), read_heading);
}

protocol::Charter charter_of(Connection& db, const std::string& campaign) {
  const Row row = db.query("SELECT scenario, settings, seed FROM campaigns WHERE id = $1", {campaign}).at(0);
  return {row.text(0), row.text(1), row.text(2)};
}

std::vector<lobby::Listing> campaigns_of(Connection& db, const std::string& account) {
  return all_of(db.query(R"(SELECT id, name, organiser IS NOT DISTINCT FROM $1, seat
                            FROM campaigns LEFT JOIN seats ON campaign = id AND account = $1
                            WHERE id IN (SELECT id FROM campaigns WHERE organiser = $1
                                         UNION SELECT campaign FROM seats WHERE account = $1)
                            ORDER BY created_at DESC, id)",
                         {account}),
                read_listing);
}

}  // namespace despatch::store
