#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/model/dice.hpp"
#include "core/model/events.hpp"

namespace despatch::rules {

// A member who is away may still act himself, so his seat does not say which it was.
enum class Sender : std::uint8_t { person, bot };

// The work of one command: a copy of the campaign, and the events that have moved it on so far.
// `emit` may move anything in the campaign, so copy what a loop walks over.
class Turn {
 public:
  Turn(Campaign campaign, const Dice& dice, Sender sender = Sender::person)
      : campaign_(std::move(campaign)), dice_(&dice), sender_(sender) {}

  [[nodiscard]] const Campaign& operator*() const { return campaign_; }
  [[nodiscard]] const Campaign* operator->() const { return &campaign_; }

  [[nodiscard]] Sender sender() const { return sender_; }

  void emit(Event event);
  // Labelled with the month and `purpose`, which must be unique within the month.
  int roll(std::string_view purpose, int sides = 6);

  template <class Item>
  Item draw(std::string_view purpose, const std::vector<Item>& items) {
    return items.size() == 1 ? items.front() : items.at(roll(purpose, static_cast<int>(items.size())) - 1);
  }

  template <class Item>
  std::vector<Item> shuffled(const std::string& purpose, std::vector<Item> items) {
    for (auto left = static_cast<int>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[roll(purpose + "/" + std::to_string(left), left) - 1]);
    }
    return items;
  }

  [[nodiscard]] std::vector<Event> events() && { return std::move(events_); }

 private:
  Campaign campaign_;
  const Dice* dice_;
  Sender sender_;
  std::vector<Event> events_;
};

// The entry of a six-line table for a die.
template <class Row>
const Row& row_for(const std::vector<Row>& table, int die) {
  return table.at(die - 1);
}

}  // namespace despatch::rules
