#include "server/host/membership.hpp"

#include "core/model/world.hpp"
#include "protocol/names/names.hpp"
#include "server/host/clock.hpp"
#include "server/host/game_store.hpp"
#include "server/store/campaigns.hpp"
#include "server/store/log_entries.hpp"

namespace despatch::host {

void tell_club(store::Connection& db, const std::string& campaign, const std::string& text) {
  take_step(db, campaign, [&](const games::Game& game) { return games::announce(game, text, now()); });
}

void seat_member(store::Connection& db, const store::SeatRef& place, const std::string& name) {
  bool changed_hands = false;
  take_step(db, place.campaign, [&](const games::Game& game) {
    games::Step step = game.seat_member(place.seat, name, now());
    changed_hands = !step.events.empty();
    return step;
  });
  if (changed_hands) store::take_letters_from(db, place, std::nullopt);
}

void vacate(store::Connection& db, const store::SeatRef& place, const std::string& text, Leaving how) {
  const std::string leaver = store::member_at(db, place).value().account;
  store::vacate(db, place);
  take_step(db, place.campaign,
            [&](const games::Game& game) { return games::unseat(game, place.seat, text, now(), how); });
  store::take_letters_from(db, place, leaver);
}

std::optional<std::string> review_umpire(store::Connection& db, const std::string& campaign) {
  std::optional<std::string> named;
  db.transaction([&] {
    store::lock_campaign(db, campaign);
    const auto game = load_latest(db, campaign).game;
    named = games::umpire_named(*game);
    const store::SeatRef chair{campaign, store::umpires_chair};
    const auto sitter = store::member_at(db, chair);
    if (!sitter) return;
    if (!games::is_named_umpire(*game, sitter->name))
      return vacate(db, chair, sitter->name + " leaves the umpire's chair, as the club has voted.");
    // The club may have named him again under another spelling.
    if (!game->seat_member(chair.seat, sitter->name, now()).events.empty()) seat_member(db, chair, sitter->name);
  });
  return named;
}

bool keeps_umpires_chair(store::Connection& db, const std::string& campaign, const std::string& name) {
  const std::optional<std::string> named = review_umpire(db, campaign);
  return named && names::same(*named, name);
}

std::string name_of_house(store::Connection& db, const std::string& campaign) {
  return load_latest(db, campaign).game->world()->words().house;
}

}  // namespace despatch::host
