#include "core/tactics/battle/story.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "core/text/phrases.hpp"

namespace despatch::tactics {
namespace {

using field::Deed;

constexpr std::size_t longest_story = 30;
// Stories are stored as lines alone, so this is all that marks a turn in those already told.
constexpr std::string_view turn_heading = "Turn ";

std::string forces_of(const Array& array) {
  std::vector<std::string> parts;
  for (const Contingent& troops : array.troops) {
    if (troops.figures > Figures{}) parts.push_back(fmt::format("{} {}", troops.figures.value, troops.name));
  }
  if (array.guns > 0) parts.push_back(words::counted(array.guns, "gun"));
  if (array.boat_guns > 0) parts.push_back(words::counted(array.boat_guns, "gun") + " afloat");
  return fmt::format("The {} bring {}.", array.name, parts.empty() ? "nobody" : words::listed(parts));
}

std::string_view intention_of(const Match& match, Tactic tactic) {
  const Party party = party_of(tactic);
  const bool garrison = match.attacker != party && match.array(party).works != Cover::open;
  switch (tactic) {
    case Tactic::square: return garrison ? "guard every wall" : "form square";
    case Tactic::line: return garrison ? "man the front wall" : "fight in line";
    case Tactic::cover: return garrison ? "strengthen their walls" : "fight from cover";
    case Tactic::night: return garrison ? "sally out by night" : "attack by night";
    case Tactic::rush: return garrison ? "sally out when the enemy is near" : "rush the enemy";
    case Tactic::envelop: return garrison ? "sally out against both flanks" : "envelop both flanks";
    case Tactic::skirmish: return garrison ? "shoot from the walls" : "skirmish";
    case Tactic::ambush: break;
  }
  return match.imperial.works == Cover::open ? "lay an ambush" : "steal up by night";
}

std::string plan_of(const Match& match, Plan plan) {
  std::string_view limit = "to stay while their morale lasts";
  if (plan.break_off == BreakOff::quarter) limit = "to break off if they lose a quarter";
  if (plan.break_off == BreakOff::half) limit = "to break off if they lose half";
  return fmt::format("The {} plan to {}, and {}.", match.array(party_of(plan.tactic)).name,
                     intention_of(match, plan.tactic), limit);
}

std::string setting_of(const Match& match) {
  const Array& defenders = match.array(other(match.attacker));
  std::string_view works;
  if (defenders.works == Cover::improvised) works = ", who are in improvised cover";
  if (defenders.works == Cover::prepared) works = ", who are in prepared cover";
  return fmt::format("Over {} ground{} the {} attack the {}{}.", match.ground.rough ? "rough" : "open",
                     match.ground.outposts > 0 ? " with " + words::counted(match.ground.outposts, "outpost") : "",
                     match.array(match.attacker).name, defenders.name, works);
}

std::string outcome_of(const Match& match, field::Finish finish) {
  using field::Exit;
  const auto won = winner(finish.victor);
  if (!won) {
    if (finish.exit == Exit::at_nightfall) return "Night falls with both sides on the field. It is a draw.";
    if (finish.exit == Exit::destroyed) return "Neither side has anybody left standing. It is a draw.";
    return "Both sides withdraw at once. It is a draw.";
  }
  std::string_view fate = "have nobody left standing";
  if (finish.exit == Exit::surrendered) fate = "surrender";
  if (finish.exit == Exit::morale_failed) fate = "lose heart and quit the field";
  if (finish.exit == Exit::broke_off) fate = "break off in good order";
  return fmt::format("The {} {}. The {} have won.", match.array(other(*won)).name, fate, match.array(*won).name);
}

std::string bill_of(const Match& match, const Verdict& verdict, Party party) {
  const auto& counts = party == Party::imperial ? verdict.imperial : verdict.native;
  const Casualties sum = std::accumulate(counts.begin(), counts.end(), Casualties{});
  std::string bill = fmt::format("The {} count {} killed, {} wounded and {} routed.", match.array(party).name,
                                 words::counted(sum.killed.value, "figure"), sum.wounded.value, sum.routed.value);
  if (winner(verdict.victor) != other(party)) return bill;
  if (verdict.surrender) bill += " All who are left are prisoners.";
  if (sum.captured > Figures{}) bill += fmt::format(" They leave {} as prisoners.", sum.captured.value);
  if (sum.carried_off > Figures{}) bill += fmt::format(" They carry off {} of the wounded.", sum.carried_off.value);
  if (verdict.guns_taken > 0) bill += fmt::format(" They lose {}.", words::counted(verdict.guns_taken, "gun"));
  return bill;
}

// The more often a kind of line has come up, the sooner it is cut.
struct StoryLine {
  int turn = 0;
  int staleness = 0;
  std::string text;
};

// All the fire of a turn, or all its blows, in one line. Empty if nobody fell.
std::string tally_of(const Match& match, const field::Frame& frame, bool by_fire) {
  std::vector<std::string> parts;
  for (const Party party : {Party::native, Party::imperial}) {
    Figures lost;
    for (const field::Fact& fact : frame.facts) {
      if (fact.target && field::owner_of(*fact.target) == party && (fact.deed <= Deed::burst) == by_fire)
        lost += fact.lost.value_or(Figures{});
    }
    if (lost > Figures{})
      parts.push_back(fmt::format("the {} lose {}", match.array(party).name, words::counted(lost.value, "figure")));
  }
  if (parts.empty()) return {};
  if (!by_fire) return fmt::format("Hand to hand, {}.", words::listed(parts));
  const bool rapid = std::ranges::count(frame.facts, Deed::rapid_fire, &field::Fact::deed) > 0;
  return fmt::format("Under {}fire {}.", rapid ? "rapid " : "", words::listed(parts));
}

// How much staler each repetition makes it.
int tedium_of(Deed deed) {
  if (deed >= Deed::surprise && deed != Deed::army_holds) return 0;
  if (deed == Deed::breaks || deed == Deed::wiped_out || deed == Deed::taken) return 1;
  return deed == Deed::flank_charge ? 3 : 6;
}

std::vector<StoryLine> lines_of(const field::Replay& replay) {
  std::vector<StoryLine> lines;
  std::map<Deed, int> mentions;
  for (const field::Frame& frame : replay.frames) {
    bool fire_told = false;
    bool blows_told = false;
    for (const field::Fact& fact : frame.facts) {
      if (fact.deed > Deed::pursuit) {
        if (fact.deed != Deed::stands && fact.deed != Deed::army_fails)
          lines.push_back({frame.turn, tedium_of(fact.deed) * mentions[fact.deed]++, fact.text});
        continue;
      }
      const bool by_fire = fact.deed <= Deed::burst;
      if (std::exchange(by_fire ? fire_told : blows_told, true)) continue;
      if (std::string text = tally_of(replay.match, frame, by_fire); !text.empty())
        lines.push_back({frame.turn, mentions[by_fire ? Deed::volley : Deed::blows]++, std::move(text)});
    }
  }
  return lines;
}

}  // namespace

std::vector<std::string> story_of(const field::Replay& replay, const Verdict& verdict) {
  const Match& match = replay.match;
  std::vector<std::string> story{setting_of(match), forces_of(match.imperial), forces_of(match.native),
                                 plan_of(match, replay.imperial_plan), plan_of(match, replay.native_plan)};
  const std::vector<std::string> closing{outcome_of(match, replay.finish), bill_of(match, verdict, Party::imperial),
                                         bill_of(match, verdict, Party::native)};
  std::vector<StoryLine> kept = lines_of(replay);
  while (story.size() + kept.size() + closing.size() > longest_story)
    kept.erase(std::ranges::max_element(kept, {}, &StoryLine::staleness));
  for (int turn = 0; const StoryLine& line : kept) {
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

}  // namespace despatch::tactics
