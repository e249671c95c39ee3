#include <fmt/format.h>

#include "server/api/routes.hpp"
#include "server/host/membership.hpp"

namespace despatch::accounts {
namespace {

// Lets the organiser change one of the two places, and answers with how both then stand.
std::string arrange(Call& call, const char* seat,
                    const std::function<void(const store::Place&, lobby::Onlookers&)>& change) {
  store::Connection& db = call.db();
  const store::Place place{organisers_heading(call).campaign, seat};
  const std::optional<std::string> umpire = host::review_umpire(db, place.campaign);
  lobby::Onlookers onlookers;
  db.transaction([&] {
    organisers_heading(call);
    store::add_outside_place(db, place);
    onlookers = store::onlookers_of(db, place.campaign);
    onlookers.umpire = umpire;
    change(place, onlookers);
  });
  call.effects().advanced.push_back(place.campaign);
  return codec::encode(onlookers);
}

}  // namespace

std::string show_onlookers(Call& call) {
  const std::string campaign = organisers_heading(call).campaign;
  const std::optional<std::string> umpire = host::review_umpire(call.db(), campaign);
  lobby::Onlookers onlookers = store::onlookers_of(call.db(), campaign);
  onlookers.umpire = umpire;
  call.effects().advanced.push_back(campaign);
  return codec::encode(onlookers);
}

std::string renew_spectators_link(Call& call) {
  return arrange(call, store::spectators_gallery, [&](const store::Place& gallery, lobby::Onlookers& onlookers) {
    const std::string token = store::random_token();
    store::set_seat_token(call.db(), gallery, store::hash_token(token));
    if (!onlookers.spectators) {
      host::tell_club(call.db(), gallery.campaign,
                      "The organiser has made a link for spectators, who see what is public and hear the House.");
    }
    onlookers.spectators = true;
    onlookers.link = call.link(fmt::format("campaign={}&token={}", gallery.campaign, token));
  });
}

std::string revoke_spectators_link(Call& call) {
  return arrange(call, store::spectators_gallery, [&](const store::Place& gallery, lobby::Onlookers& onlookers) {
    store::set_seat_token(call.db(), gallery, std::nullopt);
    onlookers.spectators = false;
  });
}

std::string invite_umpire(Call& call) {
  return arrange(call, store::umpires_chair, [&](const store::Place& chair, lobby::Onlookers& onlookers) {
    if (!onlookers.umpire) {
      throw Rejection{net::Status::conflict, "no_umpire", "The club must first name an umpire, by a petition."};
    }
    onlookers.link = invite(call, chair).link;
    onlookers.umpire_invited = true;
  });
}

std::string revoke_umpires_invitation(Call& call) {
  return arrange(call, store::umpires_chair, [&](const store::Place& chair, lobby::Onlookers& onlookers) {
    if (!store::set_invitation(call.db(), chair, std::nullopt)) throw seat_taken();
    onlookers.umpire_invited = false;
  });
}

}  // namespace despatch::accounts
