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

std::optional<Notice> narrate(const Campaign& before, const Event& event) { return visit(LogWriter{before}, event); }

}  // namespace despatch::view
