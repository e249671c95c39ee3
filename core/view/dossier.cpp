#include "core/view/dossier.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/opening/native_muster.hpp"
#include "core/rules/politics/cards.hpp"
#include "core/text/words.hpp"

namespace despatch::view {
namespace {

Range range_of_rows(const std::vector<Strength>& table) {
  const auto [weakest, strongest] = std::ranges::minmax(table, {}, [](const Strength& row) { return total(row); });
  return {total(weakest), total(strongest)};
}

}  // namespace

void DossierBuilder::see(const Campaign& before, const Event& event) {
  const AreaId area = dossier_.area;
  if (const auto* set = get_if<event::PositionSet>(&event)) open_with(before.world(), set->opening);
  if (const auto* began = get_if<event::OutbreakBegan>(&event); began != nullptr && began->area == area) {
    dossier_.range = Range{};
    dossier_.deductions.clear();
    ever_beaten_ = false;
  }
  if (const auto* ended = get_if<event::OutbreakEnded>(&event); ended != nullptr && ended->area == area)
    dossier_.range.reset();
  if (const auto* asked = get_if<event::QuestionAsked>(&event); asked != nullptr && asked->enquiry.area == area)
    dossier_.enquiries.emplace_back(asked->enquiry).author = before.author(asked->enquiry.asked_by);
  if (const auto* refunded = get_if<event::QuestionRefunded>(&event)) {
    if (Enquiry* const enquiry = find_id(dossier_.enquiries, refunded->question)) enquiry->refunded = true;
  }
  if (const auto* sighted = get_if<event::Sighted>(&event); sighted != nullptr && sighted->area == area)
    dossier_.sightings.push_back(sighted->sighting);
  if (dossier_.range) see_in_arms(before, event);
}

Dossier DossierBuilder::take_settled(const Campaign& campaign) {
  std::vector<Enquiry>& asked = dossier_.enquiries;
  const auto owed = std::ranges::find_if(
      asked, [&](const Enquiry& each) { return !each.answer && find_id(campaign.enquiries, each.id) != nullptr; });
  Dossier settled{
      .area = dossier_.area, .enquiries = {asked.begin(), owed}, .sightings = std::exchange(dossier_.sightings, {})};
  asked.erase(asked.begin(), owed);
  return settled;
}

void DossierBuilder::open_with(const World& world, const Opening& opening) {
  const AreaId area = dossier_.area;
  if (!opening.areas.contains(area) || !opening.areas.at(area).in_arms()) return;
  Figures given;
  for (const OpeningForce& force : opening.areas.at(area).forces.value_or(std::vector<OpeningForce>{}))
    given += total(force.strength);
  const Range range{given,
                    rules::has_unknown_forces(opening, area) ? rules::most_natives(world, opening, area) : given};
  dossier_.range = range;
  if (range.most > Figures{})
    dossier_.deductions.push_back({opening.month.value(), "They are in arms as the campaign opens.", range});
}

void DossierBuilder::see_in_arms(const Campaign& before, const Event& event) {
  const AreaId area = dossier_.area;
  if (const auto* levy = get_if<event::LevyRaised>(&event); levy != nullptr && levy->area == area) {
    // Whether a side left its opening forces to the dice is its own secret.
    if (levy->dice.size() == 1 || before.outbreak(area).began == before.month) allow_for_levy(before);
  }
  if (const auto* given = get_if<event::MenGiven>(&event); given != nullptr && given->area == area) {
    const Figures men = total(given->men);
    deduce(before, fmt::format("A card gives them {}.", words::counted(men.value, "figure")),
           {dossier_.range.value().least + men, dossier_.range.value().most + men});
  }
  if (const auto* revolt = get_if<event::Defected>(&event); revolt != nullptr && revolt->area == area) {
    Figures figures;
    for (const auto& [troop, defected] : revolt->troops) figures += defected;
    deduce(before, fmt::format("{} defect.", words::counted(figures.value, "figure")), {figures, figures});
  }
  if (const auto* answered = get_if<event::QuestionAnswered>(&event)) {
    if (Enquiry* const enquiry = find_id(dossier_.enquiries, answered->question)) {
      enquiry->answer = answered->answer;
      hear_answer(before, *enquiry);
    }
  }
  if (const auto* battle = get_if<event::BattleBegan>(&event)) count_engaged(before, battle->engagement);
  if (const auto* decided = get_if<event::BattleDecided>(&event))
    count_fallen(before, by_id(before.battles, decided->battle).engagement, decided->result);
  if (const auto* drawn = get_if<event::CardDrawn>(&event)) allow_for_sickness(before, drawn->card);
  const auto* const opened = get_if<event::WindowOpened>(&event);
  if (holds_alternative<event::AccountsClosed>(event) || (opened != nullptr && opened->window == Window::emergency))
    allow_for_attrition(before);
}

void DossierBuilder::allow_for_levy(const Campaign& before) {
  const Side& side = before.world().side_of(dossier_.area);
  const bool mobilises = before.outbreak(dossier_.area).began == before.month;
  Range levy = range_of_rows(mobilises ? side.mobilisation : side.reinforcement);
  if (mobilises) {
    const auto [lowest, highest] = range_of_multiples(side);
    levy = {levy.least * lowest, levy.most * highest};
  }
  const auto [least, most] = dossier_.range.value();
  const auto grown = [&](Figures army, Figures added) {
    return std::max(army, std::min(army + added, side.most_figures.value_or(army + added)));
  };
  deduce(before,
         fmt::format("{} {} to {} figures (§7).", mobilises ? "They mobilise" : "They are reinforced by",
                     levy.least.value, levy.most.value),
         {grown(least, levy.least), grown(most, levy.most)});
}

// The first forces count from the month before the outbreak.
void DossierBuilder::allow_for_attrition(const Campaign& before) {
  if (std::exchange(last_attrition_, before.month) == before.month) return;
  const int idle = before.month - before.outbreak(dossier_.area).began + 1;
  if (!ever_beaten_ && idle < before.rule_tables().attrition_after_months) return;
  const int percent = std::ranges::max(before.rule_tables().attrition_percent);
  allow_for_loss(before, percent, fmt::format("Attrition may take up to {}%, rounded force by force (§12).", percent));
}

void DossierBuilder::allow_for_sickness(const Campaign& before, CardId card) {
  const World& world = before.world();
  for (const auto& sickness : rules::effects_of<effect::HorseSickness>(world, card)) {
    const auto is_stricken = [&](BoxId box) { return world.lies_in(box, sickness.area); };
    if (std::ranges::any_of(world.range_of(dossier_.area), is_stricken)) {
      allow_for_loss(before, sickness.percent,
                     fmt::format("Horse sickness may take {}% of their horsemen (§5).", sickness.percent));
    }
  }
}

// Each arm of each force may lose half a figure more by rounding.
void DossierBuilder::allow_for_loss(const Campaign& before, int percent, std::string text) {
  const auto [least, most] = dossier_.range.value();
  const int forces = 1 + (least.value / before.rule_tables().smallest_force.value);
  const Figures rounding{(forces * static_cast<int>(before.scenario().arms.size()) + 1) / 2};
  const Figures left = std::max(Figures{}, least - percent_of(least, percent) - rounding);
  deduce(before, std::move(text), {left, most});
}

void DossierBuilder::hear_answer(const Campaign& before, const Enquiry& enquiry) {
  const auto* const more = std::get_if<question::MoreThan>(&enquiry.question);
  if (more == nullptr) return;
  auto [least, most] = dossier_.range.value();
  const bool yes = enquiry.answer.value();
  if (yes) least = std::max(least, more->figures + Figures{1});
  if (!yes && !more->box) most = std::min(most, more->figures);
  deduce(before, fmt::format("{} {}", enquiry.wording, yes ? "Yes." : "No."), {least, most});
}

// A month's battles all begin before any is decided, and no force is in two.
void DossierBuilder::count_engaged(const Campaign& before, const Engagement& engagement) {
  const auto is_theirs = [&](const Engagement& each) { return each.area == dossier_.area && !each.expedition; };
  if (!is_theirs(engagement)) return;
  Figures seen = total(engagement.natives);
  for (const Battle& other : before.battles) {
    if (is_theirs(other.engagement) && !other.result) seen += total(other.engagement.natives);
  }
  const auto [least, most] = dossier_.range.value();
  deduce(before,
         fmt::format("{} give battle at {}.", words::counted(total(engagement.natives).value, "figure"),
                     before.world().place_name(engagement.box)),
         {std::max(least, seen), most});
}

void DossierBuilder::count_fallen(const Campaign& before, const Engagement& engagement, const BattleResult& result) {
  if (engagement.area != dossier_.area || engagement.expedition) return;
  ever_beaten_ = ever_beaten_ || result.victor == Victor::imperial;
  const Figures lost = total(rules::natives_lost_for_good(engagement, result));
  const auto [least, most] = dossier_.range.value();
  deduce(before,
         fmt::format("They lose {} for good at {}.", words::counted(lost.value, "figure"),
                     before.world().place_name(engagement.box)),
         {std::max(Figures{}, least - lost), most - lost});
}

void DossierBuilder::deduce(const Campaign& before, std::string text, Range range) {
  const Range was = std::exchange(dossier_.range.value(), range);
  if (was.least != range.least || was.most != range.most)
    dossier_.deductions.push_back({before.month, std::move(text), range});
}

}  // namespace despatch::view
