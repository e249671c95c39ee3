#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/refused.hpp"

namespace despatch::protocol {

class Game;

struct LogEntry {
  std::optional<std::vector<std::string>> audience;  // The seats that may read it; every seat when absent.
  std::string json;                                  // An object, to which the host adds `number` and `at`.
};

// What one accepted command did. With no events it changed nothing.
struct Step {
  std::shared_ptr<const Game> game;
  std::vector<std::string> events;
  std::vector<LogEntry> entries;
};

// Section name to JSON value. Every view of a game has the same names.
using Sections = std::map<std::string, std::string>;

// One seat's line in the lobby.
struct Standing {
  std::string month;
  std::string window;
  bool awaited = false;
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
  [[nodiscard]] virtual std::variant<Step, Refused> decide(std::string_view seat, std::string_view command) const = 0;
  // Records the name of whoever now sits in a seat. It has no events if the game has that name already.
  [[nodiscard]] virtual Step seat_member(std::string_view seat, std::string_view name) const = 0;
  // Hands a seat to a bot, until `seat_member` gives it to a person. Bots' moves come in the step that prompts them.
  [[nodiscard]] virtual Step seat_bot(std::string_view seat) const = 0;

  [[nodiscard]] virtual Sections view(std::string_view seat) const = 0;
  [[nodiscard]] virtual std::variant<std::string, Refused> answer(std::string_view seat,
                                                                  std::string_view query) const = 0;
  [[nodiscard]] virtual Standing standing(std::string_view seat) const = 0;

  // A cache that spares replaying the events so far.
  [[nodiscard]] virtual std::string snapshot() const = 0;
  // The game after stored events. Throws if one cannot be read.
  [[nodiscard]] virtual std::shared_ptr<const Game> after(const std::vector<std::string>& events) const = 0;
};

}  // namespace despatch::protocol
