#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/campaign.hpp"
#include "core/model/commands.hpp"
#include "core/model/events.hpp"
#include "core/view/log/facts.hpp"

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
  ending,
  table,
  club
};
DESPATCH_WORDS(Topic, said, minute, calendar, house, card, politics, natives, march, spy, battle, accounts, success,
               ending, table, club)

struct Entry {
  Topic kind = Topic::calendar;
  std::optional<Channel> channel;
  std::optional<SeatId> seat;  // Whose words these are, for talk and minutes.
  std::string text;
  Month month;
  bool secret = false;
  std::optional<std::vector<std::string>> details;  // A quick battle's story, or the working of an entry at the table.
  std::optional<Addressee> to;                      // Of private talk: the side, the theatre, or a letter's reader.
  std::optional<MotionId> motion;                   // That a speech is about.
  std::optional<std::string> author;  // The name that the holder of `seat` had, or else the bot whose act it was.
  std::optional<EntryFacts> facts;
};
DESPATCH_FIELDS(Entry, kind, channel, seat, text, month, secret, details, to, motion, author, facts)

struct Notice {
  std::optional<std::vector<SeatId>> audience;  // Everyone when absent.
  Entry entry;
};

// What the log says of an event, given the campaign just before it. Many events go unmentioned.
std::optional<Notice> narrate(const Campaign& before, const Event& event);

// The same for a table, which may be a one-off game's. The second is given the table before the entry goes.
Entry entry_at_table(const Reckoning& reckoning, Month month);
Entry entry_taken_back(const Tabletop& table, SeatId seat, Month month);

}  // namespace despatch::view
