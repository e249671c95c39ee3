#include "player.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace despatch::bench {

Player::Player(Network& network, const Dialect& dialect, Campaign campaign)
    : dialect_{dialect}, campaign_{std::move(campaign)} {
  for (const Place& place : campaign_.places) {
    const auto on_message = [this, seat = links_.size()](const Message& message) { receive(seat, message); };
    dialect.greet(links_.emplace_back(network, dialect.path(), on_message), place);
  }
}

void Player::start(Measurements& measurements) {
  measurements_ = &measurements;
  send();
}

const Step& Player::step() const { return campaign_.script->steps[command_.earlier % campaign_.script->steps.size()]; }

bool Player::finished() const {
  const Script& script = *campaign_.script;
  return script.steps.empty() || (!script.repeats && command_.earlier == script.steps.size());
}

void Player::send() {
  if (finished() || step().timed != measurements_->is_timing()) return;
  // Random, as a browser's are: ids in order would be kinder to the database's index.
  command_.id = fmt::format("{:016x}{:016x}", ids_(), ids_());
  command_.text = step().text;
  updates_due_ = step().updated;
  acknowledgement_due_ = dialect_.acknowledges();
  bytes_ = 0;
  in_flight_ = true;
  const std::string frame = dialect_.frame(campaign_.places.at(step().sender), command_);
  sent_ = Clock::now();
  links_[step().sender].send(frame);
}

void Player::receive(std::size_t seat, const Message& message) {
  const Place& place = campaign_.places[seat];
  const Heard heard = dialect_.hear(links_[seat], place, message.start);
  if (heard == Heard::housekeeping) return;
  if (heard == Heard::welcome && !welcomed_[seat]) {
    welcomed_.set(seat);
    return;
  }
  if (heard == Heard::update && updates_due_[seat]) {
    updates_due_.reset(seat);
  } else if (heard == Heard::acknowledgement && acknowledgement_due_ && !updates_due_[seat] &&
             message.start.find(command_.id) != std::string_view::npos) {
    acknowledgement_due_ = false;
  } else {
    throw std::runtime_error{fmt::format("At step {}, {}, the seat {} did not expect {}", command_.earlier + 1,
                                         command_.text, place.seat, message.start)};
  }
  bytes_ += message.size;
  if (!acknowledgement_due_ && updates_due_.none()) complete();
}

void Player::complete() {
  in_flight_ = false;
  if (measurements_ == nullptr) return;
  measurements_->add_step(bytes_);
  if (step().counted) measurements_->add_command(Clock::now() - sent_);
  ++command_.earlier;
  send();
}

}  // namespace despatch::bench
