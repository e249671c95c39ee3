#include "core/rules/forces/building.hpp"

#include <algorithm>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/treasury/treasury.hpp"

// Nothing that these checks read can change between the vote and the building, so none is made twice.
namespace despatch::rules {
namespace {

Objection check_held(const Campaign& campaign, const Region& region) {
  if (!region.area || !campaign.province(*region.area).independent) return {};
  return refuse(Reason::cannot_build, "The Empire does not hold {}, so it cannot build there (§10).", region.name);
}

Objection check_site(const Campaign& campaign, BoxId box) {
  if (auto unknown = check_box(campaign, box)) return unknown;
  if (auto objection = check_held(campaign, campaign.world().region_of(box))) return objection;
  if (!native_garrison(campaign, box)) return {};
  return refuse(Reason::cannot_build, "Natives hold {}, so nothing can be built there (§10).",
                campaign.world().place_name(box));
}

template <class Kind, class Test>
bool is_voted(const Campaign& campaign, Test matches) {
  return std::ranges::any_of(campaign.works, [&](const Measure& work) {
    const auto* const kind = get_if<Kind>(&work);
    return kind != nullptr && matches(*kind);
  });
}

bool is_rough(const Campaign& campaign, BoxId box) { return campaign.world().box(box).terrain == Terrain::rough; }

}  // namespace

Objection check(const Campaign& campaign, const measure::BuildFort& fort) {
  if (auto objection = check_site(campaign, fort.box)) return objection;
  const auto standing = campaign.structures.forts.find(fort.box);
  const bool built = standing != campaign.structures.forts.end() && standing->second >= fort.size;
  if (!built && !is_voted<measure::BuildFort>(campaign, [&](const auto& other) { return other.box == fort.box; }))
    return {};
  return refuse(Reason::already_so, "{} already has its fort, built or voted.", campaign.world().place_name(fort.box));
}

Pounds price_of(const Campaign& campaign, const measure::BuildFort& fort) {
  return fort.size == FortSize::large ? campaign.prices().large_fort : campaign.prices().small_fort;
}

void carry_out(Turn& turn, const measure::BuildFort& fort) {
  charge(turn, Expense::forts, fort.size == FortSize::large ? "Large forts" : "Small forts", 1, price_of(*turn, fort));
  turn.emit(event::FortBuilt{fort.box, fort.size});
}

Objection check(const Campaign& campaign, const measure::BuildOutposts& outposts) {
  const Region* const region = find_id(campaign.scenario().map.regions, outposts.region);
  if (region == nullptr) return refuse(Reason::unknown_id, "There is no region \"{}\".", outposts.region);
  if (auto objection = check_held(campaign, *region)) return objection;
  return check_count(outposts.count, most_outposts_built, "outposts");
}

void carry_out(Turn& turn, const measure::BuildOutposts& outposts) {
  charge(turn, Expense::forts, "Outposts", outposts.count, turn->prices().outpost);
  turn.emit(event::OutpostsBuilt{outposts.region, outposts.count});
}

bool is_on_a_railway(const Campaign& campaign, BoxId box) {
  return !campaign.world().box(box).rails.empty() ||
         std::ranges::any_of(campaign.structures.railways,
                             [&](const Railway& line) { return line.from == box || line.to == box; });
}

Objection check(const Campaign& campaign, const measure::BuildRailway& line) {
  if (auto objection = check_site(campaign, line.from)) return objection;
  if (auto objection = check_site(campaign, line.to)) return objection;
  const World& world = campaign.world();
  const auto from = [&] { return world.place_name(line.from); };
  if (!is_on_a_railway(campaign, line.from))
    return refuse(Reason::cannot_build, "No railway reaches {} yet (§10.4).", from());
  if (!has(world.box(line.from).neighbours, line.to)) {
    return refuse(Reason::cannot_build, "{} does not adjoin {} (§10.4).", world.place_name(line.to), from());
  }
  for (const AreaId area : world.areas_of(line.to)) {
    if (world.area(area).no_railways)
      return refuse(Reason::cannot_build, "No railway may be built in {} (§10.4).", world.area(area).name);
  }
  const auto same_stretch = [&](const auto& other) { return other.from == line.to && other.to == line.from; };
  if (has_railway(campaign, line.from, line.to) || is_voted<measure::BuildRailway>(campaign, same_stretch)) {
    return refuse(Reason::already_so, "That line is already built or voted.");
  }
  if (!is_voted<measure::BuildRailway>(campaign, [&](const auto& other) { return other.from == line.from; })) return {};
  return refuse(Reason::cannot_build, "The line from {} can grow by only one box a month (§10.4).", from());
}

Pounds price_of(const Campaign& campaign, const measure::BuildRailway& line) {
  return is_rough(campaign, line.to) ? campaign.prices().rough_railway : campaign.prices().clear_railway;
}

void carry_out(Turn& turn, const measure::BuildRailway& line) {
  charge(turn, Expense::railways, is_rough(*turn, line.to) ? "Railway, rough boxes" : "Railway, clear boxes", 1,
         price_of(*turn, line));
  turn.emit(event::RailwayBuilt{{line.from, line.to}});
}

}  // namespace despatch::rules
