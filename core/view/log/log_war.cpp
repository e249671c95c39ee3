#include <fmt/format.h>

#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/text/names.hpp"
#include "core/view/log/log_writer.hpp"

namespace despatch::view {

LogWriter::Told LogWriter::operator()(const event::OutbreakBegan& e) const {
  return tell(Topic::politics, "The {} take up arms.", side(e.area));
}

LogWriter::Told LogWriter::operator()(const event::CapitalOccupied& e) const {
  return tell(Topic::success, "{} hold {}.", e.party == Party::native ? "The " + side(e.area) : "Imperial troops",
              name(world().area(e.area).capital));
}

LogWriter::Told LogWriter::operator()(const event::SuccessRolled& e) const {
  const bool native = e.party == Party::native;
  const Area& area = world().area(e.area);
  const std::string standing =
      fmt::format("{}: {} stands at {} of {}", area.name, native ? "independence" : "domination", e.level,
                  native ? area.independence : area.domination);
  if (e.dice.empty()) return tell(Topic::success, "{}, with no dice this month.", standing);
  std::vector<std::string> reasons;
  reasons.reserve(e.successes.size());
  for (const Success& success : e.successes) reasons.push_back(fmt::format("{} for {}", success.dice, success.reason));
  return tell(Topic::success, "{}, after a throw of {} (dice: {}).", standing, words::dice(e.dice),
              fmt::join(reasons, ", "));
}

LogWriter::Told LogWriter::operator()(const event::OutbreakEnded& e) const {
  if (!e.victor) return tell(Topic::politics, "The uprising subsides, and the {} go home.", side(e.area));
  if (e.victor == Party::native)
    return tell(Topic::success, "{}: the {} have won their independence.", name(e.area), side(e.area));
  return tell(Topic::success, "{}: the {} submit, and the Empire holds the land.", name(e.area), side(e.area));
}

LogWriter::Told LogWriter::operator()(const event::ForcesEntered& e) const {
  if (is_deployment()) return {};
  if (e.army.forces.empty())
    return for_the_side(e.area, tell(Topic::natives, "The dice will raise the {}.", side(e.area)));
  std::vector<std::string> forces;
  forces.reserve(e.army.forces.size());
  for (const Force& force : e.army.forces)
    forces.push_back(fmt::format("{} at {}", words::strength(world(), force.strength), name(force.box)));
  return for_the_side(e.area, tell(Topic::natives, "The {} have {}.", side(e.area), fmt::join(forces, "; ")));
}

LogWriter::Told LogWriter::operator()(const event::LevyRaised& e) const {
  const std::string surplus = e.turned_away ? fmt::format(" Their army is full, so {} are turned away.",
                                                          words::strength(world(), *e.turned_away))
                                            : "";
  return for_the_side(e.area, tell(Topic::natives, "The {} gain {}, on a throw of {}.{}", side(e.area),
                                   words::strength(world(), e.strength), words::dice(e.dice), surplus));
}

LogWriter::Told LogWriter::operator()(const event::SheetWritten& e) const {
  return for_the_side(e.area, tell(Topic::natives, "{} changes the orders of the {}.",
                                   actor(e.sheet.written_by.value()), side(e.area)));
}

LogWriter::Told LogWriter::operator()(const event::ArmyMoved& e) const {
  std::string text = fmt::format("The {} have moved.", side(e.area));
  for (const Force& force : e.army.forces) {
    text += fmt::format(" Force {}{}, {}, is {} {}.", force.id.value, force.name ? " (" + *force.name + ")" : "",
                        words::strength(world(), force.strength), force.inside ? "inside" : "at", name(force.box));
  }
  return for_the_side(e.area, tell(Topic::natives, "{}", text));
}

LogWriter::Told LogWriter::operator()(const event::AttacksOrdered& e) const {
  return for_the_side(e.area, tell(Topic::natives, "{} orders the {} to attack {}.", actor(e.seat), side(e.area),
                                   e.boxes.empty() ? "nowhere" : "at " + words::places(world(), e.boxes)));
}

LogWriter::Told LogWriter::operator()(const event::ForceDwindled& e) const {
  return for_the_side(
      e.area, tell(Topic::natives, "Force {} of the {} loses {} to {}.", e.force.value, side(e.area),
                   words::strength(world(), e.lost), e.die ? fmt::format("attrition (die {})", *e.die) : "sickness"));
}

LogWriter::Told LogWriter::operator()(const event::SearchesOrdered& e) const {
  if (e.lapsed) return {};
  return only(rules::imperial_commanders(*campaign_, e.area),
              tell(Topic::march, "{} orders a search for the {} {}.", actor(e.seat), side(e.area),
                   e.boxes.empty() ? "nowhere" : "at " + words::places(world(), e.boxes)));
}

LogWriter::Told LogWriter::operator()(const event::QuestionAsked& e) const {
  if (!std::holds_alternative<question::FreeText>(e.enquiry.question)) return {};
  return tell(Topic::spy, "A spy asks the {}: {}", side(e.enquiry.area), e.enquiry.wording);
}

LogWriter::Told LogWriter::operator()(const event::QuestionAnswered& e) const {
  const Enquiry& enquiry = by_id(campaign_->enquiries, e.question);
  return tell(Topic::spy, "A spy among the {} reports. {} {}", side(enquiry.area), enquiry.wording,
              e.answer ? "Yes." : "No.");
}

LogWriter::Told LogWriter::operator()(const event::QuestionRefunded& e) const {
  const Enquiry& enquiry = by_id(campaign_->enquiries, e.question);
  return tell(Topic::spy, "The {} have not answered {} The fee is refunded, and the answer is still owed.",
              side(enquiry.area), enquiry.wording);
}

LogWriter::Told LogWriter::operator()(const event::Searched& e) const {
  const bool thorough = e.die >= campaign_->rule_tables().search_finds_on;
  return tell(Topic::battle, "Imperial troops search at {} (die {}){}.", name(e.box), e.die,
              thorough ? "" : ", and learn nothing of the open country");
}

LogWriter::Told LogWriter::operator()(const event::Sighted& e) const {
  if (e.sighting.strength) return {};
  return tell(Topic::battle, "The {} are {} at {}.", side(e.area), e.sighting.present ? "found" : "not",
              name(e.sighting.box));
}

LogWriter::Told LogWriter::operator()(const event::BattleBegan& e) const {
  const Engagement& engagement = e.engagement;
  return tell(Topic::battle, "Battle {} at {}: the {}, with {}, {} {} Imperial figures.{}", e.id.value,
              name(engagement.box), side(engagement.area), words::strength(world(), engagement.natives),
              engagement.attacker == Party::native ? "attack" : "are brought to bay by",
              rules::figures_engaged(engagement, Party::imperial).value,
              engagement.banners.empty() ? "" : " They are known as " + words::banners(engagement.banners) + ".");
}

}  // namespace despatch::view
