#include "core/bots/war_office.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include "core/bots/garrisons.hpp"
#include "core/bots/odds.hpp"
#include "core/bots/purse.hpp"

namespace despatch::bots {
namespace {

constexpr int most_raised_at_once = 10;

// What a full unit of a kind would add towards a need: strength for a war, figures for a norm.
using Worth = std::function<int(TroopId)>;

class WarOffice {
 public:
  WarOffice(const SeatContext& context, OrderBook& book)
      : context_(&context),
        book_(&book),
        garrisons_(review_garrisons(context, book.funds() > context.world.scenario().prices.largest_loan * 2)) {}

  void answer_call() {
    const auto& call = context_->view.empire.call;
    if (!call) return;
    Units free = garrisons_.spare;
    for (const auto& [area, kept] : garrisons_.kept) free.insert(free.end(), kept.begin(), kept.end());
    std::ranges::stable_sort(
        free, {}, [&](const auto* unit) { return std::pair{!has(garrisons_.spare, unit), upkeep(unit->troop)}; });
    free.resize(std::min<std::size_t>(free.size(), call->units));
    if (free.empty() || !book_->add(measure::Detach{call->card, ids(free)})) return;
    const auto is_sent = [&](const auto* unit) { return has(free, unit); };
    std::erase_if(garrisons_.spare, is_sent);
    for (auto& [area, kept] : garrisons_.kept) std::erase_if(kept, is_sent);
  }

  // Most uprisings disperse, and more troops would only feed them, unless the natives are already on the move.
  void reinforce(const view::Politics& politics) {
    const view::Rising& rising = politics.rising.value();
    const bool pressing = !politics.independent && (rising.attacks != Attacks::none || rising.capital == Party::native);
    if (politics.level != war_level && !pressing) return;
    int need = static_cast<int>(guessed_strength(*context_, politics.area, 1) * margin_of_strength);
    for (const view::ImperialUnit& unit : context_->view.empire.units) {
      if (world().lies_in(station_of(unit), politics.area)) need -= strength_of(world(), unit);
    }
    // Land that the Empire holds is worth borrowing for.
    const Pounds credit{politics.independent ? 0 : context_->view.accounts.credit.value / 2};
    supply(world().area(politics.area).capital, need, credit,
           [&](TroopId troop) { return strength_of(world(), troop, world().arm_of(troop).unit_figures); });
  }

  void garrison() {
    for (const auto& [area, lacking] : garrisons_.lacking) {
      const BoxId capital = world().area(area).capital;
      for (const bool auxiliary : {false, true}) {
        supply(capital, (auxiliary ? lacking.auxiliary : lacking.regular).value, {}, [&](TroopId troop) {
          return world().nationality_of(troop).auxiliary == auxiliary ? world().arm_of(troop).unit_figures.value : 0;
        });
      }
      Units strays = garrisons_.kept.at(area);
      std::erase_if(strays, [&](const auto* unit) { return station_of(*unit) == capital; });
      if (!strays.empty()) book_->add(measure::March{ids(strays), capital});
    }
  }

  void stand_down() {
    std::map<BoxId, Units> homeward;
    Units disbanded;
    Pounds saving;
    for (const view::ImperialUnit* unit : garrisons_.spare) {
      const BoxId depot = world().depot_of(unit->troop);
      if (station_of(*unit) != depot) {
        homeward[depot].push_back(unit);
      } else if (!unit->march) {
        disbanded.push_back(unit);
        saving += upkeep(unit->troop) * months_to_fund(*context_);
      }
    }
    if (!disbanded.empty()) book_->add(measure::Disband{ids(disbanded)}, Pounds{} - saving);
    for (const auto& [depot, units] : homeward) book_->add(measure::March{ids(units), depot});
  }

 private:
  struct Recruits {
    TroopId troop;
    Month arrives;
    Pounds outlay;  // For one unit.
  };

  [[nodiscard]] const World& world() const { return context_->world; }
  [[nodiscard]] Pounds upkeep(TroopId troop) const { return world().upkeep_of(troop).price; }
  static std::set<UnitId> ids(const Units& units) {
    std::set<UnitId> found;
    for (const view::ImperialUnit* unit : units) found.insert(unit->id);
    return found;
  }

  // The soonest to arrive, and of those the best value. Only the best value at each depot is costed.
  [[nodiscard]] std::optional<Recruits> best_recruits(BoxId to, const Worth& worth) const {
    std::vector<TroopId> kinds;
    for (const Troop& troop : world().scenario().troops) {
      if (worth(troop.id) > 0 && !world().nationality_of(troop.id).ally) kinds.push_back(troop.id);
    }
    std::ranges::stable_sort(kinds, {}, [&](TroopId troop) {
      return std::pair{upkeep(troop).value * 100 / worth(troop),
                       -world().style(world().nationality_of(troop).fights_as).worth};
    });
    std::optional<Recruits> best;
    std::set<BoxId> depots;
    for (const TroopId troop : kinds) {
      if (!depots.insert(world().depot_of(troop)).second) continue;
      const auto preview = context_->preview({measure::Raise{troop, 1, to}});
      if (!preview || (best && best->arrives <= preview->journeys.at(0).arrives)) continue;
      // The preview counts upkeep until December.
      const int unpaid = months_in_year + 1 - context_->view.calendar.month.number() -
                         std::min(months_of_war, months_to_fund(*context_));
      best = {troop, preview->journeys.at(0).arrives, preview->cost - (upkeep(troop) * unpaid)};
    }
    return best;
  }

  // Meets a need from spare units that would be there in time, then by raising what funds and `credit` allow.
  void supply(BoxId to, int need, Pounds credit, const Worth& worth) {
    if (need <= 0) return;
    const auto recruits = best_recruits(to, worth);
    std::map<BoxId, bool> in_time;
    Units sent;
    for (const view::ImperialUnit* unit : garrisons_.spare) {
      if (need <= 0 || unit->position.voyage || worth(unit->troop) == 0) continue;
      if (!in_time.contains(unit->position.box)) {
        const auto preview = context_->preview({measure::March{{unit->id}, to}});
        in_time[unit->position.box] = preview && (!recruits || preview->journeys.at(0).arrives <= recruits->arrives);
      }
      if (!in_time.at(unit->position.box)) continue;
      sent.push_back(unit);
      need -= worth(unit->troop);
    }
    if (!sent.empty() && book_->add(measure::March{ids(sent), to}))
      std::erase_if(garrisons_.spare, [&](const auto* unit) { return has(sent, unit); });
    if (need <= 0 || !recruits) return;
    const int each = worth(recruits->troop);
    int count = std::min((need + each - 1) / each, most_raised_at_once);
    while (count > 0 && recruits->outlay * count > book_->funds() + credit) --count;
    if (count > 0) book_->add(measure::Raise{recruits->troop, count, to}, recruits->outlay * count);
  }

  const SeatContext* context_;
  OrderBook* book_;
  Garrisons garrisons_;
};

}  // namespace

void deploy_troops(const SeatContext& context, OrderBook& book) {
  WarOffice office{context, book};
  office.answer_call();
  for (const bool independent : {false, true}) {
    for (const view::Politics& politics : context.view.politics) {
      if (politics.rising && politics.independent == independent) office.reinforce(politics);
    }
  }
  office.garrison();
  office.stand_down();
}

}  // namespace despatch::bots
