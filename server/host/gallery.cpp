#include "server/host/gallery.hpp"

namespace despatch::host {
namespace {

protocol::Sections changes(const protocol::Sections& before, const protocol::Sections& after) {
  protocol::Sections changed;
  for (const auto& [name, json] : after) {
    const auto earlier = before.find(name);
    if (earlier == before.end() || earlier->second != json) changed.emplace(name, json);
  }
  return changed;
}

}  // namespace

std::int64_t Gallery::latest_number(const std::string& seat) const {
  const auto secret = counts_.secret.find(seat);
  return counts_.open + (secret == counts_.secret.end() ? 0 : secret->second);
}

void Gallery::welcome(const std::shared_ptr<Viewer>& viewer, const protocol::Game& game,
                      const frames::Entries& entries) {
  protocol::Sections view = game.view(viewer->seat);
  viewer->socket->send(frames::welcome(viewer->revision, view, entries));
  forget_departed();
  Bench& bench = benches_[viewer->seat];
  bench.shown = std::move(view);
  bench.viewers.push_back(viewer);
}

Gallery::Views Gallery::look_at(const protocol::Game& game) {
  forget_departed();
  Views views;
  for (const auto& [seat, bench] : benches_) views.emplace(seat, game.view(seat));
  return views;
}

void Gallery::publish(Views views, const std::vector<store::Entry>& entries) {
  for (auto& [seat, bench] : benches_) {
    const protocol::Sections changed = changes(bench.shown, views.at(seat));
    const frames::Entries news = readable(seat, entries);
    if (changed.empty() && news.empty()) continue;
    bench.shown = std::move(views.at(seat));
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
