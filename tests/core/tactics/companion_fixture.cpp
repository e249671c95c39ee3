#include "tests/core/tactics/companion_fixture.hpp"

#include <algorithm>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <map>
#include <string>

#include "core/tactics/companion/companion.hpp"
#include "protocol/codec/embedded.hpp"
#include "protocol/stored/scenario_file.hpp"

namespace despatch::test {
namespace {

Tactics plain_tactics() {
  const WeaponId rifle{"rifle"};
  Tactics tables{
      .styles = {{.id = StyleId{"regular"}, .drilled = true, .firearm = rifle, .firearms_percent = 100},
                 {.id = StyleId{"levy"}, .drilled = true, .firearm = rifle, .firearms_percent = 100, .melee = -1},
                 {.id = StyleId{"spears"}, .firearm = rifle},
                 {.id = StyleId{"commando"}, .firearm = rifle, .firearms_percent = 100}},
      .weapons = {{rifle, "rifles", {{{12}, 3, 2}, {{24}, 5, 1}}, 12},
                  {WeaponId{"cannon"}, "cannon", {{{48}, 4, 3}}, 12},
                  {WeaponId{"gatling"}, "Gatlings", {{{24}, 5, 5}}, 12}},
      .field_gun = WeaponId{"cannon"},
      .machine_gun = WeaponId{"gatling"},
      .gun_fires_as = {10},
      .gun_crew = {4},
      .native_unit = {20},
      .fire = {-1, -2, -3, -4, -5, 6},
      .random_factor = {-1, 0, 1, 2, 3, 4},
      .wounded_percent = 40,
      .reaction = {.stands_on = 5,
                   .falls_back_on = 2,
                   .percent_a_point = 25,
                   .beaten = -2,
                   .flanked = -3,
                   .leaderless = -1,
                   .in_square = 4,
                   .in_improvised_cover = 1,
                   .in_prepared_cover = 2},
      .army_morale = {.holds_on = 7, .percent_a_point = 10, .behind_walls = 1}};
  for (int factor = 0; factor <= 12; ++factor) tables.casualties.by_ten_figures.push_back({10 * factor});
  return tables;
}

std::optional<PieceId> subject_of(const CompanionEntry& entry) {
  return visit(
      [](const auto& each) -> std::optional<PieceId> {
        if constexpr (requires { each.piece; }) return each.piece;
        return {};
      },
      entry);
}

std::optional<PieceId> object_of(const CompanionEntry& entry) {
  return visit(
      [](const auto& each) -> std::optional<PieceId> {
        if constexpr (requires { each.target; }) return each.target;
        if constexpr (requires { each.against; }) return each.against;
        if constexpr (requires { each.from; }) return each.from;
        if constexpr (requires { each.to; }) return each.to;
        return {};
      },
      entry);
}

// An amendment's form has only the fields that its suggestion has.
bool has_the_fields(const entry::Amend& offered, const entry::Amend& wanted) {
  bool has_all = true;
  using Fields = boost::describe::describe_members<entry::Amend, boost::describe::mod_public>;
  boost::mp11::mp_for_each<boost::mp11::mp_rest<Fields>>(
      [&](auto field) { has_all = has_all && (!(wanted.*field.pointer) || offered.*field.pointer); });
  return has_all;
}

bool leads_to(const view::TableOffer& offer, const CompanionEntry& entry) {
  if (offer.suggestion.index() != entry.index()) return false;
  if (const auto* move = get_if<entry::Move>(&entry)) {
    return has(offer.paces, move->pace) &&
           std::ranges::all_of(move->drills, [&](Drill drill) { return has(offer.drills, drill); });
  }
  if (const auto* amend = get_if<entry::Amend>(&entry))
    return has_the_fields(get<entry::Amend>(offer.suggestion), *amend);
  if (const auto* muster = get_if<entry::Muster>(&entry)) return find_id(offer.peoples, muster->people) != nullptr;
  const std::optional<PieceId> object = object_of(entry);
  return object ? has(offer.others, *object) : offer.others.empty();
}

}  // namespace

const Scenario& plain_scenario() {
  static const Scenario scenario{
      .tactics = plain_tactics(),
      .sides = {{.id = SideId{"dervish"}, .adjective = "Dervish", .fights_as = StyleId{"spears"}},
                {.id = SideId{"boer"},
                 .adjective = "Boer",
                 .figures_per_gun = Figures{200},
                 .fights_as = StyleId{"commando"}}},
      .arms = {{ArmId{"infantry"}, "infantry", {20}}, {ArmId{"cavalry"}, "cavalry", {12}, {}, true}},
      .nationalities = {{.id = NationalityId{"british"},
                         .name = "British",
                         .figures_per_gun = Figures{100},
                         .machine_gun = true,
                         .fights_as = StyleId{"regular"}},
                        {.id = NationalityId{"egyptian"},
                         .name = "Egyptian",
                         .figures_per_gun = Figures{100},
                         .fights_as = StyleId{"levy"}}}};
  return scenario;
}

const Scenario& shipped_scenario(std::string_view file) {
  static std::map<std::string, Scenario> read;
  const std::string name{file};
  if (!read.contains(name)) read.emplace(name, std::get<Scenario>(scenario::load(embedded::scenarios().at(file))));
  return read.at(name);
}

doctest::String CompanionFixture::play(const CompanionEntry& entry, const std::vector<int>& dice) {
  const auto outcome = tactics::reckon(*scenario_, table_, entry, dice);
  if (const auto* refused = std::get_if<Refusal>(&outcome)) FAIL("Refused: ", refused->message);
  if (const auto* part = std::get_if<tactics::Unfinished>(&outcome)) FAIL("Another die is wanted: ", part->purpose);
  const auto& [headline, working, change, thrown] = std::get<tactics::Reckoned>(outcome);
  if (!offers(entry)) FAIL("Not on offer: ", headline);
  apply_entry(table_, {.number = table_.last_entry + 1, .turn = table_.scene.turn, .headline = headline}, change,
              thrown);
  std::string text = headline;
  for (const std::string& line : working) text += "\n" + line;
  return text.c_str();
}

doctest::String CompanionFixture::refusal(const CompanionEntry& entry) const {
  const auto outcome = tactics::reckon(*scenario_, table_, entry, std::vector<int>{});
  const auto* refused = std::get_if<Refusal>(&outcome);
  return refused == nullptr ? "It is accepted." : refused->message.c_str();
}

std::set<std::string> CompanionFixture::labels(const CompanionEntry& entry) const {
  const tactics::Roller twos = [](const std::string& /*label*/, int /*sides*/) { return 2; };
  return std::get<tactics::Reckoned>(tactics::reckon(*scenario_, table_, entry, twos)).thrown.labels;
}

void CompanionFixture::end_turns(int turns) {
  for (int turn = 0; turn < turns; ++turn) play(entry::EndTurn{});
}

PieceId CompanionFixture::add(const CompanionEntry& entry) {
  const PieceId first = table_.last_piece.next();
  play(entry);
  return first;
}

PieceId CompanionFixture::muster(Party party, const char* people, const char* arm, int figures) {
  return add(entry::Muster{party, PeopleId{people}, ArmId{arm}, {figures}});
}

PieceId CompanionFixture::british(const char* arm, int figures) {
  return muster(Party::imperial, "british", arm, figures);
}

PieceId CompanionFixture::dervishes(const char* arm, int figures) {
  return muster(Party::native, "dervish", arm, figures);
}

PieceId CompanionFixture::gun(Party party, GunKind kind) {
  const PieceId id = add(entry::MusterGuns{party, 1});
  play(entry::Amend{.piece = id, .gun = kind});
  return id;
}

PieceId CompanionFixture::horde(int figures) {
  const PieceId first = dervishes("infantry", figures);
  while (table_.pieces.back().id != first) play(entry::Join{table_.pieces.back().id, first});
  return first;
}

tactics::PieceFactory CompanionFixture::from_the_map() {
  table_.one_off = false;
  return {*scenario_, table_};
}

view::Companion CompanionFixture::shown() const { return view::companion_of(*scenario_, table_, {}, ""); }

view::PieceCard CompanionFixture::card(PieceId id) const {
  const view::Companion all = shown();
  return all.pieces.at(&(*this)[id] - table_.pieces.data());
}

bool CompanionFixture::offers(const CompanionEntry& entry) const {
  const auto menu = std::get<view::TableOffers>(view::offers_at(*scenario_, table_, subject_of(entry)));
  return std::ranges::any_of(menu.offers, [&](const view::TableOffer& offer) { return leads_to(offer, entry); });
}

}  // namespace despatch::test
