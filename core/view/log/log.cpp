#include "core/view/log/log.hpp"

#include "core/rules/forces/commanders.hpp"
#include "core/view/log/log_writer.hpp"

namespace despatch::view {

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
  if (!campaign_->is_minded(seat)) return "The Prime Minister";
  const std::optional<SeatId> deputy = campaign_->deputy_of(seat);
  return deputy ? fmt::format("{}, for {},", name(*deputy), name(seat)) : actor(seat);
}

std::optional<Notice> narrate(const Campaign& before, const Event& event) {
  std::optional<Notice> notice = visit(LogWriter{before}, event);
  if (!notice) return {};
  Entry& entry = notice->entry;
  if (entry.seat) entry.author = before.name(*entry.seat);  // No bot talks, so even an absent member's words are his.
  entry.facts = facts_about(before, event);
  return notice;
}

}  // namespace despatch::view
