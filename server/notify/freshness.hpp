#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/http/notices.hpp"
#include "server/store/notices/outbox.hpp"

// Holds notices against their campaigns as those stand now. Whatever takes a connection blocks.
namespace despatch::notify {

// A matter as a browser knows it, among those of all its owner's campaigns.
struct MatterId {
  std::string campaign;
  std::string seat;
  std::string matter;

  [[nodiscard]] std::string text() const;
  static std::optional<MatterId> read(std::string_view text);
};

// It has no `channel`.
notices::Waiting waiting_for(store::Connection& db, const std::string& account);

// Drops the pushes and held notices that are no longer true or that a later one repeats. Fills in names and the badge.
void refresh(store::Connection& db, store::OutboxBatch& batch);

// Queues a replacement, due then, for each push that asks for what is no longer wanted.
void withdraw_stale_pushes(store::Connection& db, std::int64_t due);

}  // namespace despatch::notify
