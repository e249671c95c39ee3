#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/fields.hpp"
#include "core/model/ids.hpp"
#include "core/model/month.hpp"
#include "core/model/quantities.hpp"

// What a rewind cannot take back.
namespace despatch {

// A `late_answer` came after the spy's fee had been refunded.
enum class Disclosed : std::uint8_t { answer, late_answer, card, politics, search, battle };
DESPATCH_WORDS(Disclosed, answer, late_answer, card, politics, search, battle)

// The id of an area for an answer, of a card, or of a box for a search or a battle.
using Subject = Id<struct SubjectTag>;

// Something that everyone learnt while a window was open, or as it closed.
struct Disclosure {
  WindowId window;
  Month month;
  Disclosed kind = Disclosed::answer;
  std::optional<Subject> subject;
  int count = 0;
};
DESPATCH_FIELDS(Disclosure, window, month, kind, subject, count)

// How the labels of a month's dice begin, given the month to which each rewind returned: "1875-03", or "1875-03#2" if
// the second rewind was the last to go back to an earlier month.
inline std::string dice_label(Month month, const std::vector<Month>& rewinds) {
  for (std::size_t number = rewinds.size(); number > 0; --number) {
    if (rewinds[number - 1] < month) return month.text() + "#" + std::to_string(number);
  }
  return month.text();
}

}  // namespace despatch
