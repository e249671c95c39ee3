#include "core/rules/club/articles.hpp"

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"

namespace despatch::rules {
namespace {

constexpr std::size_t longest_title = 100;
constexpr std::size_t longest_article = 10'000;

bool is_a_commander(const Campaign& campaign, SeatId seat) {
  const Member* const member = campaign.find_member(seat);
  if (member == nullptr) return false;
  return member->serves || !member->sides.empty() || (member->post && !holds_rank(campaign, seat, Rank::premier));
}

}  // namespace

Objection check(const Campaign& campaign, SeatId seat, const command::WriteArticle& article) {
  if (campaign.secretary != seat && campaign.club.organiser != seat && !is_a_commander(campaign, seat))
    return refuse(Reason::not_yours, "Only the Secretary, the organiser and commanders write for the Gazette.");
  if (auto objection = check_month_so_far(campaign, article.month)) return objection;
  if (check_text(article.title, longest_title) || has(article.title, '\n'))
    return refuse(Reason::bad_text, "Give it a title of one line, and at most {} characters.", longest_title);
  return check_text(article.text, longest_article);
}

void perform(Turn& turn, SeatId seat, const command::WriteArticle& article) {
  turn.emit(event::ArticleWritten{turn->club.last_article.next(), article.month, seat, turn->name(seat), article.form,
                                  article.title, article.text});
}

Objection check(const Campaign& campaign, SeatId seat, const command::WithdrawArticle& withdrawal) {
  if (withdrawal.writer != seat && campaign.club.organiser != seat)
    return refuse(Reason::not_yours, "Only its writer or the organiser can withdraw an article.");
  if (withdrawal.article < ArticleId{1} || withdrawal.article > campaign.club.last_article)
    return refuse(Reason::unknown_id, "There is no article {}.", withdrawal.article.value);
  return check_month_so_far(campaign, withdrawal.month);
}

void perform(Turn& turn, SeatId seat, const command::WithdrawArticle& withdrawal) {
  turn.emit(event::ArticleWithdrawn{withdrawal.article, withdrawal.month, withdrawal.writer, seat});
}

}  // namespace despatch::rules
