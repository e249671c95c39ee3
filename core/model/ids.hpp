#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <stdexcept>
#include <string_view>

namespace despatch {

inline constexpr std::size_t max_id_bytes = 31;

constexpr bool is_valid_id(std::string_view text) {
  return !text.empty() && text.size() <= max_id_bytes &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

// A name from the scenario or the club. It is held inline, so that copying a campaign allocates little.
template <class Tag>
class Id {
 public:
  constexpr Id() = default;
  constexpr explicit Id(std::string_view text) {
    if (!is_valid_id(text)) throw std::invalid_argument("an id is 1 to 31 small letters, digits or underscores");
    std::copy(text.begin(), text.end(), letters_.begin());
  }

  // The same name, as another kind of id.
  template <class Other>
  constexpr explicit Id(const Id<Other>& other) : letters_(other.letters_) {}

  [[nodiscard]] constexpr std::string_view text() const { return letters_.data(); }

  [[gnu::always_inline]] friend bool operator==(const Id& a, const Id& b) {
    return a.word(0) == b.word(0) && ((a.word(1) ^ b.word(1)) | (a.word(2) ^ b.word(2)) | (a.word(3) ^ b.word(3))) == 0;
  }

  // In the order of their text.
  friend std::strong_ordering operator<=>(const Id& a, const Id& b) {
    for (std::size_t at = 0; at < sizeof(Id) / sizeof(Word); ++at) {
      if (a.word(at) != b.word(at)) return in_reading_order(a.word(at)) <=> in_reading_order(b.word(at));
    }
    return std::strong_ordering::equal;
  }

  [[nodiscard]] std::size_t hash() const {
    return (word(0) * 0x9e3779b97f4a7c15U) + std::rotl(word(1) * 0xbf58476d1ce4e5b9U, 16) +
           std::rotl(word(2) * 0x94d049bb133111ebU, 32) + std::rotl(word(3) * 0xd1342543de82ef95U, 48);
  }

 private:
  template <class Other>
  friend class Id;

  // Ids are compared far more often than they are read, so eight letters are taken at a time.
  using Word = std::uint64_t;
  [[nodiscard, gnu::always_inline]] Word word(std::size_t at) const {
    Word word = 0;
    std::memcpy(&word, letters_.data() + (at * sizeof word), sizeof word);
    return word;
  }
  static Word in_reading_order(Word word) {
    return std::endian::native == std::endian::little ? __builtin_bswap64(word) : word;
  }

  std::array<char, max_id_bytes + 1> letters_{};
};

using AreaId = Id<struct AreaTag>;
using ArmId = Id<struct ArmTag>;
using BoxId = Id<struct BoxTag>;
using CardId = Id<struct CardTag>;
using NationalityId = Id<struct NationalityTag>;
using PeopleId = Id<struct PeopleTag>;  // A nationality's id on the Imperial side, and a side's on the other.
using PostId = Id<struct PostTag>;
using RegionId = Id<struct RegionTag>;
using SeatId = Id<struct SeatTag>;
using SideId = Id<struct SideTag>;
using StyleId = Id<struct StyleTag>;
using TheatreId = Id<struct TheatreTag>;
using TroopId = Id<struct TroopTag>;
using UpkeepId = Id<struct UpkeepTag>;
using WeaponId = Id<struct WeaponTag>;

// A number handed out in play, from 1 upwards and never reused.
template <class Tag>
struct Serial {
  int value = 0;

  [[nodiscard]] constexpr Serial next() const { return {value + 1}; }
  friend constexpr auto operator<=>(Serial, Serial) = default;
};

using BattleId = Serial<struct BattleTag>;
using ArticleId = Serial<struct ArticleTag>;
using ForceId = Serial<struct ForceTag>;  // Counted per outbreak, so a secret force consumes no public number.
using MotionId = Serial<struct MotionTag>;
using PieceId = Serial<struct PieceTag>;
using QuestionId = Serial<struct QuestionTag>;
using UnitId = Serial<struct UnitTag>;
using WindowId = Serial<struct WindowTag>;

}  // namespace despatch

template <class Tag>
struct std::hash<despatch::Id<Tag>> {
  std::size_t operator()(const despatch::Id<Tag>& id) const { return id.hash(); }
};
