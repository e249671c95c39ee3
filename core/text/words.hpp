#pragma once

#include <fmt/format.h>

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/campaign.hpp"
#include "core/text/phrases.hpp"

template <class Tag>
struct fmt::formatter<despatch::Id<Tag>> : fmt::formatter<fmt::string_view> {
  template <class Context>
  auto format(const despatch::Id<Tag>& id, Context& context) const {
    return fmt::formatter<fmt::string_view>::format({id.text().data(), id.text().size()}, context);
  }
};

// Things as they read in a sentence.
namespace despatch::words {

// "1,500", with no sign or currency.
std::string amount(Pounds sum);
std::string money(const Vocabulary& words, Pounds sum);
// "from £1 to £1,500".
std::string sums_up_to(const Vocabulary& words, Pounds most);
std::string days(Days time);
std::string dice(const std::vector<int>& faces);
std::string strength(const World& world, const Strength& figures);
std::string places(const World& world, const std::set<BoxId>& boxes, std::string_view last_joint = "and");
// "British infantry 3 and 4 (24th Foot and Black Watch), with Natal cavalry 9". The kind and the number come first, so
// that no name can disguise what a motion moves.
std::string units(const Campaign& campaign, const std::set<UnitId>& ids);
std::string seats(const Campaign& campaign, const std::vector<SeatId>& ids);
std::string_view level(int political_level);
std::string_view window(Window kind);

}  // namespace despatch::words
