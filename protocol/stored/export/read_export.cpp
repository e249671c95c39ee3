#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/model/replay.hpp"
#include "protocol/scenario/text.hpp"
#include "protocol/stored/base64.hpp"
#include "protocol/stored/events.hpp"
#include "protocol/stored/export/campaign_export.hpp"
#include "protocol/stored/export/envelope.hpp"
#include "protocol/stored/scenario_file.hpp"
#include "protocol/stored/scenarios.hpp"

namespace despatch::transfer {
namespace {

using codec::DecodeError;
using codec::Node;

constexpr protocol::UnixTime year_10000 = 253'402'300'800;

bool consists_of(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

// A fault inside a part is told with the part's own place.
template <class Read>
auto read_with(Read read_text, const Node& part) {
  try {
    return read_text(part.dump());
  } catch (const DecodeError& error) {
    const std::string_view problem = error.what();
    part.fail(problem.substr(0, problem.size() - 1));
  }
}

std::string read_word(const Node& node) {
  if (!is_valid_id(node.string())) node.fail(codec::excerpt(node.string()) + " is no id");
  return node.string();
}

std::string read_name(const Node& node) {
  const std::string& name = node.string();
  if (name.empty() || std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; }))
    node.fail("expected one line of text");
  return name;
}

std::string read_seed(const Node& node) {
  if (node.string().size() != 64 || !consists_of(node.string(), "0123456789abcdef"))
    node.fail("expected 64 hexadecimal digits");
  return node.string();
}

std::string read_time(const Node& node) {
  const auto fits = [](char letter, char mask) {
    return mask == '9' ? letter >= '0' && letter <= '9' : letter == mask;
  };
  if (!std::ranges::equal(node.string(), std::string_view{"9999-99-99T99:99:99.999Z"}, fits))
    node.fail("expected a time such as 2030-01-07T09:00:00.000Z");
  return node.string();
}

Scenario read_playable(const Node& node) {
  auto loaded = scenario::load(node.dump());
  if (const auto* faults = std::get_if<scenario::Faults>(&loaded))
    node.fail(fmt::format("{}: {}", faults->front().path, faults->front().problem));
  return std::get<Scenario>(std::move(loaded));
}

protocol::LogEntry read_entry(const Node& node) {
  const Node body = node.at("body");
  read_word(body.at("kind"));
  if (body.find("number") || body.find("at")) body.fail("the server gives an entry its number and its time");
  protocol::LogEntry entry{.json = body.dump()};
  if (const Node audience = node.at("audience"); !audience.is_null()) {
    entry.audience.emplace();
    audience.each_item([&](const Node& seat) { entry.audience->push_back(read_word(seat)); });
  }
  return entry;
}

Commit read_commit(const Node& node, protocol::EventReader& reader, std::vector<Event>& history) {
  Commit commit{read_time(node.at("at"))};
  node.at("events").each_item([&](const Node& stored) {
    for (const Event& event : read_with([&](std::string text) { return reader.read(std::move(text)); }, stored))
      commit.events.push_back(protocol::write_event(history.emplace_back(event)));
  });
  node.at("entries").each_item([&](const Node& entry) { commit.entries.push_back(read_entry(entry)); });
  return commit;
}

Photo read_photo(const Node& node) {
  const auto subject = [&](std::string_view field) -> std::optional<int> {
    const auto number = node.find(field);
    if (!number) return std::nullopt;
    return static_cast<int>(number->integer(1, std::numeric_limits<int>::max()));
  };
  auto jpeg = protocol::from_base64(node.at("jpeg").string());
  if (!jpeg) node.at("jpeg").fail("expected base64");
  return {subject("battle"),          subject("article"), node.at("caption").string(), read_name(node.at("author")),
          read_word(node.at("seat")), std::move(*jpeg)};
}

Seating seating_after(const std::vector<Event>& history, Scenario scenario, const Settings& settings) {
  Campaign campaign;
  campaign.shared_world = std::make_shared<const World>(std::move(scenario), settings);
  int reached = 0;
  try {
    replay(campaign, history, [&](const Campaign& /*before*/, const Event& /*event*/) { ++reached; });
  } catch (const std::exception&) {
    throw DecodeError(fmt::format("Event {} of {} does not follow from those before it.", reached, history.size()));
  }
  if (campaign.members.empty()) throw DecodeError("Its events found no campaign.");
  Seating seating{.is_practice = !campaign.club.organiser};
  for (const SeatId seat : campaign.club.bots) seating.bots.emplace(seat.text());
  for (const auto& [seat, name] : campaign.club.names) {
    if (!campaign.club.bots.contains(seat)) seating.people.emplace(seat.text(), name);
  }
  return seating;
}

codec::Document parse_whole(std::string_view bytes) try {
  return codec::Document{bytes};
} catch (const DecodeError& error) {
  const char* const cause =
      scenario::is_utf8_text(bytes) ? error.what() : "It is not UTF-8 text. If you have edited it, save it as UTF-8.";
  throw DecodeError(fmt::format("It is cut off, damaged or not a campaign's export. {}", cause));
}

}  // namespace

ImportedCampaign read(std::string_view bytes) {
  const codec::Document document = parse_whole(bytes);
  const Node campaign = unseal(document.root());
  protocol::EventReader reader{campaign.at("event_format").integer(1, std::numeric_limits<int>::max())};
  Scenario scenario = read_playable(campaign.at("scenario"));
  const Settings settings = read_with(protocol::read_settings, campaign.at("settings"));
  CampaignExport exported{
      read_word(campaign.at("id")),
      read_name(campaign.at("name")),
      campaign.at("exported_at").integer(0, year_10000),
      {protocol::write_scenario(scenario), protocol::write_settings(settings), read_seed(campaign.at("seed"))}};
  std::vector<Event> history;
  campaign.at("commits").each_item(
      [&](const Node& commit) { exported.commits.push_back(read_commit(commit, reader, history)); });
  if (const auto photos = campaign.find("photos"))
    photos->each_item([&](const Node& photo) { exported.photos.push_back(read_photo(photo)); });
  return {std::move(exported), seating_after(history, std::move(scenario), settings)};
}

}  // namespace despatch::transfer
