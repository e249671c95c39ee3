#include "core/view/battles/one_off_view.hpp"

#include "core/rules/battles/one_off_battles.hpp"
#include "core/view/battles/companion.hpp"

namespace despatch::view {

std::optional<Entry> narrate_one_off(const Scenario& scenario, const Tabletop& before, const Event& event) {
  if (const auto* entered = get_if<event::CompanionEntryMade>(&event))
    return entry_at_table(entered->reckoning, scenario.start);
  if (const auto* back = get_if<event::CompanionEntryTakenBack>(&event))
    return entry_taken_back(before, back->seat, scenario.start);
  return {};
}

std::optional<Answer> answer_one_off(const Scenario& scenario, const Tabletop& table, const Query& query) {
  if (holds_alternative<query::Scenario>(query)) return Answer{&scenario};
  if (const auto* offers = get_if<query::TableOffers>(&query)) {
    if (const auto objection = rules::check_one_off_battle(offers->battle)) return Answer{*objection};
    return as_answer(offers_at(scenario, table, offers->piece));
  }
  if (const auto* preview = get_if<query::TablePreview>(&query)) {
    if (const auto objection = rules::check_one_off_battle(preview->battle)) return Answer{*objection};
    return as_answer(preview_at(scenario, table, preview->entry, preview->dice));
  }
  return {};
}

}  // namespace despatch::view
