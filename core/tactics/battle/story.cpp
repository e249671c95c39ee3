#include "core/tactics/battle/story.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/tactics/battle/framing.hpp"
#include "core/text/phrases.hpp"

namespace despatch::tactics::quick {
namespace {

constexpr std::size_t longest_story = 30;
// Stories are stored as lines alone, so this is all that marks a turn in those already told.
constexpr std::string_view turn_heading = "Turn ";

std::string men_hit(Men men) {
  if (men == Men{}) return "to no effect";
  return men == Men{1} ? "hitting 1 man" : fmt::format("hitting {} men", men.value);
}

std::string at_range(Inches range) { return range == Inches{} ? "point-blank" : fmt::format("at {}\"", range.value); }

}  // namespace

void Story::say(Topic topic, std::string text) {
  int& mentions = mentions_.at(static_cast<std::size_t>(topic));
  lines_.push_back({field_->turn, topic == Topic::turning_point ? 0 : mentions, std::move(text)});
  const bool frequent = topic == Topic::fire || topic == Topic::melee;
  mentions += frequent ? 1 : 2;
}

// Left and right are the Imperial side's.
std::string_view Story::where(const Wing& wing) {
  constexpr std::array<std::string_view, 3> places{"In the centre", "On the left", "On the right"};
  return places.at(wing.who.sector);
}

void Story::charge(const Wing& wing, const Wing& enemy, Inches from) {
  if (silent_) return;
  std::string_view into = enemy.cover == Cover::open ? "" : " at the defences";
  if (enemy.formation == Formation::square) into = " at the square";
  if (enemy.flanked) into = " and strike the flank";
  say(Topic::charge, fmt::format("{} the {} charge {}from {}\"{}.", where(wing), name_of(wing.who.party),
                                 wing.setbacks > 0 ? "once more " : "", from.value, into));
}

void Story::breastwork() {
  const auto sheltered = [](const Sector& sector) { return sector.wing(Party::imperial).cover != Cover::open; };
  if (silent_ || std::ranges::none_of(field_->sectors, sheltered)) return;
  say(Topic::turning_point, fmt::format("The {} finish their breastwork.", name_of(Party::imperial)));
}

void Story::volley(const Wing& wing, Inches range, bool rapid, Men men) {
  Fusillade& fire = small_arms_.at(static_cast<std::size_t>(wing.who.party));
  fire = {std::min(range, fire.nearest.value_or(range)), rapid && (fire.rapid || !fire.nearest), fire.men + men};
}

void Story::shells(const Wing& wing, Inches range, Men men) {
  Fusillade& fire = guns_.at(static_cast<std::size_t>(wing.who.party));
  fire = {std::min(range, fire.nearest.value_or(range)), false, fire.men + men};
}

void Story::burst(Inches range, Men men, bool jams) {
  if (silent_) return;
  say(jams ? Topic::jam : Topic::machine_gun,
      fmt::format("The machine gun fires {}, {}{}.", at_range(range), men_hit(men), jams ? ", and jams" : ""));
}

void Story::jam_ends(bool cleared) {
  if (silent_) return;
  say(Topic::jam, cleared ? "The gunners clear the jam." : "The jam will not clear, and the machine gun is ruined.");
}

void Story::pouches_empty(const Wing& wing) {
  if (silent_) return;
  say(Topic::supply, fmt::format("{} the {} have run out of ammunition{}.", where(wing), name_of(wing.who.party),
                                 wing.who.party == Party::imperial ? " and send to the pack animals" : ""));
}

void Story::tell_fire(Party party) {
  const Fusillade guns = std::exchange(guns_.at(static_cast<std::size_t>(party)), {});
  const Fusillade fire = std::exchange(small_arms_.at(static_cast<std::size_t>(party)), {});
  if (silent_) return;
  if (fire.nearest) {
    std::string_view manner = field_->army(party).leader->drilled ? "fire volleys" : "shoot";
    if (fire.rapid) manner = "use rapid fire";
    say(Topic::fire, fmt::format("The {} {} {}{}, {}.", name_of(party), manner, at_range(*fire.nearest),
                                 guns.nearest ? " beside their artillery" : "", men_hit(fire.men + guns.men)));
  } else if (guns.nearest) {
    say(Topic::guns, fmt::format("The artillery of the {} fires {}, {}.", name_of(party),
                                 guns.nearest == Inches{} ? "in support" : at_range(*guns.nearest), men_hit(guns.men)));
  }
}

void Story::fire_ends() {
  for (const Party party : both_parties) tell_fire(party);
}

void Story::melee(const Sector& sector, Figures imperial, Figures native) {
  if (silent_) return;
  const auto* const loser = std::ranges::find_if(sector.wings, &Wing::beaten);
  std::string outcome = "neither side gives way";
  if (loser != sector.wings.end()) {
    const Wing& victor = sector.enemy_of(*loser);
    outcome =
        fmt::format("the {} win it by {} hit to {}", name_of(victor.who.party), victor.score.value, loser->score.value);
  }
  say(Topic::melee,
      fmt::format("{}, round {} of the melee sets {} against {}: {}.", where(sector.wings.front()), sector.round,
                  words::counted(imperial.value, "Imperial figure"), native.value, outcome));
}

void Story::falls_back(const Wing& wing, bool from_melee, bool recoils) {
  if (silent_) return;
  std::string_view what = recoils ? "falter under the fire and fall back" : "waver under the fire";
  if (from_melee) what = recoils ? "are thrown back" : "give ground";
  say(Topic::setback, fmt::format("{} the {} {}.", where(wing), name_of(wing.who.party), what));
}

void Story::rout(const Wing& wing) {
  if (silent_) return;
  say(Topic::turning_point, fmt::format("{} the {} break{}: {} in rout.", where(wing), name_of(wing.who.party),
                                        wing.formation == Formation::square ? " their square" : "",
                                        words::counted(wing.standing.value, "figure")));
}

void Story::wiped_out(const Wing& wing) {
  if (silent_) return;
  say(Topic::turning_point, fmt::format("{} the last of the {} fall.", where(wing), name_of(wing.who.party)));
}

void Story::holds_on(Party party) {
  if (silent_) return;
  say(Topic::setback, fmt::format("The {} have lost more than half their number, but fight on.", name_of(party)));
}

std::vector<std::string> Story::told(const Ending& ending, const Verdict& verdict) const {
  if (silent_) return {};
  std::vector<std::string> story = opening_of(*field_);
  const std::vector<std::string> closing = closing_of(*field_, ending, verdict);
  std::vector<Line> kept = lines_;
  while (story.size() + kept.size() + closing.size() > longest_story)
    kept.erase(std::ranges::max_element(kept, {}, &Line::staleness));
  for (int turn = 0; const Line& line : kept) {
    const bool new_turn = std::exchange(turn, line.turn) != line.turn;
    story.push_back(new_turn ? fmt::format("{}{}. {}", turn_heading, turn, line.text) : line.text);
  }
  story.insert(story.end(), closing.begin(), closing.end());
  return story;
}

std::vector<int> paragraphs_of(const std::vector<std::string>& story) {
  std::vector<int> starts;
  for (int line = 0; line < std::ssize(story); ++line) {
    if (line == 0 || story[line].starts_with(turn_heading)) starts.push_back(line);
  }
  return starts;
}

}  // namespace despatch::tactics::quick
