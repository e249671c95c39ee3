// The built-in scenarios, and those that an account has saved.

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "core/model/lookup.hpp"
#include "protocol/http/scenarios.hpp"
#include "protocol/scenario/names.hpp"
#include "protocol/stored/built_in.hpp"
#include "protocol/stored/scenario_file.hpp"
#include "protocol/stored/scenarios.hpp"
#include "server/api/routes.hpp"
#include "server/api/scenarios/sources.hpp"

namespace despatch::api {
namespace {

constexpr std::size_t most_saved_scenarios = 20;

lobby::Outline outline_of(const Scenario& scenario) {
  const auto roughly = [](double degrees) { return std::round(degrees * 100) / 100; };
  lobby::Outline outline{
      .start = scenario.start, .posts = static_cast<int>(scenario.posts.size()), .about = scenario.about};
  std::map<BoxId, int> places;
  for (const Box& box : scenario.map.boxes) {
    if (!by_id(scenario.map.regions, box.region).theatre) continue;
    std::vector<int>& roads = outline.roads.emplace_back();
    for (const BoxId next : box.neighbours) {
      if (const auto earlier = places.find(next); earlier != places.end()) roads.push_back(earlier->second);
    }
    places.emplace(box.id, static_cast<int>(outline.boxes.size()));
    outline.boxes.push_back({roughly(box.latitude), roughly(box.longitude)});
  }
  return outline;
}

const std::vector<lobby::ScenarioListing>& built_in_listings() {
  static const std::vector<lobby::ScenarioListing> listings = [] {
    std::vector<lobby::ScenarioListing> all;
    for (const std::string& id : scenario::built_in_ids()) {
      const Scenario scenario = built_in_scenario(id);
      all.push_back({id, scenario.name, outline_of(scenario)});
    }
    return all;
  }();
  return listings;
}

// PostgreSQL can hold any such text, and any client can parse it.
bool is_plain_json(std::string_view text) try {
  return text.starts_with('{') && text.find('\0') == std::string_view::npos && !codec::Document{text}.root().is_null();
} catch (const codec::DecodeError&) {
  return false;
}

// A draft is kept as it was sent, faults and all, so that its author finds what he left.
store::ScenarioRow row_for(const std::string& id, int revision, const std::string& file) {
  std::string json = from_base64(file);
  if (json.size() > scenario::most_file_bytes || !is_plain_json(json)) {
    throw net::HttpError{net::Status::bad_request, "bad_scenario",
                         "Only plain JSON of up to 1 MiB can be saved. Open the file in the editor first."};
  }
  const scenario::Reading reading = scenario::read(json);
  const bool has_name = reading.scenario && reading.scenario->name != scenario::dummy_id;
  lobby::ScenarioListing listing{id, has_name ? reading.scenario->name : "Draft"};
  if (reading.scenario && reading.faults.empty()) listing.outline = outline_of(*reading.scenario);
  return {id, revision, codec::encode(listing), std::move(json)};
}

std::string list_scenarios(RequestContext& context) {
  lobby::Scenarios scenarios{built_in_listings()};
  for (const std::string& listing : store::scenario_listings(context.db(), context.member().id))
    scenarios.saved.push_back(codec::decode_stored<lobby::ScenarioListing>(listing));
  return codec::encode(scenarios);
}

std::string show_built_in(RequestContext& context) {
  static_cast<void>(context.member());
  return codec::encode(lobby::ScenarioText{protocol::write_scenario(built_in_scenario(context.id(0)))});
}

std::string show_saved(RequestContext& context) {
  store::ScenarioRow row = saved_scenario(context.db(), context.member(), context.id(0));
  return codec::encode(lobby::ScenarioText{std::move(row.json), row.revision});
}

std::string save_new(RequestContext& context) {
  store::Connection& db = context.db();
  static_cast<void>(context.organiser());
  const store::ScenarioRow row = row_for(store::random_id(), 1, context.body<lobby::ScenarioFile>().file);
  db.transaction([&] {
    const lobby::Account account = context.locked_member();
    if (store::scenario_listings(db, account.id).size() >= most_saved_scenarios) {
      throw net::HttpError{net::Status::conflict, "too_many",
                           fmt::format("You have {} saved scenarios. Delete one first.", most_saved_scenarios)};
    }
    store::put_scenario(db, account.id, row);
  });
  return codec::encode(lobby::SavedScenario{row.id, row.revision});
}

std::string save_again(RequestContext& context) {
  store::Connection& db = context.db();
  static_cast<void>(context.organiser());
  const auto form = context.body<lobby::ScenarioRevision>();
  const store::ScenarioRow row = row_for(context.id(0), form.replaces + 1, form.file);
  db.transaction([&] {
    const lobby::Account account = context.locked_member();
    const store::ScenarioRow old = saved_scenario(db, account, row.id);
    const bool is_retry = old.revision == row.revision && old.json == row.json;
    if (old.revision != form.replaces && !is_retry) {
      throw net::HttpError{
          net::Status::conflict, "stale",
          "This scenario has been saved from somewhere else since you opened it. Save yours as a copy."};
    }
    store::put_scenario(db, account.id, row);
  });
  return codec::encode(lobby::SavedScenario{row.id, row.revision});
}

std::string delete_saved(RequestContext& context) {
  if (!store::remove_scenario(context.db(), context.member().id, context.id(0))) throw not_found("scenario of yours");
  return empty_object;
}

}  // namespace

std::vector<Route> library_routes() {
  return {
      Route{"GET", "/api/scenarios", list_scenarios},     Route{"GET", "/api/scenarios/built-in/*", show_built_in},
      Route{"POST", "/api/scenarios/saved", save_new},    Route{"GET", "/api/scenarios/saved/*", show_saved},
      Route{"PUT", "/api/scenarios/saved/*", save_again}, Route{"DELETE", "/api/scenarios/saved/*", delete_saved},
  };
}

}  // namespace despatch::api
