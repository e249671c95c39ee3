#include "core/model/accounts.hpp"

#include <algorithm>

namespace despatch {

void enter(std::vector<Charge>& lines, const Charge& charge) {
  const auto same = std::ranges::find_if(lines, [&](const Charge& line) {
    return line.expense == charge.expense && line.item == charge.item && line.price == charge.price;
  });
  if (same == lines.end()) {
    lines.insert(std::ranges::upper_bound(lines, charge.expense, {}, &Charge::expense), charge);
  } else {
    same->count += charge.count;
    same->amount += charge.amount;
  }
  std::erase_if(lines, [](const Charge& line) { return line.count == 0; });
}

}  // namespace despatch
