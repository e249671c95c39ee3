#include "core/rules/club/late_members.hpp"

#include <algorithm>

#include "core/rules/forces/commanders.hpp"
#include "core/rules/parliament/posts.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

void give_a_place(const Campaign& campaign, Member& member) {
  const auto holders = [&](const Post& post) {
    return std::ranges::count_if(campaign.members,
                                 [&](const Member& each) { return each.post == post.id || each.serves == post.id; });
  };
  // The latest year that a die can give.
  const auto commission_in = [&](const Post& post) -> std::optional<Commission> {
    if (post.rank == Rank::native) return {};
    return Commission{campaign.rule_tables().first_commission_year + 6, static_cast<int>(campaign.members.size()) + 1};
  };
  const Post* chief = nullptr;
  for (const Post& post : campaign.scenario().posts) {
    if (holders(post) == 0) {
      member.post = post.id;
      member.sides = post.sides;
      member.commission = commission_in(post);
      return;
    }
    if (is_a_command(post) && (chief == nullptr || holders(post) < holders(*chief))) chief = &post;
  }
  member.serves = chief->id;
  member.commission = commission_in(*chief);
  if (!chief->sides.empty()) member.sides = {chief->sides.front()};
}

}  // namespace

std::optional<SeatId> admit_late_member(Turn& turn) {
  if (turn->window() == Window::ended || std::ssize(the_club(*turn)) >= most_members) return {};
  const auto stand_in =
      std::ranges::find_if(turn->members, [](const Member& each) { return each.stand_in && each.post; });
  Member member{SeatId{fmt::format("seat_{}", turn->members.size() + 1)}};
  if (stand_in != turn->members.end()) {
    member = *stand_in;
    member.stand_in = false;
    member.points = 0;
  } else if (!is_before_posts(turn->window())) {
    give_a_place(*turn, member);
  }
  turn.emit(event::MemberAdmitted{member});
  if (!is_before_posts(turn->window())) turn.emit(event::Seated{member.seat, turn->bot_in(member.seat).name, true});
  return member.seat;
}

}  // namespace despatch::rules
