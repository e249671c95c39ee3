#pragma once

#include "core/bots/desk.hpp"

namespace despatch::bots {

// A sensible commander's marches and searches, in each area where he is in command.
Commands field_orders(const Desk& desk);

}  // namespace despatch::bots
