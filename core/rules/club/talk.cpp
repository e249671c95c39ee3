#include "core/rules/club/talk.hpp"

#include <algorithm>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"

namespace despatch::rules {
namespace {

constexpr std::size_t longest_speech = 4000;

bool may_march_into(const World& world, AreaId area, TheatreId theatre) {
  return world.area(area).theatre == theatre ||
         std::ranges::any_of(world.range_of(area), [&](BoxId box) { return world.region_of(box).theatre == theatre; });
}

// An officer who leads a rising that may march into his own theatre has left its mess.
bool serves_in(const Campaign& campaign, const Member& member, TheatreId theatre) {
  const Post* const post = post_or_chief(campaign, member.seat);
  return post != nullptr && post->theatre == theatre &&
         std::ranges::none_of(campaign.areas_in_arms(), [&](AreaId area) {
           return leads(campaign, member.seat, area) && may_march_into(campaign.world(), area, theatre);
         });
}

Objection check_address(const Campaign& campaign, Channel channel, std::optional<Addressee> to) {
  if (to.has_value() == (channel != Channel::house)) return {};
  return refuse(Reason::unknown_id, "Talk in the {} has no `to`. Any other names its side, theatre or seat there.",
                campaign.words().house);
}

}  // namespace

std::vector<SeatId> council(const Campaign& campaign, Channel channel, Addressee of) {
  std::vector<SeatId> seats;
  for (const Member& member : campaign.members) {
    if (channel == Channel::side ? has(member.sides, SideId{of}) : serves_in(campaign, member, TheatreId{of}))
      seats.push_back(member.seat);
  }
  return seats;
}

std::vector<SeatId> hearers(const Campaign& campaign, SeatId speaker, Channel channel, Addressee to) {
  std::vector<SeatId> seats;
  if (channel == Channel::letter) {
    seats.reserve(2);
    for (const Member& member : campaign.members) {
      if (member.seat == speaker || (member.seat == SeatId{to} && !member.stand_in)) seats.push_back(member.seat);
    }
  } else {
    seats = council(campaign, channel, to);
  }
  if (!has(seats, speaker) || (channel == Channel::letter && seats.size() < 2)) seats.clear();
  return seats;
}

std::span<const Thread> inbox_of(const Campaign& campaign, SeatId seat) {
  const auto inbox = campaign.club.inboxes.find(seat);
  return inbox == campaign.club.inboxes.end() ? std::span<const Thread>{} : inbox->second;
}

Thread thread_in(std::span<const Thread> inbox, Channel channel, std::optional<Addressee> to) {
  for (const Thread& thread : inbox) {
    if (thread.channel == channel && thread.to == to) return thread;
  }
  return {channel, to};
}

Objection check(const Campaign& campaign, SeatId seat, const command::Say& say) {
  if (auto objection = check_address(campaign, say.channel, say.to)) return objection;
  if (say.to && hearers(campaign, seat, say.channel, *say.to).empty())
    return refuse(Reason::not_yours, "You can speak to your own sides and theatre, and write to another member.");
  if (say.motion && (say.to || find_id(campaign.motions, *say.motion) == nullptr))
    return refuse(Reason::unknown_id, "Only this month's motions can be debated, and only in the {}.",
                  campaign.words().house);
  return check_text(say.text, longest_speech);
}

void perform(Turn& turn, SeatId seat, const command::Say& say) {
  event::Said said{.seat = seat, .channel = say.channel, .text = say.text, .to = say.to, .motion = say.motion};
  if (say.to) said.audience = hearers(*turn, seat, say.channel, *say.to);
  turn.emit(std::move(said));
}

Objection check(const Campaign& campaign, SeatId seat, const command::MarkRead& mark) {
  if (auto objection = check_address(campaign, mark.channel, mark.to)) return objection;
  const int heard = thread_in(inbox_of(campaign, seat), mark.channel, mark.to).heard;
  if (mark.through >= 0 && mark.through <= heard) return {};
  return refuse(Reason::bad_number, "You have heard {} there.", words::counted(heard, "message"));
}

void perform(Turn& turn, SeatId seat, const command::MarkRead& mark) {
  if (mark.through > thread_in(inbox_of(*turn, seat), mark.channel, mark.to).read)
    turn.emit(event::Read{seat, mark.channel, mark.to, mark.through});
}

Objection check(const Campaign& campaign, SeatId seat, const command::Annotate& note) {
  if (campaign.secretary != seat) return refuse(Reason::not_yours, "Only the Secretary writes in the minutes (§3.4).");
  return check_text(note.text, longest_speech);
}

void perform(Turn& turn, SeatId seat, const command::Annotate& note) { turn.emit(event::Annotated{seat, note.text}); }

}  // namespace despatch::rules
