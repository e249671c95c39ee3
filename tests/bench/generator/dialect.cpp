#include "dialect.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "link.hpp"

namespace despatch::bench {
namespace {

class DespatchBox final : public Dialect {
 public:
  explicit DespatchBox(bool patches) : patches_{patches} {}

  std::string path() const override { return "/ws"; }
  bool acknowledges() const override { return true; }

  void greet(const Link& link, const Place& place) const override {
    link.send(fmt::format(R"({{"type":"hello","protocol":1,"campaign":"{}","token":"{}"{}}})", place.campaign,
                          place.token, patches_ ? R"(,"patches":true)" : ""));
  }

  Heard hear(const Link&, const Place&, std::string_view frame) const override {
    if (frame.starts_with(R"({"type":"update")")) return Heard::update;
    if (frame.starts_with(R"({"type":"accepted")")) return Heard::acknowledgement;
    if (frame.starts_with(R"({"type":"welcome")")) return Heard::welcome;
    return Heard::unexpected;
  }

  std::string frame(const Place&, const Command& command) const override {
    return fmt::format(R"({{"type":"command","id":"{}","command":{}}})", command.id, command.text);
  }

 private:
  bool patches_;
};

// Socket.IO over Engine.IO 4, in the namespace of the game in rival_server.mjs. A frame's leading digits are its kind:
// 0 opens, 2 and 3 are ping and pong, 40 joins a namespace and 42 is an event.
class BoardgameIo final : public Dialect {
 public:
  std::string path() const override { return "/socket.io/?EIO=4&transport=websocket"; }
  bool acknowledges() const override { return false; }

  // The server speaks first.
  void greet(const Link&, const Place&) const override {}

  Heard hear(const Link& link, const Place& place, std::string_view frame) const override {
    if (frame.starts_with(R"(42/division,["update")")) return Heard::update;
    if (frame.starts_with(R"(42/division,["sync")")) return Heard::welcome;
    if (frame == "2") {
      link.send("3");
    } else if (frame.starts_with("0{")) {
      link.send("40/division,");
    } else if (frame.starts_with("40/division,")) {
      link.send(fmt::format(R"(42/division,["sync","{}","{}","{}",10])", place.campaign, place.seat, place.token));
    } else if (!frame.starts_with(R"(42/division,["matchData")")) {
      return Heard::unexpected;
    }
    return Heard::housekeeping;
  }

  // The text is the vote. A move must name the state that it follows, and a new match numbers those from 0.
  std::string frame(const Place& place, const Command& command) const override {
    return fmt::format(R"(42/division,["update",{{"type":"MAKE_MOVE","payload":{{"type":"vote","args":["{0}"],)"
                       R"("playerID":"{1}","credentials":"{2}"}}}},{3},"{4}","{1}"])",
                       command.text, place.seat, place.token, command.earlier, place.campaign);
  }
};

}  // namespace

std::unique_ptr<Dialect> dialect_named(std::string_view name) {
  if (name == "despatchbox") return std::make_unique<DespatchBox>(false);
  if (name == "despatchbox+patches") return std::make_unique<DespatchBox>(true);
  if (name == "boardgame.io") return std::make_unique<BoardgameIo>();
  throw std::runtime_error{fmt::format("There is no dialect called {}.", name)};
}

}  // namespace despatch::bench
