#include <fmt/format.h>

#include <algorithm>

#include "core/model/lookup.hpp"
#include "core/tactics/battle/phases.hpp"
#include "core/text/phrases.hpp"

// Turns as they are kept for a replay.
namespace despatch::field {
namespace {

bool has_a_part_in(const Frame& frame, BodyId body) {
  return std::ranges::any_of(frame.facts, [&](const Fact& fact) {
    return fact.deed < Deed::surprise && (fact.body == body || fact.target == body);
  });
}

// The ground scale stretches with the larger army, so that its bodies fill their places in the line.
std::pair<int, int> frontage_and_depth(const Fight& fight, const Body& body) {
  if (body.flotilla) return {inches(2), inches(5)};
  const Match& match = fight.state().match;
  const int full =
      std::max({figures_in(match.imperial).value / usual_bodies, figures_in(match.native).value / usual_bodies, 12});
  constexpr int largest_area = (body_spacing - 2) * touching;
  const int area = static_cast<int>(std::clamp<std::int64_t>(std::int64_t{body.figures.value} * largest_area / full,
                                                             largest_area / 6, std::int64_t{2} * largest_area));
  int side = 1;
  while (side * side < area) ++side;
  if (body.formation == Formation::square) return {side + 2, side + 2};
  if (body.formation == Formation::column && fight.traits(body).drilled) return {side * 2 / 3, side * 3 / 2};
  const int frontage = std::min(body_spacing - 1, body.formation == Formation::column ? side * 4 / 3 : side * 5 / 2);
  return {frontage, std::max(3, area / frontage)};
}

// Of `{0}`, the body; `{1}`, its target; `{2}`, the loss; and `{3}`, the army.
std::string_view pattern_of(Deed deed) {
  switch (deed) {
    case Deed::volley: return "{0} fire at {1}, who lose {2}.";
    case Deed::rapid_fire: return "{0} pour rapid fire into {1}, who lose {2}.";
    case Deed::shells: return "The guns with {0} shell {1}, who lose {2}.";
    case Deed::burst: return "The machine gun with {0} rakes {1}, who lose {2}.";
    case Deed::blows: return "{0} fight hand to hand with {1}, who lose {2}.";
    case Deed::pursuit: return "{0} pursue {1}, who lose {2}.";
    case Deed::charge: return "{0} charge {1}.";
    case Deed::flank_charge: return "{0} fall on {1} before they can face the charge.";
    case Deed::jam: return "The machine gun with {0} jams.";
    case Deed::jam_cleared: return "The gunners with {0} clear the jam.";
    case Deed::gun_ruined: return "The machine gun with {0} is past repair.";
    case Deed::pouches_empty: return "{0} have fired their last round.";
    case Deed::resupplied: return "{0} refill from their pack animals.";
    case Deed::breastwork: return "{0} finish their breastwork.";
    case Deed::holed: return "A gunboat is holed.";
    case Deed::sunk: return "A gunboat goes down.";
    case Deed::stands: return "{0} stand firm.";
    case Deed::falls_back: return "{0} give ground.";
    case Deed::breaks: return "{0} break and run, and lose {2} in the flight.";
    case Deed::wiped_out: return "The last of {0} fall.";
    case Deed::taken: return "{0} are cornered, and lay down their arms.";
    case Deed::surprise: return "The {3} take the enemy by surprise.";
    case Deed::found_out: return "The {3} are discovered too soon, and halt in confusion.";
    case Deed::army_holds: return "The {3} have lost more than half their number, but fight on.";
    case Deed::army_fails: break;
  }
  return "The {3} have had enough.";
}

std::string sentence_of(const State& state, Deed deed, const Body& body, const Body* target, Figures lost) {
  return fmt::format(
      fmt::runtime(pattern_of(deed)), name_of(state, body), target == nullptr ? "" : name_of(state, *target),
      lost == Figures{} ? "none" : words::counted(lost.value, "figure"), state.match.array(party_of(body)).name);
}

template <class Value>
std::optional<Value> unless_nought(Value value) {
  return value == Value{} ? std::nullopt : std::optional{value};
}

// " (24th Foot)". A contingent's regiments are shared out in order among the bodies that are named for it. Each goes to
// the body that has its middle figure, and a body with no such figure is part of the regiment that has its own.
std::string regiments_in(const State& state, const Contingent& troops, const Body& body) {
  if (troops.regiments.empty()) return {};
  std::int64_t before = 0;
  std::int64_t all = 0;
  for (const Body& other : state.host(party_of(body)).bodies) {
    if (other.troops != body.troops) continue;
    all += other.mustered.value;
    if (other.id < body.id) before += other.mustered.value;
  }
  // The bodies may hold men of other kinds too.
  const auto scaled = [&](std::int64_t place) { return place * troops.figures.value / std::max<std::int64_t>(1, all); };
  const std::int64_t from = scaled(before);
  const std::int64_t to = scaled(before + body.mustered.value);
  std::vector<std::string_view> names;
  std::string_view parent;
  std::int64_t passed = 0;
  for (const auto& [name, figures] : troops.regiments) {
    if (const std::int64_t middle = passed + (figures.value / 2); middle >= from && middle < to)
      names.emplace_back(name);
    if (passed <= (from + to) / 2) parent = name;
    passed += figures.value;
  }
  if (names.size() < 2) return fmt::format(" ({})", names.empty() ? parent : names.front());
  return fmt::format(" ({} and {})", names.front(), names.size() == 2 ? names.back() : "others");
}

}  // namespace

std::string name_of(const State& state, const Body& body) {
  if (body.flotilla) return "Gunboats";
  const Array& array = state.match.array(party_of(body));
  const Contingent& most = array.troops.at(body.troops);
  const bool is_mixed = body.ranks.at(body.troops) < body.figures && most.figures * 3 < figures_in(array) * 2;
  return fmt::format("{} {}{}", is_mixed ? "Mixed troops" : most.name, ((body.id.value - 1) % most_bodies) + 1,
                     regiments_in(state, most, body));
}

Marker marker_of(const Fight& fight, const Body& body) {
  const auto [frontage, depth] = frontage_and_depth(fight, body);
  return {.id = body.id,
          .name = name_of(fight.state(), body),
          .troops = body.troops,
          .figures = body.figures,
          .mustered = body.mustered,
          .at = body.at,
          .facing = body.facing,
          .frontage = frontage,
          .depth = depth,
          .formation = body.formation,
          .posture = body.posture,
          .mounted = unless_nought(body.mounted),
          .guns = unless_nought(body.guns),
          .machine_gun = unless_nought(body.machine_gun.has_value()),
          .boats = unless_nought(body.flotilla.value_or(Flotilla{}).boats),
          .breastwork = body.breastwork};
}

void Fight::tell(Deed deed, const Body& body, const Body* target, std::optional<Figures> lost,
                 std::string working) const {
  if (frames_ == nullptr || frames_->empty()) return;
  frames_->back().facts.push_back({deed, deed >= Deed::surprise ? first_body_of(party_of(body)) : body.id,
                                   target == nullptr ? std::nullopt : std::optional{target->id}, lost,
                                   sentence_of(*state_, deed, body, target, lost.value_or(Figures{})),
                                   unless_nought(std::move(working))});
}

void Fight::open_frame() const {
  if (frames_ != nullptr) frames_->push_back({.turn = turn()});
}

// A body that has left the field is shown once more if it did anything that turn, so that every fact has its place.
void Fight::close_frame() const {
  if (frames_ == nullptr) return;
  Frame& frame = frames_->back();
  frame.dark = is_dark();
  frame.imperial_lost = losses_of(*state_, Party::imperial);
  frame.native_lost = losses_of(*state_, Party::native);
  for (const Party party : both_parties) {
    for (const Body& body : bodies(party)) {
      if (body.posture == Posture::gone && !has_a_part_in(frame, body.id)) continue;
      frame.markers.push_back(marker_of(*this, body));
      frame.markers.back().unseen = unless_nought(!body.seen);
    }
  }
}

}  // namespace despatch::field

namespace despatch::tactics {

std::vector<field::Frame> frames_seen_by(const field::Layout& layout, std::vector<field::Frame> frames,
                                         std::optional<Party> party) {
  for (field::Frame& frame : frames) {
    std::erase_if(frame.markers,
                  [&](const field::Marker& marker) { return marker.unseen && field::owner_of(marker.id) != party; });
    for (field::Marker& marker : frame.markers) marker.unseen.reset();
    if (!party) frame.markers = field::plain_to_both(layout, frame.dark, frame.markers);
    const auto is_shown = [&](field::BodyId id) { return find_id(frame.markers, id) != nullptr; };
    std::erase_if(frame.facts, [&](const field::Fact& fact) {
      return fact.deed < field::Deed::surprise && !(is_shown(fact.body) && is_shown(fact.target.value_or(fact.body)));
    });
  }
  return frames;
}

}  // namespace despatch::tactics
