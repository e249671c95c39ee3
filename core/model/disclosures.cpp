#include "core/model/disclosures.hpp"

#include <algorithm>

namespace despatch {
namespace {

void disclose(Campaign& campaign, Disclosed kind, std::optional<Subject> subject) {
  std::vector<Disclosure>& all = campaign.club.disclosures;
  const auto same = std::ranges::find_if(all, [&](const Disclosure& each) {
    return each.window == campaign.club.window && each.month == campaign.month && each.kind == kind &&
           each.subject == subject;
  });
  if (same == all.end()) {
    all.push_back({campaign.club.window, campaign.month, kind, subject, 1});
  } else {
    ++same->count;
  }
}

}  // namespace

void note_disclosure(Campaign& campaign, const Event& event) {
  if (const auto* answered = get_if<event::QuestionAnswered>(&event)) {
    const Enquiry& enquiry = by_id(campaign.enquiries, answered->question);
    disclose(campaign, enquiry.refunded ? Disclosed::late_answer : Disclosed::answer, Subject{enquiry.area.text()});
  } else if (const auto* drawn = get_if<event::CardDrawn>(&event)) {
    disclose(campaign, Disclosed::card, Subject{drawn->card.text()});
  } else if (const auto* set = get_if<event::LevelSet>(&event); set != nullptr && set->roll) {
    disclose(campaign, Disclosed::politics, std::nullopt);
  } else if (const auto* searched = get_if<event::Searched>(&event)) {
    disclose(campaign, Disclosed::search, Subject{searched->box.text()});
  } else if (const auto* began = get_if<event::BattleBegan>(&event)) {
    disclose(campaign, Disclosed::battle, Subject{began->engagement.box.text()});
  }
}

}  // namespace despatch
