#include <fmt/format.h>

#include "server/api/routes.hpp"
#include "server/auth/names.hpp"
#include "server/host/archive.hpp"
#include "server/store/accounts.hpp"

namespace despatch::accounts {
namespace {

constexpr std::size_t most_tables = 20;

// The one-off battle that the path names. Call it inside a transaction, during which the battle cannot be deleted.
std::string own_table(const Call& call) {
  const lobby::Account account = call.member();
  store::lock_account(call.db(), account.id);
  if (store::kind_organised(call.db(), call.id(0), account.id) == protocol::GameKind::one_off) return call.id(0);
  throw not_found("one-off battle of yours");
}

lobby::TableLinks fresh_links(Call& call, const std::string& table) {
  const auto link_for = [&](const char* seat) {
    const std::string token = store::random_token();
    store::set_seat_token(call.db(), {table, seat}, store::hash_token(token));
    return call.link(fmt::format("table={}&token={}", table, token));
  };
  return {table, link_for("imperial"), link_for("native")};
}

}  // namespace

std::string list_tables(Call& call) {
  return codec::encode(lobby::Tables{store::tables_of(call.db(), call.member().id)});
}

std::string create_table(Call& call) {
  store::Connection& db = call.db();
  const lobby::Account account = call.member();
  const store::Heading heading{store::random_id(), checked_name(call.body<lobby::NewTable>().name, max_campaign_name),
                               account.id};
  lobby::TableLinks links;
  db.transaction([&] {
    store::lock_account(db, account.id);
    if (store::tables_of(db, account.id).size() >= most_tables) {
      throw Rejection{net::Status::conflict, "too_many",
                      fmt::format("You have {} one-off battles. Delete one first.", most_tables)};
    }
    host::save_founding(db, heading, games::found_one_off(heading.name));
    links = fresh_links(call, heading.campaign);
  });
  return codec::encode(links);
}

std::string renew_table_links(Call& call) {
  lobby::TableLinks links;
  call.db().transaction([&] { links = fresh_links(call, own_table(call)); });
  return codec::encode(links);
}

std::string delete_table(Call& call) {
  call.db().transaction([&] { store::remove_game(call.db(), own_table(call)); });
  call.effects().deleted = call.id(0);
  return nothing;
}

}  // namespace despatch::accounts
