#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace despatch {

inline constexpr int months_in_year = 12;

class Month {
 public:
  constexpr Month() = default;
  // `number` is 1 for January.
  constexpr Month(int year, int number) : index_((year * months_in_year) + number - 1) {}
  // Reads "1875-11".
  static std::optional<Month> parse(std::string_view text);

  [[nodiscard]] constexpr int year() const { return index_ / months_in_year; }
  [[nodiscard]] constexpr int number() const { return (index_ % months_in_year) + 1; }
  [[nodiscard]] std::string text() const;  // "1875-11"
  [[nodiscard]] std::string name() const;  // "November 1875"

  friend constexpr auto operator<=>(Month, Month) = default;
  friend constexpr Month operator+(Month month, int months) { return {month.year(), month.number() + months}; }
  friend constexpr int operator-(Month later, Month earlier) { return later.index_ - earlier.index_; }

 private:
  int index_ = 0;
};

}  // namespace despatch
