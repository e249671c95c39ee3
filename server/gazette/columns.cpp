#include "server/gazette/columns.hpp"

#include <algorithm>

#include "core/text/names.hpp"
#include "core/text/phrases.hpp"

namespace despatch::gazette {
namespace {

// The log shows the die behind each chance. A newspaper tells only what came of it.
std::string without_its_die(std::string text) {
  const std::size_t start = text.find(" (die ");
  if (start != std::string::npos) text.erase(start, text.find(')', start) + 1 - start);
  return text;
}

}  // namespace

Data paragraph(const std::string& text, const std::string& run_in) {
  return Fields{{"text", text}, {"run_in", unless_empty(run_in)}};
}

bool is_about(const view::Entry& entry, view::Happening what) { return entry.facts && entry.facts->what == what; }

List reports(const Issue& issue, const std::function<bool(const view::Entry&)>& wanted) {
  List found;
  for (const view::Entry& entry : issue.entries) {
    if (entry.secret || !wanted(entry)) continue;
    const bool may_show_a_die = entry.kind == view::Topic::politics || entry.kind == view::Topic::card;
    found.push_back(paragraph(may_show_a_die ? without_its_die(entry.text) : entry.text));
  }
  return found;
}

Data pips(int filled, int count) {
  constexpr int most_in_a_row = 30;
  const int marks = std::min(count, most_in_a_row);
  List row;
  for (int place = 0; place < marks; ++place) row.emplace_back("filled", place * count < filled * marks);
  return row;
}

Data photographs_of(const Printing& printing, std::optional<int> lobby::Photo::* subject, int number) {
  List shown;
  for (const lobby::Photo& each : printing.photographs) {
    if (each.*subject != number) continue;
    shown.emplace_back(Fields{{"id", each.id},
                              {"caption", unless_empty(each.caption)},
                              {"author", each.author},
                              {"width", std::to_string(each.width)},
                              {"height", std::to_string(each.height)}});
  }
  return shown;
}

std::string members_named(const Issue& issue, const std::vector<SeatId>& seats, bool as_officers) {
  std::vector<std::string> names;
  for (const SeatId seat : seats) {
    const auto member = std::ranges::find(issue.view.members, seat, &view::Seat::seat);
    if (member == issue.view.members.end()) continue;
    names.push_back(words::officer(member->name, as_officers ? member->general : std::nullopt));
  }
  return words::listed(names);
}

}  // namespace despatch::gazette
