#include "server/host/subscribers.hpp"

#include <sodium.h>
#include <xxhash.h>

#include <algorithm>

#include "protocol/codec/node.hpp"

namespace despatch::host {
namespace {

using Digest = decltype(Subscribers::Version::digest);

// A digest stands for a section's text, which would take a hundred times the memory. It is seeded, so that no player
// can write a text that passes for the last one.
Subscribers::Version version_of(std::string json) {
  static const std::uint64_t seed = (std::uint64_t{randombytes_random()} << 32U) | randombytes_random();
  const XXH128_hash_t hash = XXH3_128bits_withSeed(json.data(), json.size(), seed);
  return {{hash.low64, hash.high64}, std::make_shared<const std::string>(std::move(json))};
}

Subscribers::Changes versions_of(protocol::Sections sections) {
  Subscribers::Changes versions;
  versions.reserve(sections.size());
  for (auto& [name, json] : sections) versions.push_back({name, version_of(std::move(json))});
  return versions;
}

// Makes each patch once, however many seats get it.
class Patches {
 public:
  // Null if it would be no shorter than the section.
  std::shared_ptr<const std::string> between(const Subscribers::Version& from, const Subscribers::Version& to) {
    const auto [made, is_new] = made_.try_emplace({from.digest, to.digest});
    if (!is_new) return made->second;
    if (std::string patch = codec::json_patch(*from.json, *to.json); patch.size() < to.json->size())
      made->second = std::make_shared<const std::string>(std::move(patch));
    return made->second;
  }

 private:
  std::map<std::pair<Digest, Digest>, std::shared_ptr<const std::string>> made_;
};

void send_update(Subscriber& subscriber, const Subscribers::Changes& changes,
                 const std::vector<store::Entry>& entries) {
  frames::Update update;
  for (const store::Entry& entry : entries) {
    if (subscriber.reader.may_read(entry))
      update.entries.push_back(frames::entry(entry.json, ++subscriber.latest_entry, entry.at));
  }
  if (changes.empty() && update.entries.empty()) return;
  for (const auto& [name, version, patch] : changes) {
    if (patch && subscriber.takes_patches) {
      update.patches.emplace_back(name, *patch);
    } else {
      update.sections.emplace_back(name, *version.json);
    }
  }
  subscriber.socket->send(frames::update(++subscriber.revision, update));
}

}  // namespace

void Subscribers::SeatGroup::note_sent(const Changes& changes) {
  for (const auto& [name, version, patch] : changes) {
    const bool keep = takes_patches && frames::is_worth_patching(name, version.json->size());
    sent[name] = {version.digest, keep ? version.json : nullptr};
  }
}

Subscribers::Changes Subscribers::whole_view(const games::Game& game, const std::string& seat) {
  return versions_of(game.view(seat));
}

void Subscribers::subscribe(const std::shared_ptr<Subscriber>& subscriber, const Changes& view,
                            const frames::Entries& entries) {
  frames::Fields sections;
  for (const Change& section : view) sections.emplace_back(section.name, *section.version.json);
  subscriber->socket->send(frames::welcome(subscriber->revision, sections, entries));
  tidy();
  SeatGroup& group = groups_[subscriber->reader.seat];
  group.subscribers.push_back(subscriber);
  group.takes_patches = group.takes_patches || subscriber->takes_patches;
  group.note_sent(view);
}

void Subscribers::tidy() {
  for (auto& [seat, group] : groups_)
    std::erase_if(group.subscribers, [](const auto& subscriber) { return subscriber.expired(); });
  std::erase_if(groups_, [](const auto& group) { return group.second.subscribers.empty(); });
}

Subscribers::ChangesBySeat Subscribers::changes_in(const games::Game& game) const {
  if (groups_.empty()) return {};
  std::vector<std::string> seats;
  seats.reserve(groups_.size());
  for (const auto& [seat, group] : groups_) seats.push_back(seat);
  games::Rebuilt rebuilt = game.rebuild(seats);
  const Changes common = versions_of(std::move(rebuilt.common));
  ChangesBySeat found;
  Patches patches;
  for (const auto& [seat, group] : groups_) {
    Changes& changes = found[seat];
    const auto add_if_new = [&, &sent = group.sent](const Change& section) {
      const Version& last = sent.at(section.name);
      if (last.digest == section.version.digest) return;
      changes.push_back({section.name, section.version, last.json ? patches.between(last, section.version) : nullptr});
    };
    std::ranges::for_each(common, add_if_new);
    std::ranges::for_each(versions_of(std::move(rebuilt.own[seat])), add_if_new);
  }
  return found;
}

void Subscribers::publish(const ChangesBySeat& changes, const std::vector<store::Entry>& entries) {
  for (const auto& [seat, changed] : changes) {
    SeatGroup& group = groups_.at(seat);
    group.note_sent(changed);
    for (const auto& each : group.subscribers) {
      if (const auto subscriber = each.lock()) send_update(*subscriber, changed, entries);
    }
  }
}

}  // namespace despatch::host
