#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <iostream>
#include <stdexcept>

#include "player.hpp"

namespace despatch::bench {
namespace {

constexpr const char* usage = R"(Usage: load DIALECT PORT SECONDS WARM_UP_SECONDS
DIALECT is despatchbox, despatchbox+patches or boardgame.io, and PORT is on loopback. The input is as script.hpp
describes. It prints "timing" when the warm-up is over, and its figures when the time is up or every script has ended.
If there are no steps, it holds its sockets open for the time.)";

Clock::duration seconds_in(const std::string& text) {
  return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>{std::stod(text)});
}

void allow_many_sockets() {
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

// A phone is on another machine, and does not take the server's processor from it at every frame that it is sent.
void stop_preempting_the_server() {
  const sched_param none{};
  sched_setscheduler(0, SCHED_BATCH, &none);
}

void play(Network& network, std::deque<Player>& players, Clock::duration time, Clock::duration warm_up) {
  const auto all_idle = [&players] { return std::ranges::none_of(players, &Player::busy); };
  Measurements measurements;
  for (Player& player : players) player.start(measurements);
  const auto all_finished = [&players] { return std::ranges::all_of(players, &Player::finished); };
  const bool only_holding = all_finished();
  network.run_until(all_idle, warm_up);
  std::cout << "timing\n" << std::flush;
  measurements = Measurements{};
  const Clock::time_point end = Clock::now() + time;
  while (network.run_until([&] { return !only_holding && all_idle(); }, end - Clock::now()) && !all_finished()) {
    measurements.stop_or_start_clock();
    for (Player& player : players) player.start(measurements);
  }
  std::cout << measurements.report() << '\n' << std::flush;
  // A campaign that had stalled would otherwise go unnoticed.
  for (Player& player : players) player.stop();
  network.await("the last commands' updates.", all_idle);
}

void run(const std::vector<std::string>& arguments) {
  if (arguments.size() != 4) throw std::runtime_error{usage};
  const auto dialect = dialect_named(arguments[0]);
  allow_many_sockets();
  Network network{static_cast<std::uint16_t>(std::stoi(arguments[1]))};
  std::deque<Player> players;
  for (Campaign& campaign : read_campaigns(std::cin)) {
    const Player& player = players.emplace_back(network, *dialect, std::move(campaign));
    network.await("a campaign's welcomes.", [&player] { return player.seated(); });
  }
  if (players.size() > 1) stop_preempting_the_server();
  play(network, players, seconds_in(arguments[2]), seconds_in(arguments[3]));
}

}  // namespace
}  // namespace despatch::bench

int main(int argc, char** argv) {
  try {
    despatch::bench::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
