#include <algorithm>

#include "core/text/words.hpp"
#include "server/gazette/columns.hpp"

namespace despatch::gazette {
namespace {

// The view gives only those that differ from the members' names at the month's end.
VoterNames names_at_the_vote(const Issue& issue, const Motion& motion, SeatId seat) {
  if (motion.cast_by.contains(seat)) return motion.cast_by.at(seat);
  VoterNames names{members_named(issue, {seat})};
  if (motion.proxies.contains(seat)) names.proxy = members_named(issue, {motion.proxies.at(seat)});
  return names;
}

std::string voter(const Motion& motion, SeatId seat, const VoterNames& names) {
  std::string text = names.name;
  if (const auto weight = motion.weights.find(seat); weight != motion.weights.end())
    text += fmt::format(" ({})", words::counted(weight->second, "vote"));
  return names.proxy ? fmt::format("{} (by proxy: {})", text, *names.proxy) : text;
}

List lobbies_of(const Issue& issue, const Motion& motion, Edition edition) {
  List lobbies;
  for (const auto& [which, heading] :
       {std::pair{Vote::yea, "For"}, std::pair{Vote::nay, "Against"}, std::pair{Vote::abstain, "Abstained"}}) {
    List voters;
    std::string reason;
    for (const auto& [seat, vote] : motion.votes) {
      if (vote != which) continue;
      const VoterNames names = names_at_the_vote(issue, motion, seat);
      voters.emplace_back("name", voter(motion, seat, names));
      voters.back().set("later", voters.size() > 1);
      if (edition == Edition::members && reason.empty() && motion.reasons.contains(seat))
        reason = fmt::format("{}: “{}”", names.name, motion.reasons.at(seat));
    }
    if (!voters.empty())
      lobbies.emplace_back(Fields{{"heading", heading}, {"voters", voters}, {"reason", unless_empty(reason)}});
  }
  return lobbies;
}

}  // namespace

List intelligence_of(const Issue& issue) {
  const World& world = *issue.world;
  List items;
  for (const view::CardInView& fallen : issue.view.cards.fallen) {
    const Card& card = world.card(fallen.card);
    std::vector<std::string> effects = fallen.effects;
    if (card.payment)
      effects.push_back(fmt::format("The Treasury pays {}.", words::money(world.words(), *card.payment)));
    items.emplace_back(Fields{{"title", card.title},
                              {"text", card.text},
                              {"effects", unless_empty(fmt::format("{}", fmt::join(effects, " ")))}});
  }
  return items;
}

List provinces_of(const Issue& issue) {
  std::vector<std::string> restless;
  std::vector<std::string> quiet;
  for (const view::Politics& area : issue.view.politics) {
    if (!area.rising) (area.level > 0 ? restless : quiet).push_back(issue.world->area(area.area).name);
  }
  List news = reports(issue, [](const view::Entry& entry) {
    using enum view::Happening;
    if (is_about(entry, level_rolled) || is_about(entry, level_set) || is_about(entry, outbreak_began)) return false;
    return entry.kind == view::Topic::politics || is_about(entry, outbreak_ended);
  });
  if (!restless.empty()) news.push_back(paragraph(fmt::format("Unrest is reported from {}.", words::listed(restless))));
  if (!quiet.empty()) news.push_back(paragraph(fmt::format("All is quiet in {}.", words::listed(quiet))));
  return news;
}

List divisions_of(const Issue& issue, Edition edition) {
  List divisions;
  for (const Motion& motion : issue.view.motions) {
    if (!motion.result) continue;
    const auto [yeas, nays] = *motion.result;
    divisions.emplace_back(
        Fields{{"id", std::to_string(motion.id.value)},
               {"wording", fmt::format("{}", fmt::join(motion.wording, " "))},
               {"mover", unless_empty(motion.moved_by.value_or(""))},
               {"result",
                fmt::format("{}, {} to {}", motion.status == MotionStatus::carried ? "Carried" : "Failed", yeas, nays)},
               {"pips", pips(yeas, yeas + nays)},
               {"lobbies", lobbies_of(issue, motion, edition)}});
  }
  return divisions;
}

Data treasury_of(const Issue& issue) {
  const view::Accounts& accounts = issue.view.accounts;
  if (accounts.budget == Pounds{}) return false;
  const Vocabulary& vocabulary = issue.world->words();
  List rows;
  const auto add = [&](const std::string& item, Pounds sum) {
    rows.emplace_back(Fields{{"item", item}, {"sum", words::money(vocabulary, sum)}});
  };
  std::string budget;
  for (const view::Entry& entry : issue.entries) {
    if (!is_about(entry, view::Happening::budget_set)) continue;
    budget = fmt::format("The budget for {} is {}.", issue.view.calendar.month.year(),
                         words::money(vocabulary, entry.facts.value().sum.value()));
  }
  const ExpenseSheet& sheet = accounts.estimate;
  add("Brought forward", sheet.previous);
  for (const Receipt& receipt : sheet.receipts) add("Received: " + receipt.item, receipt.amount);
  add(issue.closed ? "Spent in the month" : "To be spent, as things stand", sheet.total);
  return Fields{{"budget", unless_empty(budget)},
                {"rows", rows},
                {"balance", words::money(vocabulary, sheet.balance)},
                {"debt", unless_empty(accounts.loan ? words::money(vocabulary, accounts.loan->principal) : "")}};
}

List standings_of(const Issue& issue) {
  std::vector<view::Seat> members = issue.view.members;
  std::erase_if(members, [](const view::Seat& member) { return member.points == 0; });
  std::ranges::stable_sort(members, std::greater{}, &view::Seat::points);
  List rows;
  for (const view::Seat& member : members)
    rows.emplace_back(Fields{{"name", member.name}, {"points", std::to_string(member.points)}});
  return rows;
}

}  // namespace despatch::gazette
