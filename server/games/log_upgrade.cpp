#include "server/games/log_upgrade.hpp"

#include <algorithm>
#include <boost/describe/enum_to_string.hpp>
#include <span>

#include "core/model/replay.hpp"
#include "core/view/log/log.hpp"
#include "protocol/codec/node.hpp"
#include "protocol/frames/messages.hpp"
#include "protocol/stored/events.hpp"
#include "server/games/worlds.hpp"

namespace despatch::games {
namespace {

bool has_same_readers(const protocol::LogEntry& stored, const view::Notice& told) {
  if (!stored.audience || !told.audience) return !stored.audience && !told.audience;
  const auto was_a_reader = [&](SeatId seat) { return has(*stored.audience, seat.text()); };
  const auto is_a_reader = [&](const std::string& seat) {
    return std::ranges::find(*told.audience, std::string_view{seat}, &SeatId::text) != told.audience->end();
  };
  return std::ranges::all_of(*told.audience, was_a_reader) && std::ranges::all_of(*stored.audience, is_a_reader);
}

struct StoredWords {
  std::string kind;
  std::string text;
};

std::optional<StoredWords> words_of(const protocol::LogEntry& stored) try {
  const codec::Document body{stored.json};
  return StoredWords{body.root().at("kind").string(), body.root().at("text").string()};
} catch (const codec::DecodeError&) {
  return {};  // An imported entry need have no text.
}

// Both lists are in the order of the events, but this program may mention some that the entries' writer did not.
void retell_commit(std::vector<protocol::LogEntry>& entries, std::span<const view::Notice> told) {
  for (std::size_t left = entries.size(); protocol::LogEntry & stored : entries) {
    const std::size_t spare = told.size() - std::min(told.size(), left--);
    const std::span candidates = told.first(std::min(told.size(), spare + 1));
    const std::optional<StoredWords> was = words_of(stored);
    if (!was) continue;
    const auto same_kind = [&](const view::Notice& each) {
      return was->kind == boost::describe::enum_to_string(each.entry.kind, "");
    };
    auto match = std::ranges::find_if(
        candidates, [&](const view::Notice& each) { return same_kind(each) && each.entry.text == was->text; });
    // One that is now worded otherwise must have the same readers, or a secret could stray.
    if (match == candidates.end()) {
      match = std::ranges::find_if(
          candidates, [&](const view::Notice& each) { return same_kind(each) && has_same_readers(stored, each); });
    }
    if (match == candidates.end()) continue;
    view::Entry entry = match->entry;
    entry.text = was->text;  // A card, for one, must go on saying what the rules then were.
    stored.json = protocol::write_entry(entry);
    told = told.subspan(match - candidates.begin() + 1);
  }
}

}  // namespace

void retell_log(const protocol::GameDefinition& definition, std::vector<transfer::Commit>& commits) {
  std::vector<Event> events;
  std::vector<std::size_t> commit_of_event;
  for (std::size_t commit = 0; commit < commits.size(); ++commit) {
    for (const std::string& event : commits[commit].events) events.push_back(protocol::read_event(event));
    commit_of_event.resize(events.size(), commit);
  }
  std::vector<std::vector<view::Notice>> told(commits.size());
  Campaign campaign;
  campaign.shared_world = shared_world(definition.scenario, definition.settings);
  auto commit = commit_of_event.begin();
  replay(campaign, events, [&](const Campaign& before, const Event& event) {
    std::vector<view::Notice>& notices = told[*commit++];
    if (auto notice = view::narrate(before, event)) notices.push_back(std::move(*notice));
  });
  for (std::size_t at = 0; at < commits.size(); ++at) retell_commit(commits[at].entries, told[at]);
}

}  // namespace despatch::games
