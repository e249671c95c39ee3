#include "core/model/evolve_opening.hpp"

namespace despatch {
namespace {

void set_province(Province& province, const OpeningArea& given, Month month) {
  province.level = given.level.value_or(0);
  province.independent = given.independent.value_or(province.independent);
  province.attacks = given.attacks.value_or(Attacks::none);
  province.envoy_due = given.envoy_due;
  province.ransom = given.ransom;
  province.forcing = given.forcing.value_or(false);
  province.revenue = given.revenue;
  if (given.annexed.value_or(false)) province.annexed = month + -1;
  if (!given.began) return;
  province.outbreak = Outbreak{.began = *given.began,
                               .independence = given.independence.value_or(0),
                               .domination = given.domination.value_or(0),
                               .capital = given.capital};
}

}  // namespace

void set_position(Campaign& campaign, const event::PositionSet& set) {
  const Opening& opening = set.opening;
  campaign.opened = campaign.month = opening.month.value();
  campaign.outset = Outset{.opening = opening, .brought_in = set.brought_in};
  campaign.treasury.balance = opening.treasury.value_or(Pounds{});
  campaign.treasury.budget = opening.budget.value_or(campaign.treasury.balance);
  campaign.treasury.loan = opening.loan;
  campaign.treasury.revenues = opening.revenues;
  campaign.discards = opening.drawn;
  campaign.played_out = set.played_out;
  campaign.fleet.position.box = opening.fleet.value_or(campaign.fleet.position.box);
  campaign.structures = {opening.forts, opening.outposts, opening.railways};
  for (const auto& [area, given] : opening.areas) set_province(campaign.provinces.at(area), given, campaign.month);
  for (std::size_t seat = 0; seat < opening.members.size(); ++seat) {
    campaign.members.at(seat).points = opening.members[seat].points.value_or(0);
    campaign.members.at(seat).months_as_premier = opening.members[seat].months_as_premier.value_or(0);
  }
}

}  // namespace despatch
