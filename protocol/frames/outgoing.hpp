#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "protocol/frames/refused.hpp"

// The WebSocket frames that the server sends. Sections, entries and results arrive as JSON text and are not parsed.
namespace despatch::frames {

using Entries = std::vector<std::string>;
// Names of sections, each with JSON text.
using Fields = std::vector<std::pair<std::string_view, std::string_view>>;

struct Update {
  Fields sections;
  Fields patches;
  Entries entries;
};

// Whether a section's next change should be sent as a patch, to a socket that takes them.
bool is_worth_patching(std::string_view section, std::size_t bytes);

// A log entry as one viewer reads it.
std::string entry(std::string_view json, std::int64_t number, std::string_view at);

std::string welcome(std::int64_t revision, const Fields& view, const Entries& entries);
std::string update(std::int64_t revision, const Update& changes);
std::string accepted(std::string_view id);
std::string refused(const std::optional<std::string>& id, const protocol::Refused& refusal);
std::string answer(std::string_view id, std::string_view result);
std::string log_page(const Entries& entries);

}  // namespace despatch::frames
