#include "protocol/stored/base64.hpp"
#include "server/api/campaigns/access.hpp"
#include "server/api/routes.hpp"
#include "server/host/game_store.hpp"
#include "server/photos/album.hpp"
#include "server/store/accounts.hpp"

namespace despatch::api {
namespace {

// Whoever asks about a campaign's photographs.
struct Photographer {
  store::Occupant place;
  bool organises = false;

  [[nodiscard]] bool may_add() const { return place.place.seat != store::spectators_gallery; }
  // A seat passes from hand to hand, so a photograph with no account is his only if the name is his too.
  [[nodiscard]] bool took(const store::Photo& photo) const {
    if (photo.account) return photo.account == place.account;
    return photo.seat == place.place.seat && (!place.name || *place.name == photo.shown.author);
  }
  [[nodiscard]] lobby::Photo sees(const store::Photo& photo) const {
    lobby::Photo shown = photo.shown;
    shown.may_remove = organises || took(photo);
    return shown;
  }
};

Photographer photographer(const RequestContext& context) {
  store::Occupant place = callers_place(context);
  const bool organises = place.account && place.account == store::organiser_of(context.db(), context.id(0));
  return {std::move(place), organises};
}

std::string list_photos(RequestContext& context) {
  const Photographer caller = photographer(context);
  lobby::Album album{.may_add = caller.may_add(), .most_bytes = photos::most_bytes_in_a_campaign};
  for (const store::Photo& photo : store::photos_of(context.db(), context.id(0))) {
    album.photos.push_back(caller.sees(photo));
    album.bytes += photo.bytes;
  }
  return codec::encode(album);
}

std::string fetch_photo(RequestContext& context) {
  callers_place(context);
  auto jpeg = store::jpeg_of(context.db(), context.id(0), context.id(1));
  if (!jpeg) throw not_found("photograph");
  context.set_header("content-type", "image/jpeg");
  context.set_header("cache-control", "private, max-age=86400");
  return std::move(*jpeg);
}

// Every battle and article is public from the moment that it is given its number, and a rewind frees no number.
photos::Prepared prepared_upload(const RequestContext& context, const store::Occupant& author) try {
  const auto form = context.body<lobby::NewPhoto>();
  const auto game = host::load_latest(context.db(), context.id(0)).game;
  if (form.battle && !games::has_begun_battle(*game, *form.battle)) throw not_found("battle");
  if (form.article && !games::has_had_article(*game, *form.article)) throw not_found("article");
  auto jpeg = protocol::from_base64(form.jpeg);
  if (!jpeg) throw net::HttpError{net::Status::bad_request, "bad_request", "Send the picture's bytes in base64."};
  const std::string& seat = author.place.seat;
  photos::Prepared prepared =
      photos::prepare({form.battle, form.article, form.caption.value_or(""),
                       author.name.value_or(games::name_in(*game, seat)), seat, std::move(*jpeg)});
  prepared.photo.account = author.account;
  return prepared;
} catch (const photos::BadPicture& fault) {
  throw net::HttpError{net::Status::bad_request, "bad_photo", fault.what()};
}

std::string add_photo(RequestContext& context) try {
  store::Connection& db = context.db();
  const std::string& campaign = context.id(0);
  const Photographer caller = photographer(context);
  if (!caller.may_add())
    throw net::HttpError{net::Status::forbidden, "forbidden", "Spectators cannot add photographs."};
  const photos::Prepared upload = prepared_upload(context, caller.place);
  db.transaction([&] {
    if (caller.place.account) store::lock_account(db, *caller.place.account);
    locked_campaign(db, campaign);
    if (callers_place(context).account != caller.place.account) throw not_found("seat");
    const auto earlier = store::find_photo(db, campaign, upload.photo.shown.id);
    if (!earlier) photos::check_room(db, campaign, upload.photo);
    if (earlier && !caller.took(*earlier))
      throw net::HttpError{net::Status::conflict, "already_added",
                           earlier->shown.author + " has added that one already."};
    store::put_photo(db, campaign, upload.photo, upload.jpeg);
  });
  return codec::encode(caller.sees(upload.photo));
} catch (const photos::NoRoom& fault) {
  throw net::HttpError{net::Status::conflict, "too_many", fault.what()};
}

// One that has gone already is no fault, so that the request can be sent again.
std::string delete_photo(RequestContext& context) {
  const Photographer caller = photographer(context);
  const auto photo = store::find_photo(context.db(), context.id(0), context.id(1));
  if (!photo) return empty_object;
  if (!caller.sees(*photo).may_remove)
    throw net::HttpError{net::Status::forbidden, "forbidden",
                         "Only its author or the organiser may remove a photograph."};
  store::remove_photo(context.db(), context.id(0), context.id(1));
  return empty_object;
}

}  // namespace

std::vector<Route> photo_routes() {
  return {
      Route{"GET", "/api/campaigns/*/photos", list_photos},
      Route{"POST", "/api/campaigns/*/photos", add_photo, Cost::decodes_a_picture},
      Route{"GET", "/api/campaigns/*/photos/*", fetch_photo},
      Route{"DELETE", "/api/campaigns/*/photos/*", delete_photo},
  };
}

}  // namespace despatch::api
