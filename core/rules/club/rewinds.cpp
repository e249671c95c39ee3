#include "core/rules/club/rewinds.hpp"

#include "core/rules/engine/decide.hpp"
#include "core/rules/natives/espionage.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

std::string disclosure_in_words(const World& world, const Disclosure& disclosure) {
  const auto subject = [&] { return disclosure.subject.value().text(); };
  switch (disclosure.kind) {
    case Disclosed::answer:
    case Disclosed::late_answer:
      return fmt::format("{} to spies about the {}", words::counted(disclosure.count, "answer"),
                         world.side_of(AreaId{subject()}).name);
    case Disclosed::card: return fmt::format("the card “{}”", world.card(CardId{subject()}).title);
    case Disclosed::search: return "a search at " + world.place_name(BoxId{subject()});
    case Disclosed::battle: return "the forces in the battle at " + world.place_name(BoxId{subject()});
    case Disclosed::politics: break;
  }
  return "the political dice";
}

}  // namespace

std::vector<std::string> disclosed_since(const Campaign& campaign, WindowId window) {
  std::vector<std::string> lines;
  for (const Disclosure& disclosure : campaign.club.disclosures) {
    if (disclosure.window >= window)
      lines.push_back(
          fmt::format("{}: {}", disclosure.month.name(), disclosure_in_words(campaign.world(), disclosure)));
  }
  return lines;
}

event::Rewound rewind_due(const Campaign& campaign) {
  return {.to = campaign.club.rewind_due.value(), .reopened = campaign.club.window.next(), .rolls_afresh = true};
}

void resume_after(Turn& turn, const event::Rewound& rewound) {
  int answers = 0;
  for (const Disclosure& disclosure : turn->club.disclosures) {
    if (disclosure.window == rewound.reopened && disclosure.kind == Disclosed::answer) answers += disclosure.count;
  }
  if (answers > 0) pay_spies(turn, answers);
  for (const auto starts = turn->club.fresh_starts; const auto& [seat, window] : starts) {
    if (window >= rewound.to.id) turn.emit(event::StartedAfresh{seat});
  }
  move_on(turn);
}

}  // namespace despatch::rules
