// Some events of format 1 left their results to be worked out as they were applied. This writes those results into
// them by the rules of that format, so it must not follow when a rule is mended.

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/stored/upgrades/event_upgrader.hpp"

namespace despatch::protocol {
namespace {

using nlohmann::json;

// Null if it is absent, which is also how the codec reads a null.
json optional_field(const json& record, const char* name) { return record.value(name, json{}); }

// Follows the members' posts and sides, to work out each exchange of premiers.
class PostsInFormat1 {
 public:
  void see(const std::string& kind, json& event) {
    if (kind == "founded") {
      for (const json& seat : event.at("seats")) add(seat);
    } else if (kind == "stand_in_added") {
      add(event.at("seat"));
    } else if (kind == "member_admitted") {
      const std::string seat = event.at("member").at("seat");
      as_admitted_[seat] = event.at("member");
      members_[seat] = event.at("member");
    } else if (kind == "post_taken") {
      for (const char* field : {"post", "serves", "sides"})
        member(event.at("seat"))[field] = optional_field(event, field);
    } else if (kind == "sides_taken") {
      member(event.at("seat")).update({{"sides", event.at("sides")}, {"due_sides", nullptr}});
    } else if (kind == "premier_replaced") {
      event["places"] = exchange_places(event.at("outgoing"), event.at("incoming"));
    } else if (kind == "window_opened") {
      open_window(event.at("id"));
    } else if (kind == "rewound") {
      rewind_to(event.at("to").at("id"));
      open_window(event.at("reopened"));
    }
  }

 private:
  void add(const std::string& seat) { members_[seat] = {{"sides", json::array()}}; }
  json& member(const std::string& seat) { return members_.at(seat); }

  json place_of(const std::string& other, const std::string& taker) {
    const json& held = member(other);
    const json due = optional_field(held, "due_sides");
    return {{"seat", taker},
            {"post", optional_field(held, "post")},
            {"serves", optional_field(held, "serves")},
            {"due_sides", due.is_null() ? held.at("sides") : due}};
  }

  json exchange_places(const std::string& outgoing, const std::string& incoming) {
    json places = json::array({place_of(incoming, outgoing), place_of(outgoing, incoming)});
    for (const json& place : places) member(place.at("seat")).update(place);
    return places;
  }

  void open_window(int id) {
    if (changed_by_window_.empty() || changed_by_window_.rbegin()->second != members_)
      changed_by_window_[id] = members_;
  }

  void rewind_to(int window) {
    const auto later = changed_by_window_.upper_bound(window);
    if (later == changed_by_window_.begin()) return;
    const json& then = std::prev(later)->second;
    members_.update(as_admitted_);
    members_.update(then);
  }

  json members_ = json::object();  // By seat.
  json as_admitted_ = json::object();
  std::map<int, json> changed_by_window_;  // The members as a window opened, if they differ from the last entry's.
};

// Follows the petitions and the people, to work out what a petition granted and who was the umpire.
class ClubInFormat1 {
 public:
  void see(const std::string& kind, json& event) {
    if (kind == "petition_opened") {
      request_ = event.at("petition").at("request");
    } else if (kind == "petition_settled" && event.at("status") == "carried") {
      grant(event);
    } else if (kind == "seated") {
      const std::string seat = event.at("seat");
      people_[seat] = event.at("bot") == true ? json{} : event.at("name");
    } else if (kind == "unseated") {
      const std::string seat = event.at("seat");
      const json name = std::exchange(people_[seat], json{});
      const bool also_plays = std::ranges::any_of(people_, [&](const auto& each) { return each.second == name; });
      const bool dismissed = seat == "umpire" && !name.is_null() && name == umpire_ && !also_plays;
      event["dismisses_umpire"] = dismissed;
      if (dismissed) umpire_ = nullptr;
    }
  }

 private:
  void grant(json& event) {
    if (request_.at("kind") == "rewind") event["rewind"] = request_.at("window");
    if (request_.at("kind") != "name_umpire") return;
    umpire_ = optional_field(request_, "name");
    event["umpire"] = json::object({{"name", umpire_}});
  }

  json request_;
  json umpire_;
  std::map<std::string, json> people_;  // Names by seat, or null where there is no person.
};

class EventsInFormat1 {
 public:
  std::vector<json> operator()(json event) {
    const std::string kind = event.at("kind");
    if (kind == "invaded") return {};  // No rule asks any more whether an area was invaded.
    posts_.see(kind, event);
    club_.see(kind, event);
    add_clock_results(kind, event);
    add_game_results(kind, event);
    std::vector<json> upgraded;
    upgraded.push_back(std::move(event));
    return upgraded;
  }

 private:
  void add_clock_results(const std::string& kind, json& event) {
    if (kind == "clock_set") has_deadline_ = !optional_field(event.at("deadlines"), "closes").is_null();
    if (kind == "pacing_set") {
      event["restarts_clocks"] = true;
      has_deadline_ = false;
    }
    if (kind == "motion_called" || (kind == "motion_moved" && event.at("motion").at("status") == "open"))
      event["renews_deadline"] = !has_deadline_;
    if (kind == "battle_reported" || kind == "report_disputed") event["renews_deadline"] = true;
  }

  static void add_game_results(const std::string& kind, json& event) {
    if (kind == "budget_set") event["balance"] = event.at("budget");
    if (kind == "battle_reported" || kind == "table_opened") event["clears_plans"] = true;
    if (kind == "annexed") event["forcing"] = false;
    if (kind != "outbreak_ended") return;
    event["attacks"] = "none";
    event["annexation_ends"] = event.at("independent");
    if (!optional_field(event, "victor").is_null()) event["level"] = 0;
  }

  PostsInFormat1 posts_;
  ClubInFormat1 club_;
  bool has_deadline_ = false;
};

}  // namespace

EventUpgrade events_1_to_2() { return EventsInFormat1{}; }

}  // namespace despatch::protocol
