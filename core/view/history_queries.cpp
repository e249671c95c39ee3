#include "core/view/history_queries.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/engine/decide.hpp"
#include "core/view/viewing.hpp"

namespace despatch::view {

bool is_news(const Entry& entry) { return entry.kind != Topic::said && entry.kind != Topic::table; }

std::vector<Article> articles_after(const std::vector<Event>& events) {
  std::vector<Article> articles;
  for (const Event& event : events) {
    if (const auto* gone = get_if<event::ArticleWithdrawn>(&event))
      std::erase_if(articles,
                    [&](const Article& each) { return each.id == gone->article && each.seat == gone->writer; });
    const auto* const draft = get_if<event::ArticleWritten>(&event);
    if (draft == nullptr) continue;
    auto kept = std::ranges::find_if(articles, [&](const Article& each) {
      return each.seat == draft->seat && each.author == draft->author && each.form == draft->form;
    });
    if (kept == articles.end()) kept = articles.insert(kept, {draft->article, draft->seat, draft->author, draft->form});
    kept->title = draft->title;
    kept->text = draft->text;
  }
  return articles;
}

std::vector<Article> articles_to_withdraw(const Campaign& now, SeatId viewer, Month month, std::vector<Article> all) {
  std::erase_if(all, [&](const Article& each) {
    return rules::objection_to(now, viewer, command::WithdrawArticle{month, each.seat, each.id}).has_value();
  });
  for (Article& each : all) each.own = each.seat == viewer && each.author == now.name(viewer);
  return all;
}

// It names the sections that it takes, so that a new one stays off the public site until somebody chooses otherwise.
View published_view(const Campaign& then) {
  View known = facts_of(then, spectators_gallery);
  return {.me = known.me,
          .settings = known.settings,
          .calendar = std::move(known.calendar),
          .members = std::move(known.members),
          .politics = std::move(known.politics),
          .empire = std::move(known.empire),
          .motions = std::move(known.motions),
          .battles = std::move(known.battles),
          .accounts = std::move(known.accounts),
          .cards = std::move(known.cards),
          .outcome = std::move(known.outcome)};
}

View past_view(const Campaign& now, SeatId viewer, Campaign then, std::optional<Campaign> before_peace) {
  const auto as_known = [&](Campaign campaign) {
    const bool had_ended = std::exchange(campaign.outcome, now.outcome).has_value();
    View known = facts_of(campaign, viewer);
    if (!had_ended) known.outcome.reset();
    known.standing_orders.clear();  // They were a person's, who may since have left the seat.
    return known;
  };
  View past = as_known(std::move(then));
  if (before_peace) past.sides = as_known(*std::move(before_peace)).sides;
  return past;
}

}  // namespace despatch::view
