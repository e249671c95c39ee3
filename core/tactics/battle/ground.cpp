#include "core/tactics/battle/ground.hpp"

#include <algorithm>

#include "core/tactics/mechanics/river.hpp"

namespace despatch::field {
namespace {

constexpr int imperial_front = inches(58);
constexpr int field_margin = inches(2);

bool covers(const Feature& feature, Point point) {
  if (feature.type > Landmark::outpost) return contains(feature.patch, point);
  return is_within(feature.patch.centre, point, feature.patch.half_width);
}

template <class Test>
const Feature* first_feature(const Layout& layout, Test&& test) {
  const auto found = std::ranges::find_if(layout.features, test);
  return found == layout.features.end() ? nullptr : &*found;
}

// The middle of a zone, where an army stands unless it is told otherwise.
Patch heart_of(const Patch& zone) { return {zone.centre, inches(17), inches(3)}; }

// A feature that would fall on an army, on another feature or straight between the armies is thrown for again.
void scatter(Layout& layout, const BattleDice& dice, Landmark type, int count) {
  constexpr int most_throws = 24;
  const Patch land = dry_land(layout);
  for (int nth = 0; count > 0 && nth < most_throws; ++nth) {
    const auto roll = [&](int sides, int part) {
      return dice.roll(sides, part, Purpose::landmark, static_cast<int>(type), nth);
    };
    const int radius = inches(type == Landmark::hill ? 5 : 3) + roll(inches(3), 0);
    // Most lie between the armies, where there is reason to make for them.
    const int north = count > 1 ? layout.native_zone.centre.y : 0;
    const int south = count > 1 ? layout.imperial_zone.centre.y : layout.depth;
    const Point centre{radius + roll((2 * land.half_width) - (2 * radius), 1),
                       north + radius + roll(south - north - (2 * radius), 2)};
    const auto falls_on = [&](const Patch& patch) { return is_within(nearest_in(patch, centre), centre, radius); };
    const bool blinds = type == Landmark::hill && lies_between(layout.imperial_zone.centre, layout.native_zone.centre,
                                                               centre, radius + inches(9));
    if (blinds || falls_on(heart_of(layout.imperial_zone)) || falls_on(heart_of(layout.native_zone)) ||
        std::ranges::any_of(layout.features, [&](const Feature& feature) {
          return feature.type <= Landmark::scrub && falls_on(feature.patch);
        }))
      continue;
    layout.features.push_back({type, {centre, radius, radius}});
    --count;
  }
}

void build_works(Layout& layout, const Match& match) {
  for (const Party party : {Party::imperial, Party::native}) {
    const Cover works = match.array(party).works;
    if (works == Cover::open) continue;

    layout.features.push_back({works == Cover::prepared ? Landmark::walls : Landmark::buildings,
                               {layout.zone(party).centre, inches(17), inches(3)},
                               party});
  }
  // A town that its holders have left, or that stands beside a fort, is behind them.
  if (match.ground.sallied || match.ground.city) {
    const Party holder = match.ground.sallied.value_or(match.ground.garrison.value_or(other(match.attacker)));
    const Point centre{layout.zone(holder).centre.x, holder == Party::imperial ? field_depth - inches(3) : inches(3)};
    layout.features.push_back({Landmark::buildings, {centre, inches(9), inches(2)}});
  }
  if (match.imperial.works != Cover::open) return;
  // Each has room for two bodies.
  for (int nth = 0; nth < std::min(match.ground.outposts, usual_bodies / 2); ++nth) {
    const int across = (nth + 1) / 2 * 2 * body_spacing * (nth % 2 == 0 ? -1 : 1);
    layout.features.push_back(
        {Landmark::outpost, {layout.imperial_zone.centre + Point{across, 0}, inches(3), inches(3)}, Party::imperial});
  }
}

}  // namespace

Layout lay_out(const Match& match, const BattleDice& dice) {
  Layout layout{.width = field_width, .depth = field_depth};
  layout.features.reserve(16);
  if (match.ground.river || has_boats(match.imperial)) {
    layout.width += river_width;
    layout.features.push_back(
        {Landmark::river, {{layout.width - (river_width / 2), field_depth / 2}, river_width / 2, field_depth / 2}});
    layout.current = tactics::current_dice(dice.roll(6, 0, Purpose::current, 0));
  }
  const int middle = dry_land(layout).centre.x;
  const int gap = (match.ground.rough ? gap_in_rough : gap_in_the_open) + touching +
                  dice.roll(inches(12), 0, Purpose::first_sight, 0);
  layout.imperial_zone = {{middle, imperial_front}, inches(28), inches(6)};
  layout.native_zone = {{middle, imperial_front - gap}, inches(36), inches(6)};
  scatter(layout, dice, Landmark::hill, match.ground.rough ? 4 : 2);
  scatter(layout, dice, Landmark::scrub, match.ground.rough ? 6 : 4);
  build_works(layout, match);
  return layout;
}

Patch dry_land(const Layout& layout) {
  const int width = layout.width - (layout.current > 0 ? river_width : 0);
  return {{width / 2, layout.depth / 2}, (width / 2) - field_margin, (layout.depth / 2) - field_margin};
}

const Feature* feature_at(const Layout& layout, Point point, Landmark type) {
  return first_feature(layout, [&](const Feature& feature) { return feature.type == type && covers(feature, point); });
}

const Feature* river_of(const Layout& layout) {
  return first_feature(layout, [](const Feature& feature) { return feature.type == Landmark::river; });
}

const Feature* works_of(const Layout& layout, Party party) {
  return first_feature(
      layout, [&](const Feature& feature) { return feature.type >= Landmark::buildings && feature.held_by == party; });
}

bool is_inside_works(const Layout& layout, Party party, Point point) {
  const Feature* const works = works_of(layout, party);
  return works != nullptr && covers(*works, point);
}

bool is_rough_going(const Layout& layout, Party party, Point point) {
  return std::ranges::any_of(
      layout.features, [&](const Feature& feature) { return feature.held_by != party && covers(feature, point); });
}

bool has_line_of_sight(const Layout& layout, Point from, Point to) {
  return std::ranges::none_of(layout.features, [&](const Feature& hill) {
    return hill.type == Landmark::hill && lies_between(from, to, hill.patch.centre, hill.patch.half_width) &&
           !covers(hill, from) && !covers(hill, to);
  });
}

}  // namespace despatch::field
