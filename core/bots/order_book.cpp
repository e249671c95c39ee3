#include "core/bots/order_book.hpp"

#include "core/bots/purse.hpp"

namespace despatch::bots {

OrderBook::OrderBook(const SeatContext& context) : context_(&context), funds_(year_end_balance(context)) {}

bool OrderBook::add(const Measure& measure, Pounds outlay) {
  if (!context_->preview({measure})) return false;
  measures_.push_back(measure);
  funds_ -= outlay;
  return true;
}

std::vector<Measure> OrderBook::measures() && {
  while (measures_.size() > 1 && !context_->allows(command::TableMotion{context_->window(), measures_}))
    measures_.pop_back();
  return std::move(measures_);
}

}  // namespace despatch::bots
