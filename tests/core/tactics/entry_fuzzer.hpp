#pragma once

#include <array>
#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <cstddef>
#include <iterator>
#include <random>
#include <type_traits>

#include "core/model/companion_entries.hpp"

namespace despatch::test {

// Edits an entry's fields at random: mostly as a player might, and sometimes to the limits of what the codec reads.
class EntryFuzzer {
 public:
  explicit EntryFuzzer(unsigned seed) : random_(seed) {}

  int below(std::size_t bound) { return static_cast<int>(random_() % bound); }
  bool one_in(std::size_t chances) { return below(chances) == 0; }
  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(std::size(items))];
  }

  void edit(CompanionEntry& entry) {
    entry = visit(
        [&]<class Entry>(Entry each) -> CompanionEntry {
          boost::mp11::mp_for_each<boost::describe::describe_members<Entry, boost::describe::mod_public>>(
              [&](auto field) {
                if (one_in(4)) change(each.*field.pointer);
              });
          return each;
        },
        entry);
  }

 private:
  void change(bool& flag) { flag = !flag; }
  void change(int& number) {
    constexpr std::array absurd{-10'000'000, -1, 2001, 10'000'000};
    number = one_in(8) ? pick(absurd) : below(one_in(2) ? 5 : 30);
  }
  void change(std::string& text) {
    text = pick(std::array<std::string, 5>{"", "{}", "Two\nlines", std::string(61, 'x'), "The Buffs"});
  }
  void change(PieceId& id) {
    if (one_in(3)) change(id.value);
  }
  template <class Tag>
  void change(Quantity<Tag, int>& quantity) {
    change(quantity.value);
  }
  void change(TapeInches& length) {
    int tenths = 0;
    change(tenths);
    length.value = one_in(20) ? 1e300 : tenths / 2.0;
  }
  template <class Tag>
  void change(Id<Tag>& id) {
    id = Id<Tag>{pick(std::array{"british", "boer", "cavalry", "horse", "nobody"})};
  }
  template <class Word>
    requires std::is_enum_v<Word>
  void change(Word& word) {
    word = static_cast<Word>(below(boost::mp11::mp_size<boost::describe::describe_enumerators<Word>>::value));
  }
  template <class Value>
  void change(std::optional<Value>& value) {
    if (one_in(4)) return value.reset();
    change(value ? *value : value.emplace());
  }
  void change(std::vector<Drill>& drills) {
    drills.resize(below(3));
    for (Drill& drill : drills) change(drill);
  }

  std::mt19937 random_;
};

}  // namespace despatch::test
