#include "protocol/stored/record/record.hpp"

#include <fmt/format.h>

#include <array>

#include "core/audit/audit.hpp"
#include "protocol/codec/decode.hpp"
#include "protocol/scenario/syntax.hpp"
#include "protocol/scenario/text.hpp"
#include "protocol/stored/events.hpp"
#include "protocol/stored/keyed_dice.hpp"
#include "protocol/stored/scenario_file.hpp"
#include "protocol/stored/scenarios.hpp"
#include "protocol/stored/versions.hpp"

namespace despatch::record {
namespace {

using scenario::Findings;
using scenario::Value;

const Value& field_of(const Value& root, const char* name, Findings& findings) {
  if (std::ranges::count(root.items, name, &Value::field) != 1)
    findings.give_up({root.line, name, "a campaign's record has this field once"});
  return *std::ranges::find(root.items, name, &Value::field);
}

template <class Read>
auto read_part(const Value& value, const std::string& path, Findings& findings, Read read) {
  try {
    return read(value);
  } catch (const std::invalid_argument& error) {
    findings.give_up({value.line, path, error.what()});
  } catch (const codec::DecodeError& error) {
    findings.give_up({value.line, path, error.what()});
  }
}

Scenario sound_scenario(const Value& value) {
  auto loaded = scenario::load(to_json(value));
  if (const auto* faults = std::get_if<scenario::Faults>(&loaded))
    throw std::invalid_argument(fmt::format("{}: {}", faults->front().path, faults->front().problem));
  return std::get<Scenario>(std::move(loaded));
}

protocol::EventReader reader_for_format(const Value& format) {
  return protocol::EventReader{codec::decode<int>(to_json(format))};
}

void check_record(const Value& root, const std::optional<std::string>& noted_hash, Findings& findings,
                  Verdict& verdict) {
  const auto part = [&](const char* name, auto read) {
    return read_part(field_of(root, name, findings), name, findings, read);
  };
  if (const Value& format = field_of(root, "record_format", findings); format.text != std::to_string(record_format))
    findings.give_up({format.line, format.field, fmt::format("this program reads format {}", record_format)});

  const auto dice = part("seed", [](const Value& seed) { return std::make_unique<protocol::KeyedDice>(seed.text); });
  verdict.hash = dice->hash();
  const Value& hash = field_of(root, "seed_hash", findings);
  // With another seed every roll would be wrong, and naming them would tell nothing.
  if (hash.text != verdict.hash)
    findings.give_up({hash.line, hash.field, "the seed's hash is " + verdict.hash + ", not this"});
  if (noted_hash && scenario::folded(*noted_hash) != verdict.hash)
    findings.give_up({hash.line, hash.field, "the seed's hash is " + verdict.hash + ", not the one that you gave"});

  // A record that names no format for its events has the first.
  protocol::EventReader reader = std::ranges::count(root.items, "event_format", &Value::field) == 0
                                     ? protocol::EventReader{1}
                                     : part("event_format", reader_for_format);
  const Scenario played = part("scenario", sound_scenario);
  const Settings settings =
      part("settings", [](const Value& value) { return protocol::read_settings(to_json(value)); });
  const Value& events = field_of(root, "events", findings);
  audit::Audit audit{played, settings, *dice};
  const auto read_next = [&](const Value& value) { return reader.read(to_json(value)); };
  for (std::size_t index = 0; index < events.items.size(); ++index) {
    const std::string path = fmt::format("events[{}]", index);
    const Value& item = events.items[index];
    for (const Event& event : read_part(item, path, findings, read_next)) {
      for (std::string& problem : audit.examine(event)) findings.add({item.line, path, std::move(problem)});
    }
  }
  if (!audit.has_ended()) findings.add({events.line, events.field, "they stop before the campaign's end"});
  verdict.rolls = audit.rolls();
  verdict.results = audit.results();
  verdict.battles = audit.battles();
  verdict.battles_on_trust = audit.battles_on_trust();
}

}  // namespace

std::string write(const protocol::GameDefinition& definition, const std::vector<std::string>& events) {
  std::vector<std::string_view> of_the_game;
  for (const std::string& event : events) {
    if (!holds<event::Said, event::Read, event::InstructionsSet, event::InPerson, event::SetUpSaved,
               event::ArticleWritten, event::ArticleWithdrawn>(std::array{protocol::read_event(event)}))
      of_the_game.emplace_back(event);
  }
  return fmt::format(R"({{"record_format":{},
"event_format":{},
"seed":"{}",
"seed_hash":"{}",
"settings":{},
"scenario":{},
"events":[
{}
]}}
)",
                     record_format, protocol::event_format, definition.seed,
                     protocol::KeyedDice{definition.seed}.hash(), definition.settings,
                     protocol::write_scenario(protocol::read_scenario(definition.scenario)),
                     fmt::join(of_the_game, ",\n"));
}

Verdict verify(std::string_view bytes, const std::optional<std::string>& noted_hash) {
  Findings findings;
  Verdict verdict;
  try {
    check_record(scenario::parse(bytes, findings), noted_hash, findings, verdict);
  } catch (const scenario::Unreadable&) {
    return {.faults = findings.faults()};
  }
  verdict.faults = findings.faults();
  return verdict;
}

}  // namespace despatch::record
