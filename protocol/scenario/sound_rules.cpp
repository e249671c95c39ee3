#include <algorithm>
#include <array>
#include <limits>
#include <set>

#include "core/model/campaign.hpp"
#include "core/model/lookup.hpp"
#include "core/rules/opening/opening_faults.hpp"
#include "protocol/codec/shapes.hpp"
#include "protocol/scenario/names.hpp"
#include "protocol/scenario/soundness.hpp"

namespace despatch::scenario {
namespace {

using rules::most_units_deployed;

class Auditor {
 public:
  Auditor(const Scenario& scenario, Findings& findings) : scenario_(&scenario), findings_(&findings) {}

  void audit() {
    const Scenario& s = *scenario_;
    const auto check_one = [this](const auto& item, const std::string& path) { this->check(item, path); };
    check(s.tables);
    each_of(s.areas, "areas", check_one);
    each_of(s.sides, "sides", check_one);
    each_of(s.posts, "posts", check_one);
    each_of(s.cards, "cards", check_one);
    require(s.areas.empty() || !std::ranges::all_of(s.areas, &Area::independent), "areas",
            "every area is independent, so the campaign would be lost at once");
    require(std::ranges::count(s.posts, Rank::premier, &Post::rank) == 1, "posts",
            "exactly one post must be the premier");
    require(std::ranges::count(s.posts, Rank::general, &Post::rank) > 0, "posts",
            "at least one post must be a general");
    require(!s.about || s.about->least_players <= s.about->most_players, "about.most_players",
            "this cannot be fewer than least_players");
    int units = 0;
    for (const Garrison& garrison : s.deployment) units += garrison.units;
    require(units <= most_units_deployed, "deployment",
            fmt::format("{} units at most may be deployed", most_units_deployed));
  }

 private:
  void require(bool holds, const std::string& path, std::string problem) {
    if (!holds) findings_->object_to(path, std::move(problem));
  }

  [[nodiscard]] bool is_ally(TroopId id) const {
    const Troop* const troop = find_id(scenario_->troops, id);
    const Nationality* const nationality =
        troop == nullptr ? nullptr : find_id(scenario_->nationalities, troop->nationality);
    return nationality != nullptr && nationality->ally;
  }

  void check(const Tables& tables) {
    if (!tables.politics.empty()) {
      require(tables.politics.back().level == war_level,
              fmt::format("tables.politics[{}].level", tables.politics.size() - 1),
              fmt::format("the last row must be war, level {}", war_level));
    }
    check(tables.native_success, "tables.native_success");
    check(tables.imperial_success, "tables.imperial_success");
  }

  void check(const SuccessChart& chart, const std::string& path) {
    const auto check_rising = [&](const std::vector<Band>& bands, const std::string& at) {
      for (std::size_t index = 1; index < bands.size(); ++index)
        require(bands[index].from > bands[index - 1].from, fmt::format("{}[{}].from", at, index),
                "each band must start above the one before");
    };
    check_rising(chart.force_defeated, path + ".force_defeated");
    check_rising(chart.casualties, path + ".casualties");
  }

  void check(const Area& area, const std::string& path) {
    const Area& first = *std::ranges::find(scenario_->areas, area.side, &Area::side);
    require(&first == &area, path + ".side",
            fmt::format("that side rises in \"{}\"; each area needs its own", first.id.text()));
    const Region* const region = region_at(*scenario_, area.capital);
    if (region == nullptr) return;
    require(region->area == area.id, path + ".capital", "the capital must lie in one of the area's own regions");
    require(by_id(scenario_->map.boxes, area.capital).city, path + ".capital", "the capital must be a box with a city");
  }

  void check_die_table(const auto& rows, const std::string& path) {
    require(rows.empty() || rows.size() == 6, path, fmt::format("expected 6 entries, but found {}", rows.size()));
  }

  void check(const Side& side, const std::string& path) {
    const std::string table = path + ".mobilisation";
    require(side.mobilisation.empty() != side.defectors.empty(), table,
            "a side needs either a mobilisation table or defectors, and not both");
    check_die_table(side.mobilisation, table);
    check_die_table(side.multiples, path + ".multiples");
    check_die_table(side.reinforcement, path + ".reinforcement");
    each_of(side.mobilisation, table, [&](const Strength& row, const std::string& at) {
      require(total(row) > Figures{}, at, "a row of the mobilisation table must raise somebody");
    });
    each_of(side.defectors, path + ".defectors", [&](NationalityId id, const std::string& at) {
      const Nationality* const nationality = find_id(scenario_->nationalities, id);
      require(nationality == nullptr || nationality->auxiliary, at, "only auxiliaries defect");
    });
  }

  void check(const Post& post, const std::string& path) {
    require(!post.id.text().starts_with("stand_in_"), path + ".id",
            "ids that begin with stand_in_ are kept for stand-ins");
    require(post.id.text() != organisers_chair.text(), path + ".id", "this id is kept for the campaign's organiser");
    require(post.id.text() != spectators_gallery.text() && post.id.text() != umpires_chair.text(), path + ".id",
            "this id is kept for those who watch");
    require(post.rank != Rank::general || post.theatre, path + ".theatre", "a general needs a theatre");
    if (post.rank != Rank::native) return;
    require(!post.sides.empty(), path + ".sides", "a native post needs a side to lead");
    require(!post.theatre, path + ".theatre", "a native post has no Imperial theatre");
    require(post.nationalities.empty(), path + ".nationalities", "a native post moves no Imperial troops");
  }

  // The campaign remembers one call, siege, duty and revenue for a card, and names a storm's or an epidemic's dice
  // alike however many there are.
  void check(const Card& card, const std::string& path) {
    require(!card.until || !card.when.empty(), path + ".until", "only a card that waits for a condition has this");
    require(!card.until || !card.on || *card.on <= *card.until, path + ".until",
            "this is before the card's first month");
    each_of(card.when, path + ".when", [&](const Condition& each, const std::string& at) {
      const auto* const after = std::get_if<condition::AfterCard>(&each);
      require(after == nullptr || after->card != card.id, at + ".card", "a card cannot wait for itself");
    });
    std::set<std::string> seen;
    each_of(card.effects, path + ".effects", [&](const Effect& each, const std::string& at) {
      std::visit(
          [&](const auto& terms) {
            std::string what = codec::kind_of(each) + " effect";
            if constexpr (requires { terms.area; }) what += fmt::format(" for \"{}\"", terms.area.text());
            if constexpr (requires { terms.troop; }) what += fmt::format(" for \"{}\"", terms.troop.text());
            if constexpr (requires { terms.at; }) what += fmt::format(" at \"{}\"", terms.at.text());
            require(seen.insert(what).second, at, "a card may have only one " + what);
            this->check_terms(terms, at);
          },
          each);
    });
  }

  void check_terms(const auto& /*terms*/, const std::string& /*path*/) {}

  void check_terms(const effect::RollsAtLeast& floor, const std::string& path) {
    const auto rows = std::ssize(scenario_->tables.politics);
    require(floor.total <= rows || rows == 0, path + ".total", fmt::format("the politics table ends at {}", rows));
  }

  void check_terms(const effect::SendFleet& order, const std::string& path) {
    check_port(*scenario_, order.to, path + ".to", *findings_);
  }

  void check_terms(const effect::RaiseUnits& order, const std::string& path) {
    require(!is_ally(order.troop), path + ".troop", "allies cannot be raised");
  }

  void check_terms(const effect::Reinforce& gift, const std::string& path) {
    require(total(gift.men) > Figures{} || gift.guns, path, "give the side some men or guns");
  }

  void check_terms(const effect::LandUnits& landing, const std::string& path) {
    require(!is_ally(landing.troop), path + ".troop", "allies join only an expedition");
    require(std::ssize(landing.names) <= landing.units, path + ".names", "there are more names than units");
    const Box* const box = find_id(scenario_->map.boxes, landing.at);
    require(
        find_id(scenario_->vessels, landing.troop) == nullptr || box == nullptr || box->port || !box->rivers.empty(),
        path + ".at", "a gunboat needs a port or a river");
  }

  void check_terms(const effect::Expedition& expedition, const std::string& path) {
    require(!expedition.allies || is_ally(*expedition.allies), path + ".allies",
            "these must be troops whose nationality is an ally");
    const Region* const region = region_at(*scenario_, expedition.port);
    if (region == nullptr) return;
    require(region->area.has_value(), path + ".port", "the port must lie in an area, whose side will garrison it");
    const Area* const area = region->area ? find_id(scenario_->areas, *region->area) : nullptr;
    const Side* const side = area == nullptr ? nullptr : find_id(scenario_->sides, area->side);
    require(side == nullptr || !side->mobilisation.empty(), path + ".port",
            "the side of that area has no mobilisation table from which to garrison it");
  }

  const Scenario* scenario_;
  Findings* findings_;
};

}  // namespace

void check_rules(const Scenario& scenario, Findings& findings) { Auditor{scenario, findings}.audit(); }

void check_opening(const Scenario& scenario, Findings& findings) {
  // A `World` needs these whole, and a dummy in the others would be blamed on the opening.
  const bool can_be_judged = std::ranges::none_of(
      std::array{"map", "areas", "sides", "troops", "vessels", "arms", "start", "prices", "opening.month"},
      [&](const char* part) { return findings.has_dummy_in(part); });
  if (!scenario.opening || !can_be_judged || std::ssize(scenario.areas) > std::numeric_limits<AreaSet>::digits) return;
  const std::string dummy = fmt::format("\"{}\"", dummy_id);
  for (auto& [path, problem] : rules::faults_in(World{scenario, {}}, *scenario.opening)) {
    if (problem.find(dummy) == std::string::npos) findings.object_to("opening." + path, std::move(problem));
  }
}

}  // namespace despatch::scenario
