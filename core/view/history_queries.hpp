#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/view/chronicle.hpp"
#include "core/view/dossier.hpp"
#include "core/view/log/log.hpp"
#include "core/view/queries.hpp"
#include "core/view/view.hpp"

// The answers that come from the campaign's whole history. What a rewind undid is left out.
namespace despatch::view {

// A month as the viewer knew it at its end, or so far. Once the campaign is over its secrets are open.
struct PastMonth {
  View view;
  std::vector<Entry> entries;  // Without talk and the companion's entries.
};
DESPATCH_FIELDS(PastMonth, view, entries)

struct Article {
  ArticleId id;
  SeatId seat;
  std::string author;
  ArticleForm form = ArticleForm::lead;
  std::string title;
  std::string text;
  bool own = false;  // The viewer's next article in that form will replace it.
};
DESPATCH_FIELDS(Article, id, seat, author, form, title, text, own)

struct Gazette {
  std::string html;
  std::vector<Article> articles;  // Those that the viewer may withdraw.
};
DESPATCH_FIELDS(Gazette, html, articles)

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

// Whether a past month's entries include it.
bool is_news(const Entry& entry);

// The articles that stand after one month's writings and withdrawals, oldest first.
std::vector<Article> articles_after(const std::vector<Event>& events);
std::vector<Article> articles_to_withdraw(const Campaign& now, SeatId viewer, Month month, std::vector<Article> all);

// What a spectator knew at that month's end. No secret opens in it, even when the campaign is over.
View published_view(const Campaign& then);

// `then` is the campaign at a month's end. A war that was won that month has taken its army off the map, so the armies
// come from `before_peace` if there was one.
View past_view(const Campaign& now, SeatId viewer, Campaign then, std::optional<Campaign> before_peace);

}  // namespace despatch::view
