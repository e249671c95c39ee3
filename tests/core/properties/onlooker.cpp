#include "tests/core/properties/onlooker.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <utility>

#include "core/rules/engine/decide.hpp"
#include "core/view/log/matters.hpp"
#include "core/view/viewing.hpp"
#include "protocol/frames/messages.hpp"
#include "protocol/names/names.hpp"
#include "protocol/stored/events.hpp"
#include "server/games/history_index.hpp"
#include "server/gazette/site.hpp"

namespace despatch::test {
namespace {

std::string garrisons(const Campaign& campaign) {
  std::set<std::string> held;
  for (const AreaId area : campaign.areas_in_arms()) {
    for (const Force& force : campaign.outbreak(area).army.forces) {
      if (force.inside) held.insert(fmt::format("{} in {}", area.text(), force.box.text()));
    }
  }
  return fmt::format("{}", fmt::join(held, ","));
}

std::string reply(const Objection& objection) {
  return objection ? protocol::refused(*objection).code + objection->message : "accepted";
}

}  // namespace

void Onlooker::note_disclosure(const Event& event) {
  if (const auto* began = get_if<event::BattleBegan>(&event)) {
    disclosures.push_back(protocol::write_event(event::BattleBegan{began->id, began->engagement, {}}));
  }
  if (holds_alternative<event::Sighted>(event) || holds_alternative<event::QuestionAnswered>(event)) {
    disclosures.push_back(protocol::write_event(event));
  }
  // The survivors of a revolt that subsides come back to the colours, where anyone can count them.
  if (const auto* ended = get_if<event::OutbreakEnded>(&event); ended && !ended->victor) {
    const Outbreak& revolt = campaign.outbreak(ended->area);
    for (const auto& [troop, defected] : revolt.defected) {
      Figures left;
      for (const Force& force : revolt.army.forces)
        left += figures_of(force.strength, campaign.world().troop(troop).arm);
      disclosures.push_back(std::to_string(std::min(left, defected).value));
    }
  }
}

void Onlooker::plant_leak(view::Field& known) const {
  const OnlineBattle& battle = by_id(campaign.battles, known.battle).online.value();
  if (leak_ == Leak::hidden_body_on_the_field)
    known.sight.markers.push_back({.at = battle.now.state.imperial.bodies.at(0).at});
  if (leak_ == Leak::enemys_orders_on_the_field) known.my_orders = battle.imperial.orders;
}

protocol::Sections Onlooker::look() const {
  view::View view = view::view_of(campaign, viewer_, *dice_);
  for (view::Politics& politics : view.politics) {
    if (!politics.rising) continue;
    const Army& army = campaign.outbreak(politics.area).army;
    if (leak_ == Leak::strength_in_a_sighting && !army.forces.empty()) {
      politics.rising->sightings.push_back({campaign.scenario().home, campaign.month, true, army.forces[0].strength});
    }
    if (leak_ == Leak::names_in_a_sighting && !army.forces.empty())
      politics.rising->sightings.push_back({.box = campaign.scenario().home, .banners = {{army.forces[0].banner()}}});
    if (leak_ == Leak::forces_use_up_window_ids) view.calendar.window_id.value += army.last_force.value;
  }
  for (view::Field& known : view.fields) plant_leak(known);
  return protocol::write_sections(view);
}

std::string Onlooker::notices(view::AlertCollector collector) const {
  std::optional<view::Alert> awaited = collector.who_is_awaited(campaign);
  std::vector<view::Alert> alerts = std::move(collector).alerts(campaign);
  if (awaited) alerts.push_back(*std::move(awaited));
  std::string told;
  for (const view::Alert& alert : alerts) {
    const bool is_his = has(alert.seats, viewer_);
    if (is_his || alert.for_the_club)
      told +=
          fmt::format("{} {} {} {} {}\n", is_his, alert.headline, alert.text, alert.place, alert.matter.value_or(""));
  }
  return told;
}

// His badge, which pushes are withdrawn, and whom the club's channel names all follow from these.
std::string Onlooker::matters() const {
  view::Matters own = view::matters_of(campaign, viewer_);
  if (leak_ == Leak::badge_counts_hidden_forces) {
    for (const AreaId area : campaign.areas_in_arms()) own.waiting += campaign.outbreak(area).army.last_force.value;
  }
  std::string text =
      fmt::format("{} {}; {};", own.waiting, fmt::join(own.open, " "), fmt::join(view::public_matters(campaign), " "));
  for (const SeatId seat : view::those_publicly_awaited(campaign)) text.append(" ").append(seat.text());
  return text;
}

void Onlooker::apply(const std::vector<Event>& events) {
  std::string update;
  view::AlertCollector collector{campaign, names::key};
  for (const Event& event : events) {
    if (const auto notice = view::narrate(campaign, event)) {
      const bool heard = !notice->audience || has(*notice->audience, viewer_);
      if (heard || leak_ == Leak::hidden_entries_are_numbered) ++entries_;
      if (heard) update += fmt::format("{}:{}\n", entries_, protocol::write_entry(notice->entry));
    }
    note_disclosure(event);
    collector.see(campaign, event);
    evolve(campaign, event);
    history_.push_back(event);
  }
  if (std::string held = garrisons(campaign); held != last_garrisons_)
    disclosures.push_back(last_garrisons_ = std::move(held));
  for (auto& [name, value] : look()) {
    if (sections_[name] != value) update += fmt::format("{}:{}\n", name, sections_[name] = std::move(value));
  }
  update += notices(std::move(collector));
  if (std::string open = matters(); open != last_matters_) update += last_matters_ = std::move(open);
  if (!update.empty()) frames.push_back(std::move(update));
}

bool Onlooker::send(SeatId seat, const Command& command) {
  const rules::Decision decision = rules::decide(campaign, seat, command, *dice_);
  const auto* const refusal = std::get_if<Refusal>(&decision);
  if (refusal == nullptr) apply(std::get<std::vector<Event>>(decision));
  if (seat == viewer_) frames.push_back(reply(refusal == nullptr ? Objection{} : *refusal));
  return refusal == nullptr;
}

// Anybody may read the public site, so it is among what every seat receives.
void Onlooker::read_the_gazette() {
  games::HistoryIndex index{campaign.shared_world};
  REQUIRE(index.read(history_));
  const gazette::Site site{{}, index.first_month(), index.closed_months()};
  if (site.closed_months == 0) return;
  const Month month = site.first_month + (site.closed_months - 1);
  frames.push_back(std::get<std::string>(index.answer(viewer_, query::Gazette{month})));
  gazette::Issue issue = index.published_issue(month);
  if (leak_ == Leak::armies_in_the_gazette) {
    for (const AreaId area : campaign.areas_in_arms()) {
      for (const Force& force : campaign.outbreak(area).army.forces)
        issue.articles.push_back({.text = std::to_string(total(force.strength).value)});
    }
  }
  frames.push_back(gazette::page_of(site, issue));
  frames.push_back(gazette::feed_of(site, {{issue, ""}}, ""));
  frames.push_back(gazette::position_of(issue));
}

void Onlooker::pry() {
  const WindowId window = campaign.club.window;
  const auto recall = [&](const view::Query& query) {
    games::HistoryIndex index{campaign.shared_world};
    REQUIRE(index.read(history_));
    return index.answer(viewer_, query);
  };
  const auto ask = [&](const view::Query& query) {
    const auto answer = view::needs_history(campaign, query)
                            ? recall(query)
                            : protocol::write_answer(view::answer(campaign, viewer_, query));
    const auto* const refused = std::get_if<protocol::Refused>(&answer);
    frames.push_back(refused == nullptr ? std::get<std::string>(answer) : refused->code + refused->message);
  };
  const auto attempt = [&](const Command& command) {
    frames.push_back(reply(rules::objection_to(campaign, viewer_, command)));
  };
  ask(query::Outlook{});
  ask(query::Forecast{});
  for (const Motion& motion : campaign.motions) ask(query::PreviewMotion{motion.id});
  if (std::exchange(last_gazette_, campaign.month) != campaign.month) read_the_gazette();
  if (std::exchange(last_recalled_, window) != window) {
    ask(query::PastMonth{campaign.month + -(window.value % 2)});
    ask(query::Chronicle{});
    for (const AreaId area : campaign.areas_in_arms()) ask(query::Dossier{area});
  }
  for (const Battle& battle : campaign.battles) {
    const auto style = static_cast<RosterStyle>((window.value + battle.id.value) % 3);
    for (const Party party : {Party::imperial, Party::native}) ask(query::Briefing{battle.id, party, style});
    ask(query::BattleReplay{battle.id});
    for (int target = 1; battle.online && target <= 2 * field::most_bodies; ++target) {
      const field::BodyId own = field::first_body_of(other(field::owner_of({target})));
      const field::Orders charge{
          .bodies = {{.body = own, .task = field::Task::charge, .target = field::BodyId{target}}}};
      ask(query::BattleRoute{battle.id, charge});
      attempt(command::BattleOrders{battle.id, battle.online->round(), charge});
    }
  }
  for (const AreaId area : campaign.areas_in_arms()) {
    const std::vector<BoxId>& boxes = campaign.world().boxes_of(area);
    const BoxId box = boxes[window.value % boxes.size()];
    const ForceId force{1 + (window.value % 2)};
    ask(query::ForceReach{area, force});
    ask(query::Preview{{measure::Spy{area, {question::AnyoneIn{{box}}}}, measure::BuildFort{box}}, true});
    attempt(command::NativeOrders{window, area, {order::March{force, box}}, 0});
    attempt(command::Attack{window, area, {box}});
    attempt(command::OrderSearch{window, area, {box}});
    attempt(command::Correct{correction::AddUnit{campaign.scenario().troops.front().id, box}, "A slip."});
    attempt(command::NameForce{area, force, "Black Flag 1", "Osman 1"});
    attempt(command::NameGeneral{"Osman 1"});
    attempt(command::Done{window, area});
    if (leak_ == Leak::refusal_knows_of_orders) frames.back() += std::to_string(campaign.outbreak(area).sheet.revision);
    for (const Unit& unit : campaign.units) {
      if (!campaign.world().lies_in(unit.position.box, area)) continue;
      ask(query::PreviewOrder{area, {{unit.id}, box}});
      ask(query::Preview{{measure::March{{unit.id}, box}}});
    }
  }
}

}  // namespace despatch::test
