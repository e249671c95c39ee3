#include "core/view/chronicle.hpp"

#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/forces/ground.hpp"

namespace despatch::view {

MonthScores scores_of(const Campaign& campaign) {
  MonthScores scores{campaign.month};
  for (const Member& member : campaign.members) {
    if (member.points != 0) scores.points[member.seat] = member.points;
  }
  return scores;
}

Chronicle chronicle_of(const Campaign& before, const Event& event) {
  Chronicle lines;
  // The Empire's dice are rolled last.
  if (const auto* rolled = get_if<event::SuccessRolled>(&event);
      rolled != nullptr && rolled->party == Party::imperial) {
    const Outbreak& war = before.outbreak(rolled->area);
    const Presence troops = rules::presence_of(before, rules::units_in(before, rolled->area));
    lines.wars.push_back(
        {before.month, rolled->area, war.began, war.independence, rolled->level, troops.regular + troops.auxiliary});
    lines.secrets.push_back({before.month, rolled->area, war.army.forces, war.searches});
  }
  if (const auto* ended = get_if<event::OutbreakEnded>(&event))
    lines.ends.push_back({before.month, ended->area, before.outbreak(ended->area).began, ended->victor});
  if (const auto* decided = get_if<event::BattleDecided>(&event)) {
    const Engagement& field = by_id(before.battles, decided->battle).engagement;
    lines.battles.push_back({before.month, decided->battle, field.area, field.box, field.attacker,
                             decided->result.victor, rules::figures_engaged(field, Party::imperial),
                             rules::figures_engaged(field, Party::native), decided->replay.has_value()});
  }
  return lines;
}

}  // namespace despatch::view
