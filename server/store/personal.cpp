#include "server/store/personal.hpp"

#include "protocol/codec/decode.hpp"
#include "protocol/codec/encode.hpp"

namespace despatch::store {

std::string keeper_at(const Occupant& who) { return who.account ? "account:" + *who.account : who.place.seat; }

lobby::Notebook notebook_of(Connection& db, const Occupant& who) {
  const Rows found = db.query("SELECT body, revision FROM notebooks WHERE campaign = $1 AND keeper = $2",
                              {who.place.campaign, keeper_at(who)});
  if (found.empty()) return {};
  return {.text = codec::decode<std::string>(found.front().text(0)),
          .revision = static_cast<int>(found.front().number(1))};
}

bool save_notebook(Connection& db, const Occupant& who, const lobby::NotebookRevision& revision) {
  const std::string body = codec::encode(revision.text);
  if (revision.replaces == 0) {
    return !db.query("INSERT INTO notebooks VALUES ($1, $2, $3, 1, $4) ON CONFLICT DO NOTHING RETURNING 1",
                     {who.place.campaign, keeper_at(who), who.account, body})
                .empty();
  }
  return !db.query(R"(UPDATE notebooks SET revision = revision + 1, body = $4
                      WHERE campaign = $1 AND keeper = $2 AND revision = $3 RETURNING 1)",
                   {who.place.campaign, keeper_at(who), revision.replaces, body})
              .empty();
}

int last_look(Connection& db, const Occupant& who) {
  const Rows found = db.query("SELECT entry FROM last_looks WHERE campaign = $1 AND keeper = $2 AND seat = $3",
                              {who.place.campaign, keeper_at(who), who.place.seat});
  return found.empty() ? 0 : static_cast<int>(found.front().number(0));
}

void note_look(Connection& db, const Occupant& who, int entry) {
  db.query(R"(INSERT INTO last_looks VALUES ($1, $2, $3, $4, $5)
              ON CONFLICT (campaign, keeper, seat) DO UPDATE SET entry = $5 WHERE last_looks.entry < $5)",
           {who.place.campaign, keeper_at(who), who.account, who.place.seat, entry});
}

}  // namespace despatch::store
