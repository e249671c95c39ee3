#pragma once

#include <array>
#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <typeinfo>
#include <variant>
#include <vector>

#include "core/model/ids.hpp"
#include "core/model/one_of.hpp"
#include "core/model/quantities.hpp"
#include "core/model/shared.hpp"

// The shapes of type that the codec knows. Reading, writing and the schema all sort types by these.
namespace despatch::codec {

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
concept List = is_a<T, std::vector> || is_a<T, std::set>;
template <class T>
concept Counted = is_a<T, Serial> || (is_a<T, Quantity> && !std::is_same_v<T, Days>);
template <class T>
concept Record = boost::describe::has_describe_members<T>::value;

template <class T>
concept Choice = is_a<T, std::variant> || is_a<T, OneOf>;

template <class T>
struct AlternativesOf {
  using Kinds = boost::mp11::mp_rename<T, boost::mp11::mp_list>;
};
template <class Family>
struct AlternativesOf<OneOf<Family>> : Family {};
template <Choice T>
using Alternatives = typename AlternativesOf<T>::Kinds;

template <class T>
using Words = boost::mp11::mp_rename<boost::describe::describe_enumerators<T>, boost::mp11::mp_list>;

// A record that offers a variant is written with that variant's `kind` beside its own fields.
template <class T>
concept Offered = Choice<decltype(T::suggestion)>;

template <class T>
using Fields = boost::describe::describe_members<T, boost::describe::mod_public>;
template <class T, class Field>
using FieldType = std::remove_cvref_t<decltype(std::declval<T&>().*Field::pointer)>;

template <class T, class Value>
inline constexpr bool may_be_left_out =
    is_a<Value, std::optional> ||
    (requires { T::sparse; } && (std::is_same_v<Value, bool> || List<Value> || is_a<Value, std::map>)) ||
    (requires { T::omits_zeros; } && is_a<Value, Quantity>);

// Converts to anything, to count the fields that a record really has.
struct AnyField {
  template <class T>
  operator T() const;  // NOLINT(google-explicit-constructor)
};
template <class T, class... Listed>
constexpr bool lists_every_field(boost::mp11::mp_list<Listed...> /*fields*/) {
  return !requires { T{std::declval<FieldType<T, Listed>>()..., AnyField{}}; };
}

template <Record T>
constexpr auto checked_fields() {
  constexpr boost::mp11::mp_rename<Fields<T>, boost::mp11::mp_list> fields;
  static_assert(lists_every_field<T>(fields), "DESPATCH_FIELDS leaves out a field of this record");
  return fields;
}

template <Record T, class Visit>
void each_field(Visit&& visit) {
  boost::mp11::mp_for_each<decltype(checked_fields<T>())>(std::forward<Visit>(visit));
}

template <class Variant, class Visit>
void each_alternative(Visit&& visit) {
  boost::mp11::mp_for_each<boost::mp11::mp_transform<std::type_identity, Alternatives<Variant>>>(
      std::forward<Visit>(visit));
}

// DESPATCH_STORED_AS overloads it.
template <class T>
constexpr const char* stored_name(std::type_identity<T> /*type*/) {
  return nullptr;
}

struct TypeName {
  const std::type_info* type;
  const char* stored;  // Null if it goes by its C++ name.
};
template <class T>
inline constexpr TypeName name_of{&typeid(T), stored_name(std::type_identity<T>{})};

// "cast_vote" for despatch::command::CastVote.
std::string kind_name(TypeName type);
// "CommandCastVote" for the same.
std::string type_name(TypeName type);

std::vector<std::string> kind_names(std::span<const TypeName> types);

// In the order of the alternatives.
template <Choice T>
const std::vector<std::string>& kinds_of() {
  static const std::vector<std::string> kinds = []<class... Alternative>(boost::mp11::mp_list<Alternative...>) {
    return kind_names(std::array{name_of<Alternative>...});
  }(Alternatives<T>{});
  return kinds;
}

template <class T>
std::string kind_of() {
  return kind_name(name_of<T>);
}

template <Choice T>
const std::string& kind_of(const T& value) {
  return kinds_of<T>()[value.index()];
}

}  // namespace despatch::codec
