#include "server/host/gallery.hpp"

#include <sodium.h>

#include <algorithm>

namespace despatch::host {

Gallery::Digests Gallery::digests_of(const protocol::Sections& sections) {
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

protocol::Sections Gallery::Bench::take_in(const protocol::Sections& sections, const Digests& digests) {
  protocol::Sections changed;
  for (const auto& [name, digest] : digests) {
    if (std::exchange(shown[name], digest) != digest) changed.emplace(name, sections.at(name));
  }
  return changed;
}

std::int64_t Gallery::latest_number(const std::string& seat) const {
  const auto secret = counts_.secret.find(seat);
  return counts_.open + (secret == counts_.secret.end() ? 0 : secret->second);
}

void Gallery::welcome(const std::shared_ptr<Viewer>& viewer, const games::Game& game, const frames::Entries& entries) {
  const protocol::Sections view = game.view(viewer->seat);
  viewer->socket->send(frames::welcome(viewer->revision, view, entries));
  forget_departed();
  Bench& bench = benches_[viewer->seat];
  bench.shown = digests_of(view);
  bench.viewers.push_back(viewer);
}

Gallery::Views Gallery::look_at(const games::Game& game, const std::optional<games::Patch>& patch) {
  forget_departed();
  Views views;
  if (patch) views.common = patch->common;
  for (const auto& [seat, bench] : benches_) {
    if (!patch || std::ranges::count(patch->redrawn, seat) > 0) views.own.emplace(seat, game.view(seat));
  }
  return views;
}

void Gallery::publish(const Views& views, const std::vector<store::Entry>& entries) {
  const Digests common = digests_of(views.common);
  for (auto& [seat, bench] : benches_) {
    const auto own = views.own.find(seat);
    const protocol::Sections changed = own == views.own.end() ? bench.take_in(views.common, common)
                                                              : bench.take_in(own->second, digests_of(own->second));
    const frames::Entries news = readable(seat, entries);
    if (changed.empty() && news.empty()) continue;
    for (const auto& watching : bench.viewers) {
      if (const auto viewer = watching.lock()) viewer->socket->send(frames::update(++viewer->revision, changed, news));
    }
  }
  for (const store::Entry& entry : entries) {
    if (entry.audience) {
      for (const std::string& seat : *entry.audience) ++counts_.secret[seat];
    } else {
      ++counts_.open;
    }
  }
}

void Gallery::forget_departed() {
  for (auto& [seat, bench] : benches_)
    std::erase_if(bench.viewers, [](const auto& viewer) { return viewer.expired(); });
  std::erase_if(benches_, [](const auto& bench) { return bench.second.viewers.empty(); });
}

frames::Entries Gallery::readable(const std::string& seat, const std::vector<store::Entry>& entries) const {
  frames::Entries numbered;
  std::int64_t number = latest_number(seat);
  for (const auto& [audience, at, json] : entries) {
    if (!audience || audience->contains(seat)) numbered.push_back(frames::entry(json, ++number, at));
  }
  return numbered;
}

}  // namespace despatch::host
