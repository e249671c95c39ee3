#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace despatch::bench {

class Link;

struct Place {
  std::string campaign;
  std::string seat;
  std::string token;
};

struct Command {
  std::string id;
  std::string_view text;
  std::uint64_t earlier = 0;  // How many this run has already sent in the campaign.
};

enum class Heard : std::uint8_t { welcome, update, acknowledgement, housekeeping, unexpected };

// How one kind of server is spoken to. Frames are told apart by their first bytes, because parsing them would take
// processor time from the server that is being measured.
class Dialect {
 public:
  virtual ~Dialect() = default;

  virtual std::string path() const = 0;
  // If not, the sender's own update is all the answer that he gets.
  virtual bool acknowledges() const = 0;
  virtual void greet(const Link& link, const Place& place) const = 0;
  virtual Heard hear(const Link& link, const Place& place, std::string_view frame) const = 0;
  virtual std::string frame(const Place& place, const Command& command) const = 0;
};

// `despatchbox`, `despatchbox+patches` or `boardgame.io`.
std::unique_ptr<Dialect> dialect_named(std::string_view name);

}  // namespace despatch::bench
