#include <fmt/format.h>

#include "protocol/codec/encode.hpp"
#include "protocol/stored/export/campaign_export.hpp"
#include "protocol/stored/scenarios.hpp"

namespace despatch::transfer {
namespace {

std::string in_lines(const std::vector<std::string>& items) {
  return items.empty() ? "[]" : fmt::format("[\n{}\n]", fmt::join(items, ",\n"));
}

std::string packed(const Commit& commit) {
  std::vector<std::string> entries;
  for (const auto& [audience, json] : commit.entries)
    entries.push_back(fmt::format(R"({{"audience":{},"body":{}}})", codec::encode(audience), json));
  return fmt::format(R"({{"at":"{}","events":{},"entries":{}}})", commit.at, in_lines(commit.events),
                     in_lines(entries));
}

}  // namespace

std::string write(const CampaignExport& exported) {
  std::vector<std::string> commits;
  for (const Commit& commit : exported.commits) commits.push_back(packed(commit));
  const protocol::GameDefinition& definition = exported.definition;
  return seal(fmt::format(R"({{"id":{},"name":{},"exported_at":{},"event_format":{},
"seed":"{}",
"settings":{},
"scenario":{},
"commits":{}}})",
                          codec::encode(exported.id), codec::encode(exported.name), exported.exported_at,
                          protocol::event_format, definition.seed, definition.settings,
                          protocol::write_scenario(protocol::read_scenario(definition.scenario)), in_lines(commits)));
}

}  // namespace despatch::transfer
