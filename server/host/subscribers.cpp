#include "server/host/subscribers.hpp"

#include <sodium.h>

#include <algorithm>

namespace despatch::host {
namespace {

void send_update(Subscriber& subscriber, const protocol::Sections& changed, const std::vector<store::Entry>& entries) {
  frames::Entries readable;
  for (const store::Entry& entry : entries) {
    if (subscriber.reader.may_read(entry))
      readable.push_back(frames::entry(entry.json, ++subscriber.latest_entry, entry.at));
  }
  if (!changed.empty() || !readable.empty())
    subscriber.socket->send(frames::update(++subscriber.revision, changed, readable));
}

}  // namespace

Subscribers::Digests Subscribers::digests_of(const protocol::Sections& sections) {
  static_assert(sizeof(Digest) == crypto_shorthash_siphashx24_BYTES);
  static const auto key = [] {
    std::array<unsigned char, crypto_shorthash_siphashx24_KEYBYTES> fresh{};
    randombytes_buf(fresh.data(), fresh.size());
    return fresh;
  }();
  Digests digests;
  for (const auto& [name, json] : sections) {
    const std::vector<unsigned char> bytes{json.begin(), json.end()};
    crypto_shorthash_siphashx24(digests[name].data(), bytes.data(), bytes.size(), key.data());
  }
  return digests;
}

protocol::Sections Subscribers::SeatGroup::mark_sent(const protocol::Sections& sections, const Digests& digests) {
  protocol::Sections changed;
  for (const auto& [name, digest] : digests) {
    if (std::exchange(sent[name], digest) != digest) changed.emplace(name, sections.at(name));
  }
  return changed;
}

void Subscribers::subscribe(const std::shared_ptr<Subscriber>& subscriber, const games::Game& game,
                            const frames::Entries& entries) {
  const protocol::Sections view = game.view(subscriber->reader.seat);
  subscriber->socket->send(frames::welcome(subscriber->revision, view, entries));
  drop_expired();
  SeatGroup& group = groups_[subscriber->reader.seat];
  group.sent = digests_of(view);
  group.subscribers.push_back(subscriber);
}

Subscribers::Views Subscribers::build_views(const games::Game& game, const std::optional<games::Patch>& patch) {
  drop_expired();
  Views views;
  if (patch) views.common = patch->common;
  for (const auto& [seat, group] : groups_) {
    if (!patch || std::ranges::count(patch->redrawn, seat) > 0) views.own.emplace(seat, game.view(seat));
  }
  return views;
}

void Subscribers::publish(const Views& views, const std::vector<store::Entry>& entries) {
  const Digests common = digests_of(views.common);
  for (auto& [seat, group] : groups_) {
    const auto own = views.own.find(seat);
    const protocol::Sections changed = own == views.own.end() ? group.mark_sent(views.common, common)
                                                              : group.mark_sent(own->second, digests_of(own->second));
    for (const auto& each : group.subscribers) {
      if (const auto subscriber = each.lock()) send_update(*subscriber, changed, entries);
    }
  }
}

void Subscribers::drop_expired() {
  for (auto& [seat, group] : groups_)
    std::erase_if(group.subscribers, [](const auto& subscriber) { return subscriber.expired(); });
  std::erase_if(groups_, [](const auto& group) { return group.second.subscribers.empty(); });
}

}  // namespace despatch::host
