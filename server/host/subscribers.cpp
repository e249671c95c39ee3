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
Digest digest_of(std::string_view json) {
  static const std::uint64_t seed = (std::uint64_t{randombytes_random()} << 32U) | randombytes_random();
  const XXH128_hash_t hash = XXH3_128bits_withSeed(json.data(), json.size(), seed);
  return {hash.low64, hash.high64};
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
  update.sections.reserve(changes.size());
  for (const auto& [number, name, version, patch] : changes) {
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
  for (const auto& [number, name, version, patch] : changes) {
    if (number >= sent.size()) sent.resize(number + 1);
    const bool keep = takes_patches && frames::is_worth_patching(name, version.json->size());
    sent[number] = {version.digest, keep ? version.json : nullptr};
  }
}

Subscribers::Changes Subscribers::whole_view(const games::Game& game, const std::string& seat) {
  Changes view;
  game.show(seat, [&](const protocol::EncodedSection& section) {
    view.push_back(
        {section.number, section.name, {digest_of(section.json), std::make_shared<const std::string>(section.json)}});
  });
  return view;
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
  ChangesBySeat found{.changes = std::vector<Changes>(groups_.size())};
  std::vector<const SeatGroup*> groups;
  found.seats.reserve(groups_.size());
  groups.reserve(groups_.size());
  for (const auto& [seat, group] : groups_) {
    found.seats.push_back(seat);
    groups.push_back(&group);
  }
  Patches patches;
  game.rebuild(found.seats, [&](std::optional<std::size_t> only, const protocol::EncodedSection& section) {
    Version next{digest_of(section.json)};
    for (std::size_t at = only.value_or(0); at < (only ? *only + 1 : groups.size()); ++at) {
      const Version& last = groups[at]->sent.at(section.number);
      if (last.digest == next.digest) continue;
      if (!next.json) next.json = std::make_shared<const std::string>(section.json);
      found.changes[at].push_back(
          {section.number, section.name, next, last.json ? patches.between(last, next) : nullptr});
    }
  });
  return found;
}

void Subscribers::publish(const ChangesBySeat& found, const std::vector<store::Entry>& entries) {
  for (std::size_t at = 0; at < found.seats.size(); ++at) {
    SeatGroup& group = groups_.at(found.seats[at]);
    group.note_sent(found.changes[at]);
    for (const auto& each : group.subscribers) {
      if (const auto subscriber = each.lock()) send_update(*subscriber, found.changes[at], entries);
    }
  }
}

}  // namespace despatch::host
