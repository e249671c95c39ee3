#include "tools/cases/scripted_campaign.hpp"

#include <fmt/core.h>

#include <boost/describe/enum_to_string.hpp>
#include <stdexcept>

#include <algorithm>
#include <utility>
#include "core/rules/battles/contact.hpp"
#include "core/rules/engine/decide.hpp"
#include "core/rules/engine/founding.hpp"
#include "core/rules/engine/sequence.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/parliament/posts.hpp"
#include "core/rules/politics/outbreaks.hpp"
#include "core/runtime/alarms.hpp"
#include "protocol/names/names.hpp"
#include "server/games/time_zones.hpp"

namespace despatch::cases {
namespace {

std::string moment(const Campaign& campaign) {
  return fmt::format("{} {}", campaign.month.text(), boost::describe::enum_to_string(campaign.window(), ""));
}

Province& province_of(Campaign& campaign, AreaId area) {
  if (!campaign.provinces.contains(area))
    throw std::runtime_error(fmt::format("There is no area \"{}\".", area.text()));
  return campaign.provinces.at(area);
}

void set_level(Campaign& campaign, AreaId area, int level, Month began) {
  if (level < 0 || level > war_level) throw std::runtime_error("A political level is from 0 to 4 (§6.1).");
  Province& province = province_of(campaign, area);
  province.level = level;
  for (const PoliticalRow& row : campaign.rule_tables().politics) {
    if (row.level == level) province.attacks = row.attacks;
  }
  if (level >= uprising_level) province.outbreak = Outbreak{.began = began};
}

}  // namespace

ScriptedCampaign::ScriptedCampaign(const Setup& setup, Script script, const std::function<void(Campaign&)>& adjust)
    : dice_(std::move(script)) {
  if (const auto objection = rules::check_settings(setup.settings)) throw std::runtime_error(objection->message);
  Scenario scenario = setup.scenario;
  scenario.deployment = setup.deployment.value_or(scenario.deployment);
  campaign_.shared_world = std::make_shared<const World>(std::move(scenario), setup.settings);
  lay_out(setup);
  if (adjust) adjust(campaign_);
  turn_page();
  open(setup);
  if (!setup.clock) return;
  real_time_ = rules::RealTime{*setup.clock, &games::time_zones()};
  commit([](const runtime::EventObserver&) {});
}

// Seats named for their posts, without an election.
void ScriptedCampaign::appoint(std::vector<Event> founding) {
  if (campaign_.settings().members) throw std::runtime_error("A club of another size must open in its election.");
  std::vector<SeatId> seats;
  std::map<SeatId, PostId> posts;
  for (const Post& post : campaign_.scenario().posts) posts[seats.emplace_back(post.id.text())] = post.id;
  for (Event& event : founding) {
    if (const auto* founded = get_if<event::Founded>(&event))
      event = event::Founded{founded->month, seats, founded->independent, founded->fleet};
    if (!holds_alternative<event::WindowOpened>(event)) apply(event);
  }
  rules::Turn turn{campaign_, dice_};
  rules::take_posts(turn, posts);
  for (const Event& event : std::move(turn).events()) apply(event);
}

void ScriptedCampaign::seat_everybody(const Setup& setup) {
  if (const auto seat = setup.organiser) {
    if (seat != organisers_chair && campaign_.find_member(*seat) == nullptr)
      throw std::runtime_error(fmt::format("There is no seat \"{}\".", seat->text()));
    apply(event::OrganiserNamed{*seat});
    for (const SeatId each : rules::all_seats(campaign_)) {
      if (campaign_.is_empty(each)) apply(event::Seated{each, campaign_.name(each)});
    }
  }
  for (const auto& [seat, name] : setup.names) apply(event::Seated{campaign_.member(seat).seat, name});
  for (const SeatId seat : setup.bots)
    apply(event::Seated{campaign_.member(seat).seat, std::string{seat.text()}, true});
  if (setup.umpire) apply(event::Seated{umpires_chair, campaign_.club.umpire.emplace("Umpire")});
}

void ScriptedCampaign::lay_out(const Setup& setup) {
  std::vector<Event> founding =
      (setup.window == Window::set_up ? rules::found_for_set_up : rules::found)(campaign_, dice_);
  if (setup.window && is_before_posts(*setup.window)) {
    for (const Event& event : founding) apply(event);
  } else {
    appoint(std::move(founding));
  }
  seat_everybody(setup);
  const Month last_month = setup.month + -1;
  campaign_.month = setup.window ? setup.month : last_month;
  campaign_.treasury.budget = campaign_.treasury.balance = campaign_.rule_tables().budget.at(0);
  for (const UnitId unit : setup.ordered_out) by_id(campaign_.units, unit).ordered_out = true;
  for (const auto& [area, level] : setup.levels) set_level(campaign_, area, level, last_month);
  for (const auto& [area, army] : setup.armies) {
    auto& outbreak = province_of(campaign_, area).outbreak;
    if (!outbreak) throw std::runtime_error(fmt::format("Forces in {} need a level of 3 or 4.", area.text()));
    outbreak->army = army;
    for (Force& force : outbreak->army.forces) force.last_active = last_month;
  }
}

void ScriptedCampaign::open(const Setup& setup) {
  rules::Turn turn{campaign_, dice_};
  rules::watch_ground(turn);
  const std::vector<AreaId> in_arms = campaign_.areas_in_arms();
  if (!setup.window) {
    rules::begin_month(turn, setup.month);
  } else if (setup.window == Window::native_orders) {
    rules::open_window(turn, Window::native_orders, {in_arms.begin(), in_arms.end()});
  } else if (setup.window == Window::sitting) {
    rules::open_window(turn, Window::sitting);
  } else if (setup.window == Window::contact) {
    rules::open_window(turn, Window::contact, rules::sides_that_might_attack(campaign_));
  } else if (!is_before_posts(*setup.window)) {
    throw std::runtime_error("A position opens in set_up, election, native_orders, sitting or contact.");
  }
  for (const Event& event : std::move(turn).events()) apply(event);
}

void ScriptedCampaign::apply(const Event& event) {
  note(event);
  evolve(campaign_, event);
}

void ScriptedCampaign::note(const Event& event) {
  if (auto notice = view::narrate(campaign_, event)) notices_.push_back(std::move(*notice));
  if (const auto* roll = get_if<event::Rolled>(&event)) {
    rolled_.insert(roll->label);
    if (!spent_.insert(roll->label).second)
      throw std::runtime_error(fmt::format("Two rolls have the label \"{}\", so they cannot differ.", roll->label));
  }
  // An entry that is made again meets the same dice.
  if (holds_alternative<event::CompanionEntryTakenBack>(event))
    std::erase_if(spent_, [](const std::string& label) { return label.find("/table/") != std::string::npos; });
  events_.push_back(event);
}

void ScriptedCampaign::commit(const std::function<void(const runtime::EventObserver&)>& work) {
  view::AlertCollector collector{campaign_, names::key};
  const runtime::EventObserver observer = [&](const Campaign& before, const Event& event) {
    note(event);
    collector.see(before, event);
  };
  work(observer);
  if (!real_time_) return;
  runtime::settle(campaign_, dice_, *real_time_, observer);
  for (view::Alert& alert : std::move(collector).alerts(campaign_)) alerts_.push_back(std::move(alert));
}

Instant ScriptedCampaign::now() const {
  if (!real_time_) throw std::runtime_error("Time passes only in a position that has a clock.");
  return real_time_->now;
}

void ScriptedCampaign::wait_until(Instant time) {
  if (time < now()) throw std::runtime_error("That time is past.");
  for (auto due = runtime::next_alarm(campaign_); due && *due <= time; due = runtime::next_alarm(campaign_)) {
    if (campaign_.club.rewind_due) throw std::runtime_error("A case has no history to rewind to.");
    real_time_->now = std::max(now(), *due);
    const std::size_t before = events_.size();
    commit([&](const runtime::EventObserver& observer) { runtime::run_due(campaign_, dice_, *real_time_, observer); });
    if (events_.size() == before) throw std::runtime_error("An alarm stays due, and does nothing.");
  }
  real_time_->now = time;
}

void ScriptedCampaign::stay_down_until(Instant time) {
  const Instant from = now();
  if (time < from) throw std::runtime_error("That time is past.");
  real_time_->outages.push_back({from, time});
  real_time_->now = time;
  commit([&](const runtime::EventObserver& observer) { runtime::run_due(campaign_, dice_, *real_time_, observer); });
  wait_until(time);
}

void ScriptedCampaign::turn_page() {
  events_.clear();
  notices_.clear();
  alerts_.clear();
}

Objection ScriptedCampaign::send(SeatId seat, const Command& command) {
  const rules::Decision decision = rules::decide(campaign_, seat, command, dice_);
  if (const auto* refusal = std::get_if<Refusal>(&decision)) return *refusal;
  commit([&](const runtime::EventObserver& observer) {
    runtime::apply(campaign_, std::get<std::vector<Event>>(decision), observer);
  });
  if (real_time_) wait_until(now());
  return {};
}

Objection ScriptedCampaign::carry(const std::vector<Measure>& measures) {
  const auto premier = rules::prime_minister(campaign_);
  if (!premier) throw std::runtime_error("There is no Prime Minister to table a motion.");
  if (auto objection = send(*premier, command::TableMotion{campaign_.club.window, measures})) return objection;
  // Votes that come after the division has closed are refused, and do no harm.
  const command::CastVote yea{campaign_.club.last_motion, Vote::yea};
  for (const SeatId seat : rules::all_seats(campaign_)) send(seat, yea);
  return {};
}

const Battle& ScriptedCampaign::next_battle() const {
  for (const Battle& battle : campaign_.battles) {
    if (battle.status != BattleStatus::decided) return battle;
  }
  throw std::runtime_error(fmt::format("There is no battle to fight in {}.", moment(campaign_)));
}

Objection ScriptedCampaign::fight(const BattleResult& result) {
  const Battle battle = next_battle();
  const SeatId native = battle.engagement.native_commanders.at(0);
  if (auto objection = send(native, command::ReportBattle{battle.id, result})) return objection;
  return send(battle.engagement.imperial_commanders.at(0), command::ConfirmBattle{battle.id, result});
}

void ScriptedCampaign::call_time() {
  const command::CallTime call{campaign_.club.window};
  // The first call may only turn a finished game into a report.
  for (int round = 0; round < 2; ++round) {
    for (const SeatId seat : rules::all_seats(campaign_)) send(seat, call);
  }
  if (campaign_.club.window == call.window) {
    throw std::runtime_error(fmt::format("Play goes no further than {}.", moment(campaign_)));
  }
}

void ScriptedCampaign::play_until(std::optional<Month> month, std::optional<Window> window) {
  const Month limit = month.value_or(campaign_.month + 1);
  while (true) {
    call_time();
    const Month now = campaign_.month;
    if (month.value_or(now) == now && window.value_or(campaign_.window()) == campaign_.window()) return;
    if (now > limit) throw std::runtime_error(fmt::format("That window did not open by {}.", moment(campaign_)));
  }
}

std::vector<UnitLosses> spread_losses(const Engagement& engagement, Figures losses) {
  std::vector<UnitLosses> spread;
  for (const Combatant& unit : engagement.imperial) {
    spread.push_back(
        {unit.unit, {.killed = &unit == &engagement.imperial.back() ? losses : std::min(losses, unit.figures)}});
    losses -= spread.back().losses.killed;
  }
  return spread;
}

}  // namespace despatch::cases
