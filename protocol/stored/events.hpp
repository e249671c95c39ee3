#pragma once

#include <string>
#include <string_view>

#include "core/model/events.hpp"

// Events and snapshots as JSON. Every `read_` throws codec::DecodeError.
namespace despatch::protocol {

Event read_event(std::string_view text);
std::string write_event(const Event& event);

// Fills in all but the campaign's world.
void read_snapshot(std::string_view text, Campaign& campaign);
std::string write_snapshot(const Campaign& campaign);

Tabletop read_one_off_snapshot(std::string_view text);
std::string write_one_off_snapshot(const Tabletop& table);

}  // namespace despatch::protocol
