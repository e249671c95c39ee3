#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/model/dice.hpp"
#include "core/model/events.hpp"

namespace despatch::rules {

// A member who is away may still act himself, so his seat does not say which it was.
enum class Sender : std::uint8_t { person, bot };

// Told each event, and the campaign as it was before it.
using EventObserver = std::function<void(const Campaign&, const Event&)>;

// The work of one command: a campaign, and the events that have moved it on so far.
// `emit` may move anything in the campaign, so copy what a loop walks over.
class Turn {
 public:
  // It works on a copy.
  Turn(const Campaign& campaign, const Dice& dice, Sender sender = Sender::person)
      : copy_(std::make_unique<Campaign>(campaign)), campaign_(copy_.get()), dice_(&dice), sender_(sender) {}
  // It moves the campaign itself on, and tells the observer as it goes.
  Turn(Campaign& campaign, EventObserver observer, const Dice& dice, Sender sender = Sender::person)
      : campaign_(&campaign), observer_(std::move(observer)), dice_(&dice), sender_(sender) {}

  [[nodiscard]] const Campaign& operator*() const { return *campaign_; }
  [[nodiscard]] const Campaign* operator->() const { return campaign_; }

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

  [[nodiscard]] std::size_t event_count() const { return events_.size(); }
  [[nodiscard]] std::vector<Event> events() && { return std::move(events_); }

 private:
  std::unique_ptr<Campaign> copy_;
  Campaign* campaign_;
  EventObserver observer_;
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
