#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/campaign.hpp"
#include "core/model/commands.hpp"
#include "core/model/events.hpp"

namespace despatch::view {

enum class Topic : std::uint8_t {
  said,
  minute,
  calendar,
  house,
  card,
  politics,
  natives,
  march,
  spy,
  battle,
  accounts,
  success,
  ending
};
DESPATCH_WORDS(Topic, said, minute, calendar, house, card, politics, natives, march, spy, battle, accounts, success,
               ending)

struct Entry {
  Topic kind = Topic::calendar;
  std::optional<Channel> channel;
  std::optional<SeatId> seat;  // Whose words these are, for talk and minutes.
  std::string text;
  Month month;
  bool secret = false;
};
DESPATCH_FIELDS(Entry, kind, channel, seat, text, month, secret)

struct Notice {
  std::optional<std::vector<SeatId>> audience;  // Everyone when absent.
  Entry entry;
};

// What the log says of an event, given the campaign just before it. Many events go unmentioned.
std::optional<Notice> narrate(const Campaign& before, const Event& event);

}  // namespace despatch::view
