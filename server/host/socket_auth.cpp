#include "server/host/socket_auth.hpp"

#include "core/model/ids.hpp"
#include "server/host/membership.hpp"
#include "server/host/work_budgets.hpp"
#include "server/net/public_origin.hpp"
#include "server/store/accounts.hpp"
#include "server/store/campaigns.hpp"

namespace despatch::host {

std::optional<store::Occupant> seat_by_cookie(store::Connection& db, const std::string& id,
                                              const std::string& account) {
  auto own = store::seat_of_account(db, id, account);
  if (own && own->place.seat == store::umpires_chair && !keeps_umpires_chair(db, id, own->name.value())) own.reset();
  if (own) return own;
  const auto kind = store::kind_organised(db, id, account);
  if (!kind) return std::nullopt;
  return store::Occupant{.place = {id, games::organisers_seat(*kind)}};
}

namespace {

std::variant<store::Occupant, protocol::Refused> seat_for(store::Connection& db, const Handshake& handshake,
                                                          const frames::Hello& hello) {
  using protocol::Refused;
  const bool plausible = is_valid_id(hello.campaign);
  if (hello.token) {
    auto seat = plausible ? store::seat_of_token(db, hello.campaign, store::hash_token(*hello.token)) : std::nullopt;
    if (!seat) return Refused{"bad_token", "This token opens no seat in that campaign."};
    return std::move(*seat);
  }
  if (!handshake.origin_allowed) return Refused{"bad_origin", std::string{net::foreign_origin}};
  const auto account = handshake.session ? store::find_session(db, *handshake.session) : std::nullopt;
  if (!account) return Refused{"bad_token", "Sign in, or give a seat's token."};
  auto seat = plausible ? seat_by_cookie(db, hello.campaign, account->id) : std::nullopt;
  if (!seat) return Refused{"bad_token", "You have no seat in that campaign."};
  return std::move(*seat);
}

// One account can make hundreds of links, so they share a budget. It is not his own, which their holders could spend.
std::string budget_above(store::Connection& db, const store::Occupant& seat, const frames::Hello& hello) {
  if (seat.account) return budget_of_account(*seat.account);
  const std::optional<std::string> organiser = store::organiser_of(db, seat.place.campaign);
  if (!organiser) return {};
  if (!hello.token) return budget_of_account(*organiser);
  return (seat.place.seat == store::spectators_gallery ? "spectators of " : "links of ") + *organiser;
}

}  // namespace

std::variant<SocketAuth, protocol::Refused> authorise(store::Connection& db, const Handshake& handshake,
                                                      const frames::Hello& hello) {
  // Read first, so that a revocation during the check still has the grant checked again.
  const std::int64_t mark = store::revocation_mark(db);
  const auto seat = seat_for(db, handshake, hello);
  if (const auto* refusal = std::get_if<protocol::Refused>(&seat)) return *refusal;
  const auto& [place, name, account] = std::get<store::Occupant>(seat);
  return SocketAuth{{hello.token ? store::hash_token(*hello.token) : handshake.session.value(), place},
                    name,
                    account,
                    mark,
                    budget_above(db, std::get<store::Occupant>(seat), hello)};
}

}  // namespace despatch::host
