#include "server/host/work_budgets.hpp"

namespace despatch::host {
namespace {

// A tenth of a core, and two seconds saved up.
constexpr double seconds_a_second = 0.1;
constexpr double seconds_saved = 2;

}  // namespace

protocol::Refused over_budget() {
  return {"rate_limited", "You have asked more of the server than your share. Try again in a second."};
}

std::chrono::milliseconds WorkBudgets::time_to_recover(const std::string& key) {
  const std::scoped_lock lock{mutex_};
  const auto found = budgets_.find(key);
  if (found == budgets_.end()) return {};
  const auto own = found->second.seconds.time_to_recover();
  const auto above = budgets_.find(found->second.above);
  return above == budgets_.end() ? own : std::max(own, above->second.seconds.time_to_recover());
}

void WorkBudgets::charge(const std::string& key, ProcessorTime time, const std::string& above) {
  if (!enforced_) return;
  const std::scoped_lock lock{mutex_};
  if (budgets_.size() >= tidy_at_) {
    for (auto each = budgets_.begin(); each != budgets_.end();)
      each = each->second.seconds.is_full() ? budgets_.erase(each) : std::next(each);
    tidy_at_ = std::max(tidy_at_, budgets_.size() * 2);
  }
  Budget& budget = budget_of(key);
  budget.seconds.take(time.count());
  if (!above.empty()) budget.above = above;
  if (!budget.above.empty()) budget_of(budget.above).seconds.take(time.count());
}

WorkBudgets::Budget& WorkBudgets::budget_of(const std::string& key) {
  return budgets_.try_emplace(key, Budget{{seconds_a_second, seconds_saved}}).first->second;
}

}  // namespace despatch::host
