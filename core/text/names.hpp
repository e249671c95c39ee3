#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/campaign.hpp"

// Given names as they read in a sentence.
namespace despatch::words {

// A list that stops after a few: "a, b, c, d and 3 more".
std::string some_names(std::vector<std::string> names);
// For a sentence that is kept. A seat's number would go on standing for the person who took it later.
std::string lasting_name(const Campaign& campaign, SeatId seat);
// "Lord Chelmsford (Alice)". The member's own name is always there, so that no general can pass for somebody else.
std::string officer(const std::string& member, const std::optional<std::string>& general);
// "the Undi corps under Dabulamanzi".
std::string banner(const Banner& force);
std::string banners(const std::vector<Banner>& forces);
// Who met whom, in a sentence or two.
std::string opponents(const Campaign& campaign, const Engagement& field);

}  // namespace despatch::words
