#include <fmt/format.h>

#include "core/rules/politics/cards.hpp"
#include "core/view/log/log_writer.hpp"

namespace despatch::view {
namespace {

bool stays_put(const Position& from, const Position& to) { return from.box == to.box && !from.voyage && !to.voyage; }

std::string_view heading(event::Fate fate) {
  switch (fate) {
    case event::Fate::disbanded: return "Disbanded";
    case event::Fate::merged: return "Merged into others";
    case event::Fate::defected: return "Gone over to the rebels";
    case event::Fate::drowned: return "Lost in the storm";
    case event::Fate::sickened: return "Lost to sickness";
    case event::Fate::released: return "Gone home";
    case event::Fate::destroyed: break;
  }
  return "Lost";
}

std::string whereabouts(const World& world, const Position& position) {
  if (!position.voyage) return "at " + world.place_name(position.box);
  return fmt::format("at sea, {} from {}", words::days(position.voyage->left), world.place_name(position.voyage->to));
}

}  // namespace

LogWriter::Told LogWriter::operator()(const event::DeckReshuffled& /*e*/) const {
  return tell(Topic::card, "The deck is spent, and is shuffled anew.");
}

LogWriter::Told LogWriter::operator()(const event::CardDrawn& e) const {
  const Card& card = world().card(e.card);
  std::string text =
      fmt::format("{}{}. {}", e.source == CardSource::umpire ? "By the umpire's hand: " : "", card.title, card.text);
  if (card.payment) text += fmt::format(" The Treasury pays {}.", words::money(world().words(), *card.payment));
  for (const Effect& effect : card.effects) text += " " + rules::wording(world(), effect);
  return tell(Topic::card, "{}", text);
}

LogWriter::Told LogWriter::operator()(const event::CardTold& e) const { return tell(Topic::card, "{}", e.text); }

LogWriter::Told LogWriter::operator()(const event::CardChosen& e) const {
  if (!e.card) return tell(Topic::card, "The umpire takes back his card.");
  return tell(Topic::card, "The umpire chooses “{}” to be played as the next month opens.",
              world().card(*e.card).title);
}

LogWriter::Told LogWriter::operator()(const event::ObjectiveSettled& e) const {
  return tell(Topic::card, "“{}”: the objective in {} is {}.", world().card(e.card).title, name(e.area),
              e.met ? "met" : "missed");
}

LogWriter::Told LogWriter::operator()(const event::Received& e) const {
  if (e.receipt.amount < Pounds{})
    return tell(Topic::accounts, "The Treasury gives up {}: {}.", words::money(world().words(), e.receipt.amount * -1),
                e.receipt.item);
  return tell(Topic::accounts, "The Treasury receives {}: {}.", words::money(world().words(), e.receipt.amount),
              e.receipt.item);
}

LogWriter::Told LogWriter::operator()(const event::EnvoyLost& e) const {
  return tell(Topic::politics, "{}: a new envoy is due in {}.", name(e.area), e.successor_due.name());
}

LogWriter::Told LogWriter::operator()(const event::EnvoyHeld& e) const {
  return tell(Topic::politics, "{}: the envoy is {}.", name(e.area), e.ransom ? "a captive" : "free again");
}

LogWriter::Told LogWriter::operator()(const event::Annexed& e) const {
  return tell(Topic::politics, "The Empire annexes {}.", name(e.area));
}

LogWriter::Told LogWriter::operator()(const event::FortBuilt& e) const {
  return tell(Topic::march, "A {} fort now stands at {}.", e.size == FortSize::large ? "large" : "small", name(e.box));
}

LogWriter::Told LogWriter::operator()(const event::OutpostsBuilt& e) const {
  return tell(Topic::march, "Built in {}: {}.", by_id(campaign_->scenario().map.regions, e.region).name,
              words::counted(e.count, "outpost"));
}

LogWriter::Told LogWriter::operator()(const event::RailwayBuilt& e) const {
  return tell(Topic::march, "The railway now runs from {} to {}.", name(e.railway.from), name(e.railway.to));
}

LogWriter::Told LogWriter::operator()(const event::DutySet& e) const {
  if (!e.duty) return tell(Topic::card, "Free to move again: {}.", words::units(*campaign_, e.units));
  if (e.duty->until) return {};
  return tell(Topic::card, "Sent to {} by the card: {}.", name(e.duty->box), words::units(*campaign_, e.units));
}

LogWriter::Told LogWriter::operator()(const event::BudgetSet& e) const {
  return tell(Topic::accounts, "The budget for {} is {}, on a roll of {}.", campaign_->month.year(),
              words::money(world().words(), e.budget), e.die);
}

LogWriter::Told LogWriter::operator()(const event::AccountsClosed& e) const {
  std::vector<std::string> lines;
  lines.reserve(e.sheet.lines.size());
  for (const Charge& line : e.sheet.lines)
    lines.push_back(fmt::format("{} ({}) {}", line.item, line.count, words::money(world().words(), line.amount)));
  return tell(Topic::accounts, "The month cost {}, which leaves {}. {}.", words::money(world().words(), e.sheet.total),
              words::money(world().words(), e.sheet.balance), fmt::join(lines, "; "));
}

LogWriter::Told LogWriter::operator()(const event::LevelSet& e) const {
  if (!e.roll) return tell(Topic::politics, "{}: {}.", name(e.area), words::level(e.level));
  std::string working = fmt::format("die {}", e.roll->die);
  for (const Modifier& modifier : e.roll->modifiers) working += fmt::format(", {} {:+}", modifier.reason, modifier.add);
  if (e.roll->at_least) working += fmt::format(", at least {} by the card", *e.roll->at_least);
  return tell(Topic::politics, "{}: {}, level {} ({}; total {}).", name(e.area), words::level(e.level), e.level,
              working, e.roll->total);
}

LogWriter::Told LogWriter::operator()(const event::EnvoyAttacked& e) const {
  if (!e.successor_due)
    return tell(Topic::politics, "{}: the envoy escapes an assassin (die {}).", name(e.area), e.die);
  return tell(Topic::politics, "{}: the envoy is murdered (die {}). His successor is due in {}.", name(e.area), e.die,
              e.successor_due->name());
}

LogWriter::Told LogWriter::operator()(const event::EnvoyArrived& e) const {
  return tell(Topic::politics, "{}: a new envoy arrives.", name(e.area));
}

LogWriter::Told LogWriter::operator()(const event::UnitsRaised& e) const {
  if (is_deployment()) return {};
  const Unit& first = e.units.at(0);
  return tell(Topic::march, "Now with the colours at {}: {} of {}.", name(first.position.box),
              words::counted(static_cast<int>(e.units.size()), "unit"), world().unit_name(first.troop));
}

LogWriter::Told LogWriter::operator()(const event::UnitsRemoved& e) const {
  return tell(e.fate == event::Fate::destroyed ? Topic::battle : Topic::march, "{}: {}.", heading(e.fate),
              words::units(*campaign_, e.units));
}

LogWriter::Told LogWriter::operator()(const event::UnitsMoved& e) const {
  if (is_deployment()) return {};
  const Unit& first = by_id(campaign_->units, *e.units.begin());
  if (stays_put(first.position, e.position) && first.ordered_out == e.ordered_out) return {};
  return tell(Topic::march, "Now {}{}: {}.", whereabouts(world(), e.position), e.ordered_out ? ", in the field" : "",
              words::units(*campaign_, e.units));
}

LogWriter::Told LogWriter::operator()(const event::FleetSet& e) const {
  const Position& before = campaign_->fleet.position;
  const Position& after = e.fleet.position;
  const bool same_voyage =
      before.voyage && after.voyage && before.box == after.box && before.voyage->left == after.voyage->left;
  if (stays_put(before, after) || same_voyage) return {};
  return tell(Topic::march, "The fleet is {}.", whereabouts(world(), after));
}

}  // namespace despatch::view
