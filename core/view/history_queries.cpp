#include "core/view/history_queries.hpp"

#include <map>
#include <utility>

#include "core/model/replay.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/view/viewing.hpp"

namespace despatch::view {
namespace {

// Shows `notes` each event with the campaign before it. A rewind takes the notes back too.
template <class Notes>
Notes read_through(const Campaign& now, std::span<const Event> history, Notes notes) {
  std::map<WindowId, std::optional<Notes>> kept;
  for (const Event& event : history) {
    if (const auto* rewound = get_if<event::Rewound>(&event)) kept.try_emplace(rewound->to.id);
  }
  Campaign then;
  then.shared_world = now.shared_world;
  replay(then, history, [&](const Campaign& before, const Event& event) {
    if (const auto opened = kept.find(before.club.window); opened != kept.end() && !opened->second)
      opened->second = notes;
    if (const auto* rewound = get_if<event::Rewound>(&event)) notes = kept.at(rewound->to.id).value();
    notes.see(before, event);
  });
  return notes;
}

struct MonthNotes {
  Month month;
  SeatId viewer;
  bool secrets_open = false;
  std::optional<Campaign> at_its_end;
  std::optional<Campaign> before_success;  // A war that is won that month takes its army off the map.
  std::vector<Entry> entries;

  void see(const Campaign& before, const Event& event) {
    const auto* const began = get_if<event::MonthBegan>(&event);
    if (began != nullptr && before.month == month && began->month != month) at_its_end = before;
    if (before.month == month && holds_alternative<event::AccountsClosed>(event)) before_success = before;
    if (before.month != month && began == nullptr && !holds_alternative<event::Rewound>(event)) return;
    auto notice = narrate(before, event);
    if (!notice || notice->entry.month != month) return;
    if (notice->entry.kind == Topic::said || notice->entry.kind == Topic::table) return;
    if (secrets_open || !notice->audience || has(*notice->audience, viewer))
      entries.push_back(std::move(notice->entry));
  }
};

struct LedgerNotes {
  Ledger ledger;

  void see(const Campaign& before, const Event& event) {
    if (const auto* closed = get_if<event::AccountsClosed>(&event)) ledger.sheets.push_back(closed->sheet);
    if (const auto* set = get_if<event::BudgetSet>(&event))
      ledger.years.push_back({before.month, before.treasury.balance, set->budget});
  }
};

Recalled past_month(const Campaign& campaign, SeatId viewer, Month month, std::span<const Event> history) {
  if (month < campaign.scenario().start || month > campaign.month) {
    return rules::refuse(Reason::unknown_id, "The campaign has run from {} to {}.", campaign.scenario().start.name(),
                         campaign.month.name());
  }
  MonthNotes notes = read_through(campaign, history, MonthNotes{month, viewer, campaign.outcome.has_value()});
  const auto as_known = [&](Campaign then) {
    const bool had_ended = std::exchange(then.outcome, campaign.outcome).has_value();
    View known = facts_of(then, viewer);
    if (!had_ended) known.outcome.reset();
    known.standing_orders.clear();  // They were a person's, who may since have left the seat.
    return known;
  };
  PastMonth past{as_known(std::move(notes.at_its_end).value_or(campaign)), std::move(notes.entries)};
  if (notes.before_success) past.view.sides = as_known(*std::move(notes.before_success)).sides;
  return past;
}

}  // namespace

Recalled recall(const Campaign& campaign, SeatId viewer, const Query& query, std::span<const Event> history) {
  if (const auto* past = std::get_if<query::PastMonth>(&query))
    return past_month(campaign, viewer, past->month, history);
  if (const auto* enemy = std::get_if<query::Dossier>(&query)) {
    if (auto unknown = rules::check_area(campaign, enemy->area)) return *unknown;
    return read_through(campaign, history, DossierBuilder{enemy->area}).dossier();
  }
  return read_through(campaign, history, LedgerNotes{}).ledger;
}

}  // namespace despatch::view
