#pragma once

#include <deque>
#include <random>

#include "link.hpp"
#include "measurements.hpp"
#include "script.hpp"

namespace despatch::bench {

// Plays one campaign's script through all its seats. Any frame that the script does not foresee is thrown.
class Player {
 public:
  Player(Network& network, const Dialect& dialect, Campaign campaign);
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  bool seated() const { return welcomed_.count() == links_.size(); }
  bool busy() const { return in_flight_; }
  bool finished() const;

  // Keeps one command in flight until `stop`, the script's end, or a step for the other state of the clock.
  void start(Measurements& measurements);
  void stop() { measurements_ = nullptr; }

 private:
  const Step& step() const;
  void send();
  void receive(std::size_t seat, const Message& message);
  void complete();

  const Dialect& dialect_;
  Campaign campaign_;
  std::deque<Link> links_;
  Seats welcomed_;
  std::mt19937_64 ids_{std::random_device{}()};
  Measurements* measurements_ = nullptr;

  Command command_;
  Clock::time_point sent_;
  Seats updates_due_;
  std::size_t bytes_ = 0;
  bool acknowledgement_due_ = false;
  bool in_flight_ = false;
};

}  // namespace despatch::bench
