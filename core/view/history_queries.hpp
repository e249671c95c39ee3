#pragma once

#include <span>
#include <variant>
#include <vector>

#include "core/view/dossier.hpp"
#include "core/view/log/log.hpp"
#include "core/view/queries.hpp"
#include "core/view/view.hpp"

// The queries that are answered from the campaign's whole history. What a rewind undid is left out.
namespace despatch::view {

// A month as the viewer knew it at its end, or so far. Once the campaign is over its secrets are open.
struct PastMonth {
  View view;
  std::vector<Entry> entries;  // Without talk and the companion's entries.
};
DESPATCH_FIELDS(PastMonth, view, entries)

// The start of a year's accounts. What was left of the last year's money lapses (§13).
struct YearOpened {
  Month month;
  Pounds lapsed;
  Pounds budget;
};
DESPATCH_FIELDS(YearOpened, month, lapsed, budget)

struct Ledger {
  std::vector<ExpenseSheet> sheets;
  std::vector<YearOpened> years;
};
DESPATCH_FIELDS(Ledger, sheets, years)

using Recalled = std::variant<Refusal, PastMonth, Dossier, Ledger>;

// For a query that `needs_history`. `history` runs from the founding to `campaign`.
Recalled recall(const Campaign& campaign, SeatId viewer, const Query& query, std::span<const Event> history);

}  // namespace despatch::view
