#include <algorithm>

#include "core/text/words.hpp"
#include "server/gazette/columns.hpp"
#include "server/gazette/markdown.hpp"

namespace despatch::gazette {
namespace {

using view::Entry;
using view::Happening;
using view::Topic;

List articles_of(const Issue& issue, const Printing& printing, ArticleForm form) {
  List articles;
  for (const view::Article& article : issue.articles) {
    if (article.form != form) continue;
    articles.emplace_back(Fields{{"id", std::to_string(article.id.value)},
                                 {"title", article.title},
                                 {"author", article.author},
                                 {"html", html_of_markdown(article.text)},
                                 {"photographs", photographs_of(printing, &lobby::Photo::article, article.id.value)}});
  }
  return articles;
}

List minutes_of(const Issue& issue) {
  List minutes;
  for (const Entry& entry : issue.entries) {
    if (entry.kind == Topic::minute)
      minutes.emplace_back(Fields{{"author", entry.author.value_or("")}, {"html", html_of_markdown(entry.text)}});
  }
  return minutes;
}

bool is_an_appointment(const Entry& entry) {
  return is_about(entry, Happening::elected) || is_about(entry, Happening::appointed) ||
         is_about(entry, Happening::premier_replaced);
}

bool is_a_notice(const Entry& entry) {
  if (entry.kind == Topic::club) return !is_about(entry, Happening::article);
  return entry.kind == Topic::house && !(entry.facts && entry.facts->motion) && !is_an_appointment(entry);
}

bool is_a_movement(const Entry& entry) {
  return entry.kind == Topic::march || is_about(entry, Happening::units_removed);
}

bool follows_from_a_card(const Entry& entry) {
  return entry.kind == Topic::card && !is_about(entry, Happening::card_drawn);
}

Data secret_papers(const Issue& issue) {
  List papers;
  for (const Entry& entry : issue.entries) {
    if (entry.secret) papers.push_back(paragraph(entry.text));
  }
  return if_any(papers);
}

}  // namespace

bool prints(const Issue& issue, const lobby::Photo& photograph) {
  return std::ranges::any_of(issue.view.battles,
                             [&](const auto& each) { return each.id.value == photograph.battle; }) ||
         std::ranges::any_of(issue.articles, [&](const auto& each) { return each.id.value == photograph.article; });
}

std::string paper_of(const Issue& issue, const Printing& printing) {
  const view::Calendar& calendar = issue.view.calendar;
  const bool for_members = printing.edition == Edition::members;
  const std::vector<std::string> headlines = headlines_of(issue);
  List decks;
  for (std::size_t index = 1; index < headlines.size(); ++index) decks.push_back(paragraph(headlines[index]));
  const auto column = [&](const std::function<bool(const Entry&)>& wanted) { return if_any(reports(issue, wanted)); };
  const auto on_topic = [&](Topic topic) { return column([&](const Entry& entry) { return entry.kind == topic; }); };
  // Everybody takes his seat in the first month, and the appointments say as much.
  const auto is_a_fresh_notice = [&](const Entry& entry) {
    return is_a_notice(entry) && !(calendar.month == calendar.first_month && is_about(entry, Happening::seated));
  };
  return render("paper", {{"campaign", printing.campaign.empty() ? issue.world->scenario().name : printing.campaign},
                          {"number", std::to_string(calendar.month - calendar.first_month + 1)},
                          {"month", calendar.month_name},
                          {"folder", printing.link + "/" + calendar.month.text()},
                          {"closed", issue.closed},
                          {"house", issue.world->words().house},
                          {"headline", headlines.front()},
                          {"decks", if_any(decks)},
                          {"ending", on_topic(Topic::ending)},
                          {"leads", articles_of(issue, printing, ArticleForm::lead)},
                          {"despatches", articles_of(issue, printing, ArticleForm::despatch)},
                          {"minutes", if_any(minutes_of(issue))},
                          {"intelligence", if_any(intelligence_of(issue))},
                          {"sequels", column(follows_from_a_card)},
                          {"wars", if_any(wars_of(issue))},
                          {"battles", battles_of(issue, printing)},
                          {"provinces", if_any(provinces_of(issue))},
                          {"divisions", if_any(divisions_of(issue, printing.edition))},
                          {"honours", if_any(honours_of(issue))},
                          {"standings", if_any(standings_of(issue))},
                          {"appointments", column(is_an_appointment)},
                          {"movements", column(is_a_movement)},
                          {"spies", on_topic(Topic::spy)},
                          {"treasury", treasury_of(issue)},
                          {"forces", if_any(order_of_battle(issue))},
                          {"notices", for_members ? column(is_a_fresh_notice) : Data{false}},
                          {"secrets", for_members ? secret_papers(issue) : Data{false}},
                          {"secrets_open", issue.secrets_open}});
}

}  // namespace despatch::gazette
