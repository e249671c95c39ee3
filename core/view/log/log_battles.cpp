#include <fmt/format.h>

#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/battles/battle_roles.hpp"
#include "core/text/names.hpp"
#include "core/view/log/log_writer.hpp"

namespace despatch::view {
namespace {

std::string toll(const Engagement& engagement, const BattleResult& result, Party party) {
  const Casualties count = rules::casualties_of(result, party);
  std::vector<std::string> parts;
  for (const auto& [figures, fate] : {std::pair{count.killed, "killed"}, std::pair{count.wounded, "wounded"},
                                      std::pair{count.routed, "routed"}, std::pair{count.captured, "captured"}}) {
    if (figures > Figures{}) parts.push_back(fmt::format("{} {}", figures.value, fate));
  }
  return fmt::format("{}, and lost {} of {} for good", parts.empty() ? "no casualties" : words::listed(parts),
                     rules::lost_for_good(engagement, result, party).value,
                     words::counted(rules::figures_engaged(engagement, party).value, "figure"));
}

std::string summary(const World& world, const Engagement& engagement, const BattleResult& result) {
  const std::string& side = world.side_of(engagement.area).name;
  std::string verdict = "a draw";
  if (const auto won = winner(result.victor))
    verdict = won == Party::native ? "victory for the " + side : "victory for the Empire";
  const int guns = result.guns_taken.value_or(0);
  return fmt::format("{}{}. The Empire had {}. The {} had {}{}", verdict, result.surrender ? ", and a surrender" : "",
                     toll(engagement, result, Party::imperial), side, toll(engagement, result, Party::native),
                     guns > 0 ? fmt::format(". The victor took {}", words::counted(guns, "gun")) : "");
}

}  // namespace

LogWriter::Told LogWriter::operator()(const event::BattleReported& e) const {
  if (e.at_deadline) {
    return tell(Topic::battle, "Time has run out, so the finished game at the table is the report of battle {}: {}.",
                e.battle.value, summary(world(), by_id(campaign_->battles, e.battle).engagement, e.report.result));
  }
  return tell(Topic::battle, "{} reports battle {} as {}.", actor(e.report.reported_by), e.battle.value,
              summary(world(), by_id(campaign_->battles, e.battle).engagement, e.report.result));
}

LogWriter::Told LogWriter::operator()(const event::ReportDisputed& e) const {
  return tell(Topic::battle, "{} disputes the report of battle {}{}", actor(e.seat), e.battle.value,
              e.reason ? ": “" + *e.reason + "”" : ".");
}

LogWriter::Told LogWriter::operator()(const event::DisputeWithdrawn& e) const {
  return tell(Topic::battle, "{} withdraws the dispute of battle {}, and its report waits for an answer again.",
              actor(e.seat), e.battle.value);
}

LogWriter::Told LogWriter::operator()(const event::BattleDecided& e) const {
  const Engagement& engagement = by_id(campaign_->battles, e.battle).engagement;
  Notice notice = tell(Topic::battle, "The battle at {} ends in {}. {} {}", name(engagement.box),
                       summary(world(), engagement, e.result), words::opponents(*campaign_, engagement), e.account);
  if (!e.story.empty()) notice.entry.details = e.story;
  return notice;
}

LogWriter::Told LogWriter::operator()(const event::OnlineOffered& e) const {
  const Battle& battle = by_id(campaign_->battles, e.battle);
  const std::string place = name(battle.engagement.box);
  if (!e.offer) return tell(Topic::battle, "The offer to fight online at {} is not taken up.", place);
  if (battle.online_offer) return {};
  if (e.offer->by == Party::imperial) return tell(Topic::battle, "The Empire offers to fight online at {}.", place);
  return tell(Topic::battle, "The {} offer to fight online at {}.", side(battle.engagement.area), place);
}

LogWriter::Told LogWriter::operator()(const event::OnlineBattleBegan& e) const {
  return tell(Topic::battle, "Both sides agree to fight online at {}, and the armies deploy.",
              name(by_id(campaign_->battles, e.battle).engagement.box));
}

LogWriter::Told LogWriter::operator()(const event::CompanionOpened& e) const {
  return tell(Topic::battle, "The battle at {} is set out on the table.",
              name(by_id(campaign_->battles, e.battle).engagement.box));
}

LogWriter::Told LogWriter::operator()(const event::CompanionEntryMade& e) const {
  return at_the_table(e.battle, entry_at_table(e.reckoning, campaign_->month));
}

LogWriter::Told LogWriter::operator()(const event::CompanionEntryTakenBack& e) const {
  const Tabletop& table = by_id(campaign_->battles, e.battle).table.value();
  return at_the_table(e.battle, entry_taken_back(table, e.seat, campaign_->month));
}

// It is no secret, but the rest of the House has no use for every volley.
Notice LogWriter::at_the_table(BattleId battle, Entry entry) const {
  const Engagement engagement = rules::engagement_now(*campaign_, by_id(campaign_->battles, battle));
  std::vector<SeatId> players = engagement.imperial_commanders;
  players.insert(players.end(), engagement.native_commanders.begin(), engagement.native_commanders.end());
  if (campaign_->secretary && !has(players, *campaign_->secretary)) players.push_back(*campaign_->secretary);
  return {std::move(players), std::move(entry)};
}

Entry entry_at_table(const Reckoning& reckoning, Month month) {
  return {.kind = Topic::table,
          .seat = reckoning.seat,
          .text = reckoning.headline,
          .month = month,
          .details = reckoning.working};
}

Entry entry_taken_back(const Tabletop& table, SeatId seat, Month month) {
  return {.kind = Topic::table,
          .seat = seat,
          .text = "Taken back: " + table.journal.back().reckoning.headline,
          .month = month};
}

}  // namespace despatch::view
