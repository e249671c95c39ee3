#include "core/view/club_view.hpp"

#include "core/rules/club/deadlines.hpp"
#include "core/rules/club/petitions.hpp"
#include "core/rules/club/rewinds.hpp"
#include "core/rules/club/roll.hpp"
#include "core/rules/club/talk.hpp"
#include "core/rules/parliament/divisions.hpp"

namespace despatch::view {
namespace {

void add_petition(const Campaign& campaign, const Petition& open, Affairs& affairs) {
  Petition& shown = affairs.petition.emplace(open);
  shown.votes = rules::petition_votes(campaign);
  for (const auto& [seat, vote] : shown.votes) {
    if (!open.votes.contains(seat)) affairs.petition_proxies[seat] = campaign.holder_of_vote(seat).value();
  }
  if (const auto* rewind = get_if<request::Rewind>(&open.request))
    shown.disclosed = rules::disclosed_since(campaign, rewind->window);
  affairs.petition_voters = rules::the_roll(campaign);
}

}  // namespace

Clock clock_of(const Campaign& campaign) {
  const Deadlines& kept = campaign.club.deadlines;
  Clock clock{campaign.club.pacing, kept.closes, {}, kept.stretched, kept.paused_at, kept.petition};
  for (const MotionId motion : rules::open_motions(campaign)) {
    if (const auto at = rules::deadline_of(campaign, motion)) clock.divisions.push_back({motion, *at});
  }
  return clock;
}

std::vector<Conversation> conversations_of(const Campaign& campaign, SeatId viewer,
                                           const std::vector<Conversation>& councils) {
  std::vector<Conversation> all;
  all.reserve(councils.size() + campaign.members.size() + 1);
  const std::span<const Thread> inbox = rules::inbox_of(campaign, viewer);
  const auto add = [&](Channel channel, std::optional<Addressee> to, std::string title, std::vector<SeatId> hearers) {
    const Thread thread = rules::thread_in(inbox, channel, to);
    if (!to || !hearers.empty() || thread.heard > 0)
      all.push_back({channel, to, std::move(title), std::move(hearers), thread.heard, thread.heard - thread.read,
                     thread.exchanged});
  };
  add(Channel::house, std::nullopt, "The " + campaign.words().house, {});
  if (campaign.find_member(viewer) == nullptr) return all;
  for (const Conversation& council : councils)
    add(council.channel, council.to, council.title,
        has(council.hearers, viewer) ? council.hearers : std::vector<SeatId>{});
  for (const Member& member : campaign.members) {
    const Addressee to{member.seat};
    add(Channel::letter, to, campaign.name(member.seat), rules::hearers(campaign, viewer, Channel::letter, to));
  }
  return all;
}

Affairs affairs_of(const Campaign& campaign) {
  Affairs affairs{.umpire = campaign.club.umpire,
                  .roll = static_cast<int>(rules::the_roll(campaign).size()),
                  .votes_needed = rules::votes_needed(campaign, 0),
                  .removals = campaign.club.removals};
  for (const Motion& motion : campaign.motions) {
    if (rules::is_club_matter(motion)) affairs.club_matters.push_back(motion.id);
  }
  if (const Petition* const open = rules::open_petition(campaign)) add_petition(campaign, *open, affairs);
  if (campaign.outcome) return affairs;
  for (const PastWindow& past : campaign.club.windows) {
    if (!is_before_play(past.window)) affairs.windows.push_back(past);
  }
  return affairs;
}

UmpiresPapers umpires_papers(const Campaign& campaign) {
  UmpiresPapers papers{campaign.ballots};
  for (const Battle& battle : campaign.battles) {
    for (const Party party : {Party::imperial, Party::native}) {
      if (battle.has_plan_in(party)) papers.plans.push_back({battle.id, *battle.plan(party)});
    }
  }
  return papers;
}

}  // namespace despatch::view
