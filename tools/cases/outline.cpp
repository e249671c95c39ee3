#include "tools/cases/outline.hpp"

#include "core/model/events.hpp"
#include "core/view/log/alerts.hpp"
#include "core/view/log/log.hpp"
#include "core/view/queries.hpp"
#include "core/view/view.hpp"
#include "protocol/codec/shapes.hpp"

namespace despatch::cases {
namespace {

using codec::is_a;

Outline& field_of(Outline& outline, std::string_view name) { return outline.fields[std::string{name}]; }

template <class T>
void trace(Outline& outline) {
  if constexpr (std::is_enum_v<T>) {
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>(
        [&](auto word) { outline.words.emplace(word.name); });
  } else if constexpr (is_a<T, Id>) {
    outline.is_id = true;
  } else if constexpr (is_a<T, std::optional> || is_a<T, Shared> || codec::List<T>) {
    trace<typename T::value_type>(outline);
  } else if constexpr (is_a<T, std::map>) {
    trace<typename T::mapped_type>(field_of(outline, Outline::any_id));
  } else if constexpr (codec::Choice<T>) {
    codec::each_alternative<T>([&]<class Kind>(std::type_identity<Kind>) {
      field_of(outline, "kind").words.insert(codec::kind_of<Kind>());
      trace<Kind>(outline);
    });
  } else if constexpr (codec::Record<T>) {
    boost::mp11::mp_for_each<codec::Fields<T>>(
        [&]<class Field>(Field field) { trace<codec::FieldType<T, Field>>(field_of(outline, field.name)); });
    if constexpr (codec::Offered<T>) field_of(outline, "kind") = field_of(field_of(outline, "suggestion"), "kind");
  } else {
    outline.is_free = true;
  }
}

template <class T>
Outline traced() {
  Outline outline;
  trace<T>(outline);
  return outline;
}

}  // namespace

const Outline& game_outline() {
  static const Outline outline = traced<Game>();
  return outline;
}

const Outline& facts_outline() {
  static const Outline outline = [] {
    Outline facts = game_outline();
    trace<Event>(field_of(facts, "events"));
    trace<std::map<SeatId, view::View>>(field_of(facts, "view"));
    trace<std::map<SeatId, view::Entry>>(field_of(facts, "log"));
    trace<std::string>(field_of(facts, "deadline"));
    Outline& alerts = field_of(facts, "alerts");
    trace<view::Occasion>(field_of(alerts, "occasion"));
    trace<SeatId>(field_of(alerts, "seats"));
    for (const char* field : {"for_the_club", "place", "text"}) trace<std::string>(field_of(alerts, field));
    Outline& answer = field_of(facts, "answer");
    trace<view::Preview>(answer);
    trace<view::Reach>(answer);
    trace<ExpenseSheet>(answer);
    trace<view::Briefing>(answer);
    trace<view::TableOffers>(answer);
    trace<view::TablePreview>(answer);
    trace<view::Outlook>(answer);
    trace<view::Forecast>(answer);
    return facts;
  }();
  return outline;
}

const Outline& scenario_outline() {
  static const Outline outline = traced<Scenario>();
  return outline;
}

bool names_its_window(std::string_view command_kind) {
  bool names_it = false;
  codec::each_alternative<Command>([&]<class Kind>(std::type_identity<Kind>) {
    if (codec::kind_of<Kind>() == command_kind) names_it = requires(Kind command) { command.window; };
  });
  return names_it;
}

}  // namespace despatch::cases
