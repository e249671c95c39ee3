#include "protocol/scenario/scalars.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "protocol/codec/node.hpp"
#include "protocol/scenario/names.hpp"
#include "protocol/scenario/text.hpp"

namespace despatch::scenario {

std::optional<std::string> spelt_as(const std::string& given, const std::vector<std::string>& names) {
  const auto found = std::ranges::find(names, squeezed(given), [](const std::string& name) { return squeezed(name); });
  return found == names.end() ? std::nullopt : std::optional{*found};
}

std::string span_of(Limits limits) {
  return limits.least == limits.most ? fmt::format("{}", limits.least)
                                     : fmt::format("from {} to {}", limits.least, limits.most);
}

Problem conform_number(Value& value, const schema::Shape& shape, Limits limits) {
  double number = 0;
  std::from_chars(value.text.data(), std::to_address(value.text.end()), number);
  if (number < limits.least || number > limits.most)
    return fmt::format("expected {}, but found {}", span_of(limits), number);
  if (shape.form == schema::Form::integer && number != std::floor(number)) return "expected a whole number";
  if (shape.unit == "half_days" && number * 2 != std::floor(number * 2)) return "expected whole or half days";
  if (shape.form == schema::Form::integer) value.text = std::to_string(std::llround(number));
  return {};
}

Problem check_prose(const std::string& text, Limits limits) {
  const auto starts_a_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  const auto length = static_cast<double>(std::ranges::count_if(folded(text), starts_a_character));
  if (length < limits.least || length > limits.most) return fmt::format("expected {} characters", span_of(limits));
  if (std::ranges::any_of(text, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; }))
    return "this text holds a control character";
  return {};
}

Problem check_month(const std::string& text) {
  const auto month = Month::parse(text);
  if (month && month->year() >= 1 && month->year() <= latest_start_year) return {};
  return fmt::format(R"(expected a month from "0001-01" to "{}-12")", latest_start_year);
}

Problem conform_word(std::string& word, const std::vector<std::string>& words) {
  const auto right = spelt_as(word, words);
  if (!right) return fmt::format("unknown word {}{}", codec::excerpt(word), advice(word, words));
  word = *right;
  return {};
}

}  // namespace despatch::scenario
