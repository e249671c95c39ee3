#pragma once

#include <string>
#include <string_view>
#include <vector>

// Counts and lists as they read in a sentence. They need nothing of the game.
namespace despatch::words {

// "1 unit", "3 units". Give `plural` where it is more than an added s.
std::string counted(int count, std::string_view noun, std::string_view plural = {});
// "a Consul", "an Emperor".
std::string with_article(std::string_view noun);
// "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view last_joint = "and");

}  // namespace despatch::words
