#include "core/bots/order_book.hpp"

#include <utility>

#include "core/bots/agenda.hpp"
#include "core/bots/purse.hpp"

namespace despatch::bots {
namespace {

// Every motion costs each person a vote.
constexpr std::size_t most_measures = 3;
constexpr std::size_t most_from_the_chair = 4;
constexpr std::size_t most_from_the_floor = 2;
constexpr std::size_t busy_sitting = 5;

}  // namespace

OrderBook::OrderBook(const SeatContext& context) : context_(&context), funds_(unpledged_funds(context)) {}

bool OrderBook::is_full() const {
  return motions_.size() >= (context_->is_premier(context_->view.me) ? most_from_the_chair : most_from_the_floor);
}

bool OrderBook::has_leisure() const {
  return !is_full() && serious_motions(*context_).size() + motions_.size() < busy_sitting;
}

Command OrderBook::motion(std::optional<std::string> reason) const {
  if (context_->is_premier(context_->view.me))
    return command::TableMotion{context_->window(), measures_, std::move(reason)};
  return command::ProposeMotion{context_->window(), measures_, std::move(reason)};
}

bool OrderBook::add(const Measure& measure, Pounds outlay) {
  if (is_full() || measures_.size() >= most_measures) return false;
  measures_.push_back(measure);
  if (!context_->allows(motion({}))) {
    measures_.pop_back();
    return false;
  }
  funds_ -= outlay;
  return true;
}

void OrderBook::close(std::string reason) {
  if (!measures_.empty()) motions_.push_back(motion(std::move(reason)));
  measures_.clear();
}

bool OrderBook::move(const Measure& measure, Pounds outlay, std::string reason) {
  const bool added = add(measure, outlay);
  close(std::move(reason));
  return added;
}

}  // namespace despatch::bots
