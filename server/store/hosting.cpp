#include "server/store/hosting.hpp"

namespace despatch::store {

void note_origin(Connection& db, const std::string& account, const std::string& origin, bool is_guess) {
  db.query("UPDATE accounts SET origin = $2 WHERE id = $1 AND (origin IS NULL OR origin <> $2 AND NOT $3::boolean)",
           {account, origin, is_guess});
}

std::optional<std::string> owners_origin(Connection& db) {
  return db.query("SELECT (SELECT origin FROM accounts WHERE owner)").at(0).values.at(0);
}

// An address that is not confirmed may be a stranger's, to whom no member may send a link of his own choosing.
std::optional<std::string> origin_for_channel(Connection& db, const std::string& channel) {
  const Rows found = db.query(R"(
      SELECT coalesce(CASE WHEN state <> 'unconfirmed' THEN keeper.origin END,
                      (SELECT origin FROM accounts WHERE owner), keeper.origin,
                      (SELECT mode() WITHIN GROUP (ORDER BY origin)
                       FROM seats JOIN accounts ON accounts.id = seats.account WHERE seats.campaign = channels.campaign))
      FROM channels LEFT JOIN campaigns ON campaigns.id = channels.campaign
                    LEFT JOIN accounts AS keeper ON keeper.id = coalesce(channels.account, organiser)
      WHERE channels.id = $1)",
                              {channel});
  return found.empty() ? std::nullopt : found.front().values.at(0);
}

ServiceRecord record_of_service(Connection& db, const std::string& service) {
  const Row row = db.query(R"(SELECT count(*), count(failure), count(tried_at) > 0,
                                     (array_agg(failure ORDER BY tried_at DESC NULLS LAST, failure))[1]
                              FROM channels WHERE kind = $1)",
                           {service})
                      .at(0);
  return {static_cast<int>(row.number(0)), static_cast<int>(row.number(1)), row.flag(2), row.values.at(3)};
}

std::vector<lobby::HostedCampaign> hosted_campaigns(Connection& db) {
  std::vector<lobby::HostedCampaign> campaigns;
  for (const Row& row : db.query(R"(
      SELECT campaigns.id, campaigns.name, chair.name, extract(epoch FROM campaigns.created_at)::bigint, member.name
      FROM campaigns JOIN accounts AS chair ON chair.id = organiser
                     LEFT JOIN (seats JOIN accounts AS member ON member.id = account) ON campaign = campaigns.id
      WHERE kind = 'campaign' ORDER BY campaigns.created_at DESC, campaigns.id, position)")) {
    if (campaigns.empty() || campaigns.back().campaign != row.text(0))
      campaigns.push_back({row.text(0), row.text(1), row.text(2), {}, row.number(3)});
    if (row.values.at(4)) campaigns.back().members.push_back(row.text(4));
  }
  return campaigns;
}

}  // namespace despatch::store
