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

struct Ledger {
  std::vector<ExpenseSheet> sheets;
};
DESPATCH_FIELDS(Ledger, sheets)

using Recalled = std::variant<Refusal, PastMonth, Dossier, Ledger>;

// For a query that `needs_history`. `history` runs from the founding to `campaign`.
Recalled recall(const Campaign& campaign, SeatId viewer, const Query& query, std::span<const Event> history);

}  // namespace despatch::view
