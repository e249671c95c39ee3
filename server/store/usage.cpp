#include "server/store/usage.hpp"

namespace despatch::store {

std::vector<Usage> usage_between(Connection& db, const std::string& campaign, Sequence after, Sequence through) {
  const Rows rows = db.query(R"(SELECT seat, sum(charge * is_talk::integer), sum(charge * (NOT is_talk)::integer),
                                       floor(extract(epoch FROM max(at)))::bigint
                                FROM commits WHERE campaign = $1 AND sequence > $2 AND sequence <= $3 AND charge > 0
                                GROUP BY seat)",
                             {campaign, after, through});
  return all_of<Usage>(rows,
                       [](const Row& row) { return Usage{row.text(0), row.number(1), row.number(2), row.number(3)}; });
}

std::int64_t campaigns_organised_by(Connection& db, const std::string& account) {
  return db.query("SELECT count(*) FROM campaigns WHERE organiser = $1 AND kind = 'campaign'", {account})
      .at(0)
      .number(0);
}

}  // namespace despatch::store
