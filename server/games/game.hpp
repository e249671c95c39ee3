#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/frames/refused.hpp"
#include "protocol/frames/sections.hpp"
#include "protocol/stored/log_entry.hpp"

namespace despatch {
class World;
}  // namespace despatch

namespace despatch::games {

class Game;

using protocol::LogEntry;
using protocol::Refused;
using protocol::Sections;
using protocol::UnixTime;

// A time during which no command could be stored. One that ends before it began is the clock being put back.
struct Outage {
  UnixTime from = 0;
  UnixTime to = 0;
};

// What a game is told of real time.
struct Now {
  UnixTime time = 0;
  std::vector<Outage> outages;  // Oldest first.
};

// Something to send to people who are not looking. It holds no secret.
struct Alert {
  std::string occasion;  // A `view::Occasion`.
  std::vector<std::string> seats;
  bool for_the_club = false;  // It goes to the club's own channels too.
  std::string headline;
  std::string text;
  std::string place;  // What follows the campaign in a link's fragment: "page=house&motion=3".
  std::optional<UnixTime> deadline;
  std::string time_zone;              // The club's.
  std::optional<std::string> matter;  // What it asks. See matters.hpp.
};

// Takes a section for the seat at that place in a list of seats or, with none, for them all.
using SeatsSink = std::function<void(std::optional<std::size_t>, const protocol::EncodedSection&)>;

// What one accepted command did. With no events it changed nothing.
struct Step {
  std::shared_ptr<const Game> game;
  std::vector<std::string> events;
  std::vector<LogEntry> entries;
  std::vector<Alert> alerts;
  bool is_talk = false;  // The command was words, and no move in the game.
};

// One seat's line in the lobby.
struct Standing {
  std::string month;
  std::string window;
  bool awaited = false;
  int window_id = 0;
  std::optional<UnixTime> deadline;    // Absent while the clock is stopped.
  std::optional<UnixTime> club_night;  // The next one.
};

// One moment of a game, as the host sees it: an immutable value that speaks JSON text. Any thread may use it.
class Game {
 public:
  Game() = default;
  Game(const Game&) = delete;
  Game(Game&&) = delete;
  Game& operator=(const Game&) = delete;
  Game& operator=(Game&&) = delete;
  virtual ~Game() = default;

  [[nodiscard]] virtual std::vector<std::string> seats() const = 0;
  [[nodiscard]] virtual std::variant<Step, Refused> decide(std::string_view seat, std::string_view command,
                                                           const Now& now) const = 0;
  // Records the name of whoever now sits in a seat. It has no events if the game has that name already.
  [[nodiscard]] virtual Step seat_member(std::string_view seat, std::string_view name, const Now& now) const = 0;
  // Hands a seat to a bot, until `seat_member` gives it to a person. Bots' moves come in the step that prompts them.
  [[nodiscard]] virtual Step seat_bot(std::string_view seat, const Now& now) const = 0;

  // When `run_due` next has work.
  [[nodiscard]] virtual std::optional<UnixTime> alarm() const { return {}; }
  // Whether that work needs every stored event.
  [[nodiscard]] virtual bool wants_history() const { return false; }
  // Does the first thing that has fallen due. Call it again for as long as it has events.
  [[nodiscard]] virtual Step run_due(const Now& /*now*/, const std::vector<std::string>& /*history*/) const {
    return {};
  }

  virtual void show(std::string_view seat, const protocol::SectionSink& sink) const = 0;
  [[nodiscard]] Sections view(std::string_view seat) const {
    Sections sections;
    show(seat, protocol::into(sections));
    return sections;
  }
  // The sections that the step which made this game may have changed, or all of them if no step did.
  virtual void rebuild(const std::vector<std::string>& seats, const SeatsSink& sink) const = 0;
  [[nodiscard]] virtual std::variant<std::string, Refused> answer(std::string_view seat,
                                                                  std::string_view query) const = 0;
  // Whether a query is one for a HistoryIndex.
  [[nodiscard]] virtual bool asks_of_history(std::string_view /*query*/) const { return false; }
  // What an index of its history starts from. Null for a game that has no queries about its past.
  [[nodiscard]] virtual std::shared_ptr<const World> world() const { return nullptr; }
  [[nodiscard]] virtual Standing standing(std::string_view seat, const Now& now) const = 0;

  // A cache that spares replaying the events so far.
  [[nodiscard]] virtual std::string snapshot() const = 0;
  // The game after stored events, or null if they make sense only from the first one on. Throws if one cannot be read.
  [[nodiscard]] virtual std::shared_ptr<const Game> after(const std::vector<std::string>& events) const = 0;
};

}  // namespace despatch::games
