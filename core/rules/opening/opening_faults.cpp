#include "core/rules/opening/opening_faults.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/rules/club/late_members.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/naming.hpp"
#include "core/rules/opening/opening.hpp"

namespace despatch::rules {
namespace {

class OpeningChecker {
 public:
  OpeningChecker(const World& world, const Opening& opening)
      : world_(&world), opening_(&opening), month_(opening.month.value_or(world.scenario().start)) {}

  void check_all(std::optional<std::size_t> seats) {
    const Month start = scenario().start;
    const Month last = start + ((seats ? world_->settings().months : most_months) - 1);
    require(month_ >= start && month_ <= last, "month", "the campaign runs from {} to {}", start.name(), last.name());
    check_money();
    check_cards();
    for (const auto& [id, area] : opening_->areas) check_area(id, area, fmt::format("areas.{}", id));
    require(!std::ranges::all_of(scenario().areas, [&](const Area& area) { return is_independent(area.id); }), "areas",
            "every area is independent, so the campaign would be lost at once");
    if (opening_->units) check_units(*opening_->units);
    if (opening_->fleet && is_box(*opening_->fleet, "fleet"))
      require(world_->box(*opening_->fleet).port, "fleet", "{} is not a port", world_->place_name(*opening_->fleet));
    check_works();
    check_members(seats.value_or(most_members));
  }

  void check_forces(AreaId area, const std::vector<OpeningForce>& forces, const std::string& path) {
    if (!require(forces.size() <= most_forces_entered, path, "a side may have {} forces at most", most_forces_entered))
      return;
    std::vector<std::string_view> names;
    std::vector<std::string_view> leaders;
    for (std::size_t index = 0; index < forces.size(); ++index) {
      const std::string at = fmt::format("{}[{}]", path, index);
      check_force(area, forces[index], at);
      check_name(forces[index].name, at + ".name", names);
      check_name(forces[index].leader, at + ".leader", leaders);
    }
  }

  [[nodiscard]] std::vector<OpeningFault> faults() && { return std::move(faults_); }

 private:
  static constexpr std::size_t most_faults = 100;
  static constexpr std::size_t most_railways = 400;
  static constexpr int most_months = 1200;
  static constexpr int most_figures = 10'000;
  static constexpr int highest_score = 1000;
  static constexpr Pounds largest_sum{10'000'000};

  [[nodiscard]] const Scenario& scenario() const { return world_->scenario(); }

  template <class... Arguments>
  bool require(bool holds, const std::string& path, fmt::format_string<Arguments...> problem,
               Arguments&&... arguments) {
    if (!holds && faults_.size() < most_faults)
      faults_.push_back({path, fmt::format(problem, std::forward<Arguments>(arguments)...)});
    return holds;
  }

  bool within(std::optional<std::int64_t> number, std::int64_t least, std::int64_t most, const std::string& path) {
    return !number || require(*number >= least && *number <= most, path, "expected from {} to {}, but found {}", least,
                              most, *number);
  }

  void check_sum(std::optional<Pounds> sum, const std::string& path) {
    if (sum) within(sum->value, 0, largest_sum.value, path);
  }

  template <class Items, class Key>
  bool is_known(const Items& items, Key id, const char* what, const std::string& path) {
    return require(find_id(items, id) != nullptr, path, "there is no {} \"{}\"", what, id);
  }

  bool is_box(BoxId id, const std::string& path) {
    return require(world_->has_box(id), path, "there is no box \"{}\"", id);
  }

  // It must differ from those in `taken`, to which it is added.
  void check_name(const std::optional<std::string>& name, const std::string& path,
                  std::vector<std::string_view>& taken) {
    if (!name || !require(!rules::check_name(*name), path,
                          "a name is one line of 1 to {} characters, with no semicolon, and its brackets in pairs",
                          longest_name))
      return;
    require(std::ranges::none_of(taken, [&](std::string_view other) { return same_name(other, *name); }), path,
            "“{}” is given twice", *name);
    taken.emplace_back(*name);
  }

  [[nodiscard]] bool is_independent(AreaId id) const {
    const auto given = opening_->areas.find(id);
    const bool at_first = world_->area(id).independent;
    return given == opening_->areas.end() ? at_first : opens_independent(world_->area(id), given->second);
  }

  [[nodiscard]] bool is_open(BoxId box) const {
    const auto admits_troops = [&](AreaId id) {
      return !is_independent(id) || (opening_->areas.contains(id) && opening_->areas.at(id).in_arms());
    };
    return !world_->region_of(box).area || std::ranges::any_of(world_->areas_of(box), admits_troops);
  }

  void check_money() {
    check_sum(opening_->treasury, "treasury");
    check_sum(opening_->budget, "budget");
    require(opening_->treasury || !opening_->budget, "budget", "give the sum in the Treasury too");
    if (!opening_->loan) return;
    within(opening_->loan->principal.value, 1, scenario().prices.largest_loan.value, "loan.principal");
    within(opening_->loan->year, 0, month_.year(), "loan.year");
  }

  void check_cards() {
    for (const CardId card : opening_->drawn) is_known(scenario().cards, card, "card", "drawn");
    for (const auto& [card, sum] : opening_->revenues) {
      const std::string path = fmt::format("revenues.{}", card);
      is_known(scenario().cards, card, "card", path);
      check_sum(sum, path);
    }
  }

  void check_area(AreaId id, const OpeningArea& area, const std::string& path) {
    if (!is_known(scenario().areas, id, "area", path)) return;
    within(area.level, 0, war_level, path + ".level");
    check_outbreak(id, area, path);
    check_sum(area.ransom, path + ".ransom");
    check_sum(area.revenue, path + ".revenue");
    require(!area.envoy_due || !area.ransom, path + ".ransom", "an envoy is either lost or held, and not both");
    require(!area.envoy_due || (*area.envoy_due >= month_ && *area.envoy_due <= month_ + months_in_year),
            path + ".envoy_due", "a new envoy lands from {} to {}", month_.name(), (month_ + months_in_year).name());
    const bool annexed = area.annexed.value_or(false);
    require(!annexed || !is_independent(id), path + ".annexed", "an annexed area is not independent");
    require(annexed || !area.revenue, path + ".revenue", "only an annexed area pays a revenue");
    require(!area.forcing.value_or(false) || is_independent(id), path + ".forcing",
            "the issue is forced only with an independent area");
  }

  void check_outbreak(AreaId id, const OpeningArea& area, const std::string& path) {
    if (!area.in_arms()) {
      const bool tells_of_arms =
          area.attacks || area.began || area.independence || area.domination || area.capital || area.forces;
      require(!tells_of_arms, path + ".level", "tracks, attacks and forces need an uprising or a war, level {} or {}",
              uprising_level, war_level);
      return;
    }
    require(!area.began || (*area.began <= month_ && month_ - *area.began <= most_months), path + ".began",
            "it began in {}, or in the hundred years before", month_.name());
    within(area.independence, 0, highest_score, path + ".independence");
    within(area.domination, 0, highest_score, path + ".domination");
    if (area.forces) check_forces(id, *area.forces, path + ".forces");
  }

  void check_force(AreaId area, const OpeningForce& force, const std::string& path) {
    bool countable = true;
    for (const auto& [arm, figures] : force.strength) {
      const std::string at = fmt::format("{}.strength.{}", path, arm);
      countable = is_known(scenario().arms, arm, "arm", at) && within(figures.value, 0, most_figures, at) && countable;
    }
    require(!countable || total(force.strength) > Figures{}, path + ".strength", "a force needs at least one figure");
    if (!is_box(force.box, path + ".box")) return;
    const std::string place = world_->place_name(force.box);
    require(has(world_->range_of(area), force.box), path + ".box", "the {} cannot be at {}", world_->side_of(area).name,
            place);
    if (!force.inside) return;
    require(world_->box(force.box).city || opening_->forts.contains(force.box), path + ".inside",
            "{} has no city or fort", place);
    require(garrisons_.try_emplace(force.box, area).first->second == area, path + ".inside", "another side holds {}",
            place);
  }

  void check_units(const std::vector<OpeningUnit>& units) {
    std::int64_t count = 0;
    for (const OpeningUnit& unit : units) count += std::max(1, unit.count.value_or(1));
    if (!require(count <= most_units_deployed, "units", "{} units at most may be deployed", most_units_deployed))
      return;
    for (std::size_t index = 0; index < units.size(); ++index)
      check_unit(units[index], fmt::format("units[{}]", index));
  }

  void check_unit(const OpeningUnit& unit, const std::string& path) {
    within(unit.count, 1, most_units_deployed, path + ".count");
    check_name(unit.name, path + ".name", regiments_);
    require(!unit.name || unit.count.value_or(1) <= 1, path + ".name", "a name is for one unit");
    const bool afloat = world_->vessel(unit.troop) != nullptr;
    if (afloat) {
      require(!unit.figures, path + ".figures", "a gunboat has no figures");
    } else if (is_known(scenario().troops, unit.troop, "troop", path + ".troop") && unit.figures) {
      within(unit.figures->value, 1, world_->arm_of(unit.troop).unit_figures.value, path + ".figures");
    }
    if (!is_box(unit.box, path + ".box")) return;
    const Box& box = world_->box(unit.box);
    require(is_open(box.id), path + ".box", "{} is independent and at peace, so it is closed to Imperial troops",
            world_->region_of(box.id).name);
    require(!afloat || box.port || !box.rivers.empty(), path + ".box", "a gunboat needs a port or a river");
  }

  void check_works() {
    for (const auto& [box, size] : opening_->forts) is_box(box, fmt::format("forts.{}", box));
    for (const auto& [region, count] : opening_->outposts) {
      const std::string path = fmt::format("outposts.{}", region);
      is_known(scenario().map.regions, region, "region", path);
      within(count, 1, highest_score, path);
    }
    const std::vector<Railway>& lines = opening_->railways;
    if (!require(lines.size() <= most_railways, "railways", "{} stretches at most may be added", most_railways)) return;
    std::set<std::pair<BoxId, BoxId>> laid;
    for (std::size_t index = 0; index < lines.size(); ++index) {
      const std::string path = fmt::format("railways[{}]", index);
      const auto& [from, to] = lines[index];
      if (!is_box(from, path + ".from") || !is_box(to, path + ".to")) continue;
      require(has(world_->box(from).neighbours, to), path, "{} does not adjoin {}", world_->place_name(to),
              world_->place_name(from));
      require(!has(world_->box(from).rails, to) && laid.insert(std::minmax(from, to)).second, path,
              "that line is already built");
    }
  }

  void check_members(std::size_t seats) {
    const std::vector<OpeningMember>& members = opening_->members;
    if (!require(members.size() <= seats, "members", "there are only {} seats", seats)) return;
    std::set<PostId> filled;
    for (std::size_t index = 0; index < members.size(); ++index) {
      const std::string path = fmt::format("members[{}]", index);
      const OpeningMember& member = members[index];
      if (member.post && is_known(scenario().posts, *member.post, "post", path + ".post"))
        require(filled.insert(*member.post).second, path + ".post", "another member has that post");
      check_member(member, path);
    }
    const auto premier = std::ranges::find(scenario().posts, Rank::premier, &Post::rank);
    if (premier == scenario().posts.end()) return;
    require(filled.empty() || filled.contains(premier->id), "members",
            "where posts are given, somebody must be {}; or give none, and hold the election", premier->title);
  }

  void check_member(const OpeningMember& member, const std::string& path) {
    const Post* const post = member.post ? find_id(scenario().posts, *member.post) : nullptr;
    if (post != nullptr && post->rank == Rank::native) {
      require(!member.sides || !member.sides->empty(), path + ".sides", "a post that is native only leads a side");
      require(!member.commission, path + ".commission", "a post that is native only has no commission");
    }
    std::set<SideId> led;
    for (const SideId side : member.sides.value_or(std::vector<SideId>{})) {
      if (is_known(scenario().sides, side, "side", path + ".sides"))
        require(led.insert(side).second, path + ".sides", "\"{}\" is listed twice", side);
    }
    within(member.commission, 0, std::max(month_.year(), scenario().tables.first_commission_year + 6),
           path + ".commission");
    within(member.precedence, 1, most_members, path + ".precedence");
    within(member.points, 0, highest_score, path + ".points");
    const int played = std::max(0, month_ - scenario().start);
    if (!member.months_as_premier || !within(member.months_as_premier, 0, played, path + ".months_as_premier")) return;
    months_in_office_ += *member.months_as_premier;
    require(months_in_office_ <= played, path + ".months_as_premier",
            "that makes {} months in office among the members, and only {} have been played", months_in_office_,
            played);
  }

  const World* world_;
  const Opening* opening_;
  Month month_;
  int months_in_office_ = 0;
  std::map<BoxId, AreaId> garrisons_;
  std::vector<std::string_view> regiments_;
  std::vector<OpeningFault> faults_;
};

}  // namespace

std::vector<OpeningFault> faults_in(const World& world, const Opening& opening, std::optional<std::size_t> seats) {
  OpeningChecker checker{world, opening};
  checker.check_all(seats);
  return std::move(checker).faults();
}

std::vector<OpeningFault> faults_in(const World& world, AreaId area, const std::vector<OpeningForce>& forces,
                                    const std::map<BoxId, FortSize>& forts) {
  const Opening ground{.forts = forts};
  OpeningChecker checker{world, ground};
  checker.check_forces(area, forces, "forces");
  return std::move(checker).faults();
}

}  // namespace despatch::rules
