#include "tools/cases/steps.hpp"

#include <fmt/format.h>

#include <array>
#include <boost/describe/enum_from_string.hpp>
#include <sstream>
#include <stdexcept>

#include <boost/describe/enum_to_string.hpp>
#include "core/rules/forces/commanders.hpp"
#include "core/view/actions.hpp"
#include "core/view/viewing.hpp"
#include "protocol/codec/decode.hpp"
#include "protocol/codec/writer.hpp"
#include "protocol/frames/messages.hpp"
#include "protocol/stored/events.hpp"
#include "tools/cases/expectations.hpp"
#include "tools/cases/position.hpp"
#include "tools/cases/times.hpp"

namespace despatch::cases {
namespace {

using codec::Node;

void check_reply(const Node& step, const Objection& objection) {
  const auto expected = step.find("refused");
  const auto reason = expected ? codec::read<std::optional<Reason>>(*expected) : std::nullopt;
  if (objection && objection->reason != reason) {
    const protocol::Refused refused = protocol::refused(*objection);
    throw std::runtime_error(fmt::format("It was refused as {}: {}", refused.code, refused.message));
  }
  if (reason && !objection)
    throw std::runtime_error(fmt::format("It was accepted, not refused as {}.", expected->dump()));
  const auto because = step.find("because");
  if (!because || because->is_null()) return;
  if (!objection) because->fail("only a refusal has a reason");
  if (objection->message.find(because->string()) == std::string::npos)
    throw std::runtime_error(fmt::format("It was refused for another reason: {}", objection->message));
}

void send(ScriptedCampaign& scripted, const Node& step) {
  const Node command = step.at("send");
  const Node by = step.at("by");
  const auto seats =
      by.dump().starts_with('[') ? codec::read<std::vector<SeatId>>(by) : std::vector{codec::read<SeatId>(by)};
  if (seats.empty()) by.fail("name a seat");
  for (const SeatId seat : seats) {
    std::string text = command.dump();
    if (names_its_window(command.at("kind").string()) && !command.find("window")) {
      text.insert(1, fmt::format(R"("window":{},)", scripted.campaign().club.window.value));
    }
    check_reply(step, scripted.send(seat, protocol::read_command(text)));
  }
}

void send_suggestion(ScriptedCampaign& scripted, const Node& step) {
  const auto seat = codec::read<SeatId>(step.at("by"));
  const Node kind = step.at("suggested");
  for (const view::Action& action : view::actions(scripted.campaign(), seat, scripted.dice())) {
    if (codec::kind_of(action.suggestion) == kind.string())
      return check_reply(step, scripted.send(seat, action.suggestion));
  }
  kind.fail("that seat is offered no such action");
}

void ask(ScriptedCampaign& scripted, const Node& step) {
  const view::Answer answer = view::answer(scripted.campaign(), codec::read<SeatId>(step.at("by")),
                                           protocol::read_query(step.at("ask").dump()));
  const auto* const refusal = std::get_if<Refusal>(&answer);
  check_reply(step, refusal == nullptr ? Objection{} : *refusal);
  scripted.answer = refusal == nullptr ? std::get<std::string>(protocol::write_answer(answer)) : "null";
}

void carry(ScriptedCampaign& scripted, const Node& step) {
  const std::string text =
      fmt::format(R"({{"kind":"table_motion","window":0,"measures":{}}})", step.at("carry").dump());
  check_reply(step, scripted.carry(get<command::TableMotion>(protocol::read_command(text)).measures));
}

// What a result leaves out is as in a bloodless draw, and Imperial losses may be one number.
void fight(ScriptedCampaign& scripted, const Node& step) {
  command::ReportBattle report;
  std::vector<std::string> changes;
  step.at("fight").each_field([&](const std::string& field, const Node& value) {
    if (field == "imperial_losses" && !value.dump().starts_with('[')) {
      report.result.imperial_losses = spread_losses(scripted.next_battle().engagement, codec::read<Figures>(value));
    } else {
      changes.push_back(fmt::format(R"("result.{}":{})", field, value.dump()));
    }
  });
  const Outline& battle = game_outline().fields.at("battles");
  const std::string text = patched(protocol::write_command(report), fmt::format("{{{}}}", fmt::join(changes, ",")),
                                   battle, ids_of(scripted.campaign()));
  check_reply(step, scripted.fight(get<command::ReportBattle>(protocol::read_command(text)).result));
}

void play_until(ScriptedCampaign& scripted, const Node& step) {
  const Node until = step.at("until");
  std::optional<Month> month;
  std::optional<Window> window;
  std::istringstream words{until.string()};
  for (std::string word; words >> word;) {
    Window named{};
    if (word == "next_month" || Month::parse(word)) {
      month = Month::parse(word).value_or(scripted.campaign().month + 1);
    } else if (boost::describe::enum_from_string(word.c_str(), named)) {
      window = named;
    } else {
      until.fail(codec::excerpt(word) + " is no window, no month such as 1875-03, and not next_month");
    }
  }
  if (!month && !window) until.fail("name a month or a window");
  scripted.play_until(month, window);
}

void set(ScriptedCampaign& scripted, const Node& step) { set_state(scripted.campaign(), step.at("set")); }

void pass_time(ScriptedCampaign& scripted, const Node& step) {
  scripted.wait_until(read_time(step.at("wait").string(), scripted.now()));
}

void stay_down(ScriptedCampaign& scripted, const Node& step) {
  scripted.stay_down_until(read_time(step.at("down").string(), scripted.now()));
}

struct Verb {
  std::vector<std::string_view> keys;  // The first is its name.
  void (*act)(ScriptedCampaign&, const Node&);
};

std::string view_json(const ScriptedCampaign& scripted, SeatId seat) {
  std::vector<std::string> sections;
  for (const auto& [name, value] :
       protocol::write_sections(view::view_of(scripted.campaign(), seat, scripted.dice()))) {
    sections.push_back(fmt::format(R"("{}":{})", name, value));
  }
  return fmt::format(R"("{}":{{{}}})", seat.text(), fmt::join(sections, ","));
}

std::string log_json(const ScriptedCampaign& scripted, SeatId seat) {
  std::vector<std::string> entries;
  for (const view::Notice& notice : scripted.notices()) {
    if (!notice.audience || has(*notice.audience, seat)) entries.push_back(protocol::write_entry(notice.entry));
  }
  return fmt::format(R"("{}":[{}])", seat.text(), fmt::join(entries, ","));
}

std::string alerts_json(const ScriptedCampaign& scripted) {
  std::vector<std::string> alerts;
  for (const view::Alert& alert : scripted.alerts()) {
    std::vector<std::string> seats;
    for (const SeatId seat : alert.seats) seats.push_back(fmt::format(R"("{}")", seat.text()));
    alerts.push_back(fmt::format(R"({{"occasion":"{}","seats":[{}],"for_the_club":{},"place":"{}","text":{}}})",
                                 boost::describe::enum_to_string(alert.occasion, ""), fmt::join(seats, ","),
                                 alert.for_the_club, alert.place, codec::quoted(alert.text)));
  }
  return fmt::format("[{}]", fmt::join(alerts, ","));
}

}  // namespace

void take_step(ScriptedCampaign& scripted, const Node& step) {
  const std::array<Verb, 9> verbs{{{{"send", "by", "refused", "because", "expect"}, send},
                                   {{"suggested", "by", "expect"}, send_suggestion},
                                   {{"ask", "by", "refused", "because", "expect"}, ask},
                                   {{"carry", "refused", "because", "expect"}, carry},
                                   {{"fight", "refused", "because", "expect"}, fight},
                                   {{"until", "expect"}, play_until},
                                   {{"wait", "expect"}, pass_time},
                                   {{"down", "expect"}, stay_down},
                                   {{"set", "expect"}, set}}};
  for (const Verb& verb : verbs) {
    if (!step.find(verb.keys.front())) continue;
    step.refuse_fields_other_than(verb.keys);
    scripted.turn_page();
    return verb.act(scripted, step);
  }
  constexpr std::array<std::string_view, 10> keys{"send",  "suggested", "ask",  "carry", "fight",
                                                  "until", "wait",      "down", "set",   "expect"};
  step.refuse_fields_other_than(keys);
  if (!step.find("expect")) step.fail("this step is empty");
}

std::vector<std::string> unmet(const ScriptedCampaign& scripted, const Node& expected) {
  const std::string wanted = expected.dump();
  std::vector<std::string> events;
  std::vector<std::string> views;
  std::vector<std::string> logs;
  for (const Event& event : scripted.events()) events.push_back(protocol::write_event(event));
  std::vector<SeatId> viewers = rules::all_seats(scripted.campaign());
  viewers.insert(viewers.end(), {organisers_chair, spectators_gallery, umpires_chair});
  for (const SeatId seat : viewers) {
    // A view is slow to make, so only a seat that is mentioned gets one.
    if (wanted.find(seat.text()) == std::string::npos) continue;
    views.push_back(view_json(scripted, seat));
    logs.push_back(log_json(scripted, seat));
  }
  std::string facts = game_json(scripted.campaign());
  facts.insert(1, fmt::format(R"("answer":{},"events":[{}],"view":{{{}}},"log":{{{}}},)", scripted.answer,
                              fmt::join(events, ","), fmt::join(views, ","), fmt::join(logs, ",")));
  const std::optional<Instant> closes = scripted.campaign().club.deadlines.closes;
  facts.insert(1, fmt::format(R"("alerts":{},"deadline":{},)", alerts_json(scripted),
                              closes ? '"' + write_time(*closes) + '"' : "null"));
  return mismatches(facts, wanted, facts_outline(), ids_of(scripted.campaign()));
}

}  // namespace despatch::cases
