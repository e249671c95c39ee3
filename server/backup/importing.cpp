#include <fmt/format.h>

#include "server/auth/credentials.hpp"
#include "server/backup/campaign_transfer.hpp"
#include "server/games/log_upgrade.hpp"
#include "server/host/clock.hpp"
#include "server/host/game_store.hpp"
#include "server/host/history_cache.hpp"
#include "server/host/membership.hpp"
#include "server/photos/album.hpp"
#include "server/store/accounts.hpp"
#include "server/store/exports.hpp"
#include "server/store/log_entries.hpp"

namespace despatch::backup {
namespace {

store::Member organiser_called(store::Connection& db, const std::optional<std::string>& name) {
  if (!name) {
    if (auto owner = store::find_owner(db)) return std::move(*owner);
    throw std::runtime_error("This server has no owner to organise the campaign. Start it, and make one first.");
  }
  const lobby::Account account = auth::account_named(db, *name);
  if (!account.may_organise)
    throw std::runtime_error(fmt::format("{} has no leave from the owner to organise campaigns.", *name));
  return {account.id, account.name};
}

// A campaign that cannot be shown must fail here, and not later in the server.
std::shared_ptr<const games::Game> game_in(const transfer::CampaignExport& exported) try {
  std::vector<std::string> events;
  for (const transfer::Commit& commit : exported.commits)
    events.insert(events.end(), commit.events.begin(), commit.events.end());
  auto game = games::open_campaign(exported.definition)->after(events);
  for (const std::string& seat : game->seats()) std::ignore = game->view(seat);
  return game;
} catch (const std::exception& error) {
  throw std::runtime_error(fmt::format("The file's events leave a campaign that cannot be played ({}).", error.what()));
}

void store_history(store::Connection& db, const std::string& campaign, const std::vector<transfer::Commit>& commits) {
  store::Sequence sequence = 0;
  for (const auto& [at, events, entries] : commits) {
    store::Commit commit = host::commit_of({.events = events, .entries = entries}, ++sequence, std::nullopt);
    commit.at = at;
    for (store::Entry& entry : commit.entries) entry.at = at;
    if (!store::append(db, campaign, commit)) throw std::logic_error("An imported campaign has a history already");
    for (const games::SeatChange& change : games::seat_changes(events))
      store::take_letters_from(db, {campaign, change.seat}, std::nullopt);
  }
}

void store_photos(store::Connection& db, const std::string& campaign, const std::vector<transfer::Photo>& album) {
  int number = 0;
  try {
    for (const transfer::Photo& given : album) {
      ++number;
      const auto [photo, jpeg] = photos::prepare(given);
      photos::check_room(db, campaign, photo);
      store::put_photo(db, campaign, photo, jpeg);
    }
  } catch (const photos::Refused& fault) {
    throw std::runtime_error(
        fmt::format("The file's photograph {} is refused, and nothing was stored. {}", number, fault.what()));
  }
}

// The clock stops as of the export, so that the time which the file spent on its way is given back.
void hand_to_organiser(store::Connection& db, const std::string& campaign, protocol::UnixTime exported_at) {
  const games::Now then{std::min(exported_at, host::now().time)};
  const std::string chair = games::organisers_seat(protocol::GameKind::campaign);
  host::take_step(db, campaign, [&](const games::Game& game) {
    games::NewGame steps{.first = games::name_organiser(game, chair, then)};
    // An ended campaign refuses, having no clock.
    games::send_at_founding(steps, chair, R"({"kind":"set_paused","paused":true})", then);
    return steps.first;
  });
}

void restore_seat(store::Connection& db, const store::SeatRef& place, const transfer::Seating& seating,
                  ImportResult& result) {
  if (seating.bots.contains(place.seat)) {
    store::seat_bot(db, place);
  } else if (seating.is_practice) {
    store::set_seat_token(db, place, store::hash_token(result.tokens[place.seat] = store::random_token()));
  } else if (const auto person = seating.people.find(place.seat); person != seating.people.end()) {
    store::set_last_member(db, place, person->second);
  }
}

}  // namespace

ImportResult import_campaign(store::Connection& db, const transfer::ImportedCampaign& imported,
                             const std::optional<std::string>& organiser) {
  const transfer::CampaignExport& exported = imported.exported;
  const std::vector<std::string> seats = game_in(exported)->seats();
  std::vector<transfer::Commit> commits = exported.commits;
  games::retell_log(exported.definition, commits);
  ImportResult result{{.name = exported.name}};
  const std::string& id = result.info.campaign;
  db.transaction([&] {
    result.info.campaign = store::is_id_taken(db, exported.id) ? store::random_id() : exported.id;
    if (!imported.seating.is_practice) {
      const store::Member member = organiser_called(db, organiser);
      result.info.organiser = member.account;
      result.organiser = member.name;
    }
    store::add_campaign(db, result.info, exported.definition, seats);
    for (const std::string& seat : seats) restore_seat(db, {id, seat}, imported.seating, result);
    store_history(db, id, commits);
    store_photos(db, id, exported.photos);
    if (result.organiser) hand_to_organiser(db, id, exported.exported_at);
    host::tell_club(db, id,
                    "The server's operator has imported this campaign from a file." +
                        (result.organiser ? fmt::format(" {} is its organiser.", *result.organiser) : ""));
    const host::GameVersion latest = host::load_latest(db, id);
    store::save_snapshot(db, id, {latest.sequence, latest.game->snapshot()});
  });
  host::HistoryCache{id}.save(db, host::load_latest(db, id));
  return result;
}

}  // namespace despatch::backup
