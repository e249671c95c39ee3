#include "core/rules/politics/cards.hpp"
#include "core/rules/politics/conditions.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

std::string gift_in_words(const World& world, const effect::Reinforce& gift) {
  std::vector<std::string> parts;
  if (total(gift.men) > Figures{}) parts.push_back(words::strength(world, plus({}, gift.men)));
  if (gift.guns) parts.push_back(words::counted(*gift.guns, "gun"));
  return fmt::format("If they are in arms, the {} gain {}.", world.side_of(gift.area).name, words::listed(parts));
}

std::string objective_in_words(const World& world, const effect::Objective& terms) {
  const std::string forfeit = terms.otherwise
                                  ? fmt::format(" Otherwise {} to {}.", words::counted(*terms.otherwise, "point"),
                                                party_name(world, terms.area, other(terms.party)))
                                  : "";
  return fmt::format("{} to {} if, {} {}, {}.{}", words::counted(terms.points, "point"),
                     party_name(world, terms.area, terms.party), terms.at_deadline ? "at the end of" : "within",
                     words::counted(terms.months, "month"), wording(world, terms.goal), forfeit);
}

std::string timing_in_words(const World& world, const Card& card) {
  if (is_in_the_deck(card)) return card.once ? "It is drawn once only." : "It may be drawn again after a reshuffle.";
  if (card.when.empty()) return fmt::format("It falls in {}.", card.on.value().name());
  return fmt::format("It falls in the first month{}{} at whose opening {}.", card.on ? " from " + card.on->name() : "",
                     card.until ? " up to " + card.until->name() : "", wording(world, card.when));
}

}  // namespace

std::vector<std::string> describe(const World& world, const Card& card) {
  std::vector<std::string> lines{timing_in_words(world, card)};
  for (const auto& [area, add] : card.modifiers)
    lines.push_back(fmt::format("{:+} to the roll for {}.", add, world.area(area).name));
  if (card.payment) lines.push_back(fmt::format("The Treasury pays {}.", words::money(world.words(), *card.payment)));
  for (const Effect& effect : card.effects) lines.push_back(wording(world, effect));
  return lines;
}

std::string wording(const World& world, const Effect& effect) {
  const auto name = [&](AreaId area) { return world.area(area).name; };
  const auto stay = [](std::optional<int> months) -> std::string {
    if (!months) return " for good, the first time that this card is drawn";
    return *months == 0 ? "" : " for " + words::counted(*months, "month");
  };
  return std::visit(
      Overloaded{
          [&](const effect::EnvoyMurdered& e) { return fmt::format("The envoy to {} is murdered.", name(e.area)); },
          [&](const effect::EnvoyExpelled& e) { return fmt::format("The envoy to {} is expelled.", name(e.area)); },
          [&](const effect::EnvoyCaptured& e) {
            return fmt::format("The envoy to {} is held until {} is paid or troops there find him.", name(e.area),
                               words::money(world.words(), e.ransom));
          },
          [&](const effect::RollsAtLeast& e) {
            return fmt::format("The roll for {} is at least {}{}.{}", name(e.area), e.total,
                               e.if_war_in ? fmt::format(" if war breaks out in {}", name(*e.if_war_in)) : "",
                               e.attacks.value_or(Attacks::none) == Attacks::none
                                   ? ""
                                   : fmt::format(" The {} may attack {} this month.", world.side_of(e.area).name,
                                                 e.attacks == Attacks::any ? "freely" : "at least once"));
          },
          [&](const effect::Annexation& e) {
            return fmt::format(
                "The {} votes on annexing {}, unless that is done already or it has won its independence. A yes "
                "adds {:+} to this month's roll{}.",
                world.words().house, name(e.area), e.add,
                e.income ? fmt::format(" and brings {} a year", words::money(world.words(), *e.income)) : "");
          },
          [&](const effect::Storm& e) {
            return fmt::format("The fleet runs for home, and one unit is lost if any is at {}.",
                               words::places(world, {e.ports.begin(), e.ports.end()}, "or"));
          },
          [&](const effect::HorseSickness& e) {
            return fmt::format("Both sides lose {}% of their horses in {}.", e.percent, name(e.area));
          },
          [&](const effect::Epidemic& e) {
            std::vector<std::string> lands;
            for (const RegionId region : e.regions) lands.push_back(by_id(world.scenario().map.regions, region).name);
            return fmt::format("Each Imperial unit in {} rolls for attrition.", words::listed(lands));
          },
          [&](const effect::SendUnits& e) {
            return fmt::format("{} must go to {}{}.", words::counted(e.units, "unit"), world.place_name(e.to),
                               stay(e.months));
          },
          [&](const effect::SendFleet& e) {
            return fmt::format("The fleet must go to {}{}.", world.place_name(e.to), stay(e.months));
          },
          [&](const effect::RaiseUnits& e) {
            return fmt::format("The Empire raises {} of {}.", words::counted(e.units, "unit"),
                               world.unit_name(e.troop));
          },
          [&](const effect::Expedition& e) {
            return fmt::format("Unless the Empire holds it, take {} within {} or pay {}.{}", world.place_name(e.port),
                               words::counted(e.months, "month"), words::money(world.words(), e.forfeit),
                               e.allies
                                   ? fmt::format(" The assault is joined by {} of {}.",
                                                 words::counted(e.allied_units, "unit"), world.unit_name(*e.allies))
                                   : "");
          },
          [&](const effect::BeginWar& e) { return fmt::format("War breaks out in {}.", name(e.area)); },
          [&](const effect::Reinforce& e) { return gift_in_words(world, e); },
          [&](const effect::LandUnits& e) {
            return fmt::format("The Empire gains {} of {} at {}{}.", words::counted(e.units, "unit"),
                               world.unit_name(e.troop), world.place_name(e.at),
                               e.names.empty() ? "" : ": " + words::listed(e.names));
          },
          [&](const effect::Objective& e) { return objective_in_words(world, e); },
          [](const effect::OpenLanes&) { return std::string{"A new sea lane is open from now on."}; },
          [&](const effect::Income& e) {
            return fmt::format("From the first time that this card is drawn, the Treasury gains {} a year.",
                               words::money(world.words(), e.sum));
          }},
      effect);
}

}  // namespace despatch::rules
