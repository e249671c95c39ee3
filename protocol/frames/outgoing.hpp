#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/frames/refused.hpp"
#include "protocol/frames/sections.hpp"

// The WebSocket frames that the server sends. Sections, entries and results arrive as JSON text and are not parsed.
namespace despatch::frames {

using Entries = std::vector<std::string>;

// A log entry as one viewer reads it.
std::string entry(std::string_view json, std::int64_t number, std::string_view at);

std::string welcome(std::int64_t revision, const protocol::Sections& view, const Entries& entries);
std::string update(std::int64_t revision, const protocol::Sections& changed, const Entries& entries);
std::string accepted(std::string_view id);
std::string refused(const std::optional<std::string>& id, const protocol::Refused& refusal);
std::string answer(std::string_view id, std::string_view result);
std::string log_page(const Entries& entries);

}  // namespace despatch::frames
