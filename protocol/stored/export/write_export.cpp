#include <fmt/format.h>

#include "protocol/codec/encode.hpp"
#include "protocol/stored/base64.hpp"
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

std::string packed(const std::vector<Photo>& photos) {
  std::vector<std::string> lines;
  lines.reserve(photos.size());
  for (const auto& [battle, article, caption, author, seat, jpeg] : photos) {
    lines.push_back(fmt::format(R"({{"{}":{},"caption":{},"author":{},"seat":{},"jpeg":"{}"}})",
                                battle ? "battle" : "article", battle.value_or(article.value_or(0)),
                                codec::encode(caption), codec::encode(author), codec::encode(seat),
                                protocol::to_base64(jpeg)));
  }
  return in_lines(lines);
}

}  // namespace

std::string write(const CampaignExport& exported) {
  std::vector<std::string> commits;
  for (const Commit& commit : exported.commits) commits.push_back(packed(commit));
  const protocol::GameDefinition& definition = exported.definition;
  const std::string campaign = fmt::format(
      R"({{"id":{},"name":{},"exported_at":{},"event_format":{},
"seed":"{}",
"settings":{},
"scenario":{},
"commits":{},
"photos":{}}})",
      codec::encode(exported.id), codec::encode(exported.name), exported.exported_at, protocol::event_format,
      definition.seed, definition.settings, protocol::write_scenario(protocol::read_scenario(definition.scenario)),
      in_lines(commits), packed(exported.photos));
  return seal(campaign);
}

}  // namespace despatch::transfer
