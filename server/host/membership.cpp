#include "server/host/membership.hpp"

#include "server/host/clock.hpp"
#include "server/host/game_store.hpp"
#include "server/store/campaigns.hpp"

namespace despatch::host {

void tell_club(store::Connection& db, const std::string& campaign, const std::string& text) {
  take_step(db, campaign, [&](const games::Game& game) { return games::announce(game, text, now()); });
}

void vacate(store::Connection& db, const store::SeatRef& place, const std::string& text) {
  store::vacate(db, place);
  take_step(db, place.campaign, [&](const games::Game& game) { return games::unseat(game, place.seat, text, now()); });
}

std::optional<std::string> review_umpire(store::Connection& db, const std::string& campaign) {
  std::optional<std::string> named;
  db.transaction([&] {
    store::lock_campaign(db, campaign);
    named = games::umpire_named(*load_latest(db, campaign).game);
    const store::SeatRef chair{campaign, store::umpires_chair};
    const auto sitter = store::member_at(db, chair);
    if (sitter && sitter->name != named) {
      vacate(db, chair, sitter->name + " leaves the umpire's chair, as the club has voted.");
    }
  });
  return named;
}

}  // namespace despatch::host
