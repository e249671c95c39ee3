#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/scenario/limits.hpp"
#include "protocol/scenario/syntax.hpp"

// Single values. Each `conform_` also rewrites a good one as the strict codec wants it.
namespace despatch::scenario {

using Problem = std::optional<std::string>;

Problem conform_number(Value& value, const schema::Shape& shape, Limits limits);
Problem conform_word(std::string& word, const std::vector<std::string>& words);
Problem check_prose(const std::string& text, Limits limits);
Problem check_month(const std::string& text);

// The name that `given` is, but for its case and how its words are joined.
std::optional<std::string> spelt_as(const std::string& given, const std::vector<std::string>& names);
// "from 1 to 6".
std::string span_of(Limits limits);

}  // namespace despatch::scenario
