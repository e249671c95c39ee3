#pragma once

#include <string>
#include <vector>

#include "core/model/campaign.hpp"

// A unit or the fleet obeys the last march carried for it. These say what such a march undoes.
namespace despatch::rules {

// "The march of British infantry 3 to Kassala (Sudan 5)", for each carried march that this measure would end.
std::vector<std::string> marches_replaced(const Campaign& campaign, const Measure& measure);

// A sentence for each march that these measures would replace, and for each other motion before the House, or earlier
// line of their own, that sends the same units elsewhere.
std::vector<std::string> march_warnings(const Campaign& campaign, const std::vector<Measure>& measures,
                                        std::optional<MotionId> own = {});

}  // namespace despatch::rules
