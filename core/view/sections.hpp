#pragma once

#include <cstdint>
#include <initializer_list>

#include "core/model/fields.hpp"

namespace despatch::view {

// The fields of a View.
enum class Section : std::uint8_t {
  me,
  organiser,
  settings,
  seed,
  calendar,
  members,
  ballot,
  politics,
  empire,
  motions,
  spies,
  battles,
  tables,
  fields,
  accounts,
  cards,
  scoring,
  sides,
  commands,
  outcome,
  clock,
  talk,
  standing_orders,
  affairs,
  umpire,
  set_up,
  actions
};
DESPATCH_WORDS(Section, me, organiser, settings, seed, calendar, members, ballot, politics, empire, motions, spies,
               battles, tables, fields, accounts, cards, scoring, sides, commands, outcome, clock, talk,
               standing_orders, affairs, umpire, set_up, actions)

class SectionSet {
 public:
  constexpr SectionSet() = default;
  constexpr SectionSet(std::initializer_list<Section> sections) {
    for (const Section section : sections) bits_ |= std::uint64_t{1} << static_cast<unsigned>(section);
  }

  [[nodiscard]] constexpr bool has(Section section) const { return (bits_ & SectionSet{section}.bits_) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  friend constexpr SectionSet operator|(SectionSet a, SectionSet b) { return of(a.bits_ | b.bits_); }
  friend constexpr SectionSet operator&(SectionSet a, SectionSet b) { return of(a.bits_ & b.bits_); }
  friend constexpr SectionSet operator-(SectionSet a, SectionSet b) { return of(a.bits_ & ~b.bits_); }

 private:
  static constexpr SectionSet of(std::uint64_t bits) {
    SectionSet set;
    set.bits_ = bits;
    return set;
  }

  std::uint64_t bits_ = 0;
};

// The same for every viewer, and built without knowing who he is. A section that is in neither set does not compile.
inline constexpr SectionSet public_sections{Section::organiser, Section::settings, Section::seed,    Section::calendar,
                                            Section::members,   Section::politics, Section::empire,  Section::motions,
                                            Section::spies,     Section::accounts, Section::outcome, Section::clock,
                                            Section::affairs,   Section::cards};
// Built for one viewer, and so the only ones that may hold a secret.
inline constexpr SectionSet own_sections{
    Section::me,     Section::ballot,   Section::battles, Section::tables,          Section::fields,
    Section::sides,  Section::commands, Section::talk,    Section::standing_orders, Section::umpire,
    Section::set_up, Section::actions,  Section::scoring};
inline constexpr SectionSet all_sections = public_sections | own_sections;

}  // namespace despatch::view
