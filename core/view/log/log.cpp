#include "core/view/log/log.hpp"

#include "core/rules/forces/commanders.hpp"
#include "core/view/log/log_writer.hpp"

namespace despatch::view {
namespace {

// Of the acts that a bot may do for an absent member.
std::optional<SeatId> doer_of(const Campaign& before, const Event& event) {
  if (const auto* moved = get_if<event::MotionMoved>(&event))
    return is_put_by_the_rules(moved->motion) ? std::nullopt : std::optional{moved->motion.mover};
  if (const auto* called = get_if<event::MotionCalled>(&event)) {
    if (called->seconder) return called->seconder;
    const SeatId premier = rules::prime_minister(before).value();
    return before.deputy_of(premier).value_or(premier);
  }
  if (const auto* time = get_if<event::TimeCalled>(&event)) return time->seat;
  if (const auto* written = get_if<event::SheetWritten>(&event)) return written->sheet.written_by;
  if (const auto* attacks = get_if<event::AttacksOrdered>(&event)) return attacks->seat;
  if (const auto* searches = get_if<event::SearchesOrdered>(&event)) return searches->seat;
  return {};
}

}  // namespace

bool is_put_by_the_rules(const Motion& motion) {
  return holds<measure::Annex>(motion.measures) || motion.needs == Majority::two_thirds_to_refuse;
}

Notice LogWriter::only(std::vector<SeatId> audience, Notice notice) const {
  if (campaign_->has_umpire()) audience.push_back(umpires_chair);
  notice.audience = std::move(audience);
  notice.entry.secret = true;
  return notice;
}

Notice LogWriter::for_the_side(AreaId area, Notice notice) const {
  return only(rules::native_commanders(*campaign_, area), std::move(notice));
}

std::string LogWriter::actor(SeatId seat) const {
  return campaign_->is_minded(seat) ? fmt::format("A bot, for {},", name(seat)) : name(seat);
}

std::string LogWriter::premier() const {
  const SeatId seat = rules::prime_minister(*campaign_).value();
  if (!campaign_->is_minded(seat)) return "The " + world().words().premier;
  const std::optional<SeatId> deputy = campaign_->deputy_of(seat);
  return deputy ? fmt::format("{}, for {},", name(*deputy), name(seat)) : actor(seat);
}

std::optional<Notice> narrate(const Campaign& before, const Event& event) {
  std::optional<Notice> notice = visit(LogWriter{before}, event);
  if (!notice) return {};
  Entry& entry = notice->entry;
  if (entry.seat) entry.author = before.name(*entry.seat);  // No bot talks, so even an absent member's words are his.
  if (const auto doer = doer_of(before, event); doer && before.is_minded(*doer)) entry.author = before.author(*doer);
  entry.facts = facts_about(before, event);
  return notice;
}

}  // namespace despatch::view
