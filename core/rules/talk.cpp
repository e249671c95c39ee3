#include "core/rules/talk.hpp"

#include "core/rules/checks.hpp"

namespace despatch::rules {
namespace {

constexpr std::size_t longest_speech = 4000;

}  // namespace

Objection check(const Campaign& /*campaign*/, SeatId /*seat*/, const command::Say& say) {
  return check_text(say.text, longest_speech);
}

void perform(Turn& turn, SeatId seat, const command::Say& say) { turn.emit(event::Said{seat, say.channel, say.text}); }

Objection check(const Campaign& campaign, SeatId seat, const command::Annotate& note) {
  if (campaign.secretary != seat) return refuse(Reason::not_yours, "Only the Secretary writes in the minutes (§3.4).");
  return check_text(note.text, longest_speech);
}

void perform(Turn& turn, SeatId seat, const command::Annotate& note) { turn.emit(event::Annotated{seat, note.text}); }

}  // namespace despatch::rules
