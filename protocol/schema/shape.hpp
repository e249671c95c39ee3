#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/month.hpp"
#include "core/model/warfare.hpp"
#include "protocol/codec/shapes.hpp"

namespace despatch::schema {

enum class Form : std::uint8_t { boolean, integer, number, string, words, list, map, record, choice, named };

// A JSON type, as the codec reads and writes it.
struct Shape {
  Form form = Form::string;
  std::string name;                // Of a named type.
  std::vector<std::string> words;  // Of an enumeration.
  std::vector<Shape> parts;        // A list's or map's item, a record's fields, or a choice's alternatives.
  std::string field;               // Its name as a record's field.
  bool may_be_absent = false;      // When written.
  bool may_be_left_out = false;    // When read.
  std::string unit;                // What an id or a map's keys name ("box"), or a quantity counts ("pounds").
};

// For each record, the names of fields with spaces between them.
using RequiredFields = std::map<std::string_view, std::string_view>;

// The named types of a format, gathered from C++ types.
class Catalogue {
 public:
  [[nodiscard]] const std::map<std::string, Shape>& types() const { return types_; }

  // Names a variant, which has no name of its own. Do so before adding a type that holds it.
  template <class Variant>
  void name(const std::string& name) {
    types_[name] = choice<Variant>();
    aliases_[typeid(Variant).name()] = name;
  }

  template <class... Types>
  void add() {
    (shape<Types>(), ...);
  }

  // Lets the other fields of these records be left out. A record of a choice goes by "Choice:kind".
  void require_only(const RequiredFields& required) {
    const auto relax = [&](const std::string& name, Shape& record) {
      const auto listed = required.find(name);
      if (listed == required.end()) return;
      const std::string fields = std::string{" kind "}.append(listed->second).append(" ");
      for (Shape& part : record.parts) {
        if (fields.find(' ' + part.field + ' ') == std::string::npos) part.may_be_left_out = true;
      }
    };
    for (auto& [name, type] : types_) {
      if (type.form == Form::record) relax(name, type);
      if (type.form != Form::choice) continue;
      for (Shape& record : type.parts) relax(name + ":" + record.parts.front().words.front(), record);
    }
  }

 private:
  template <class T>
  static std::string unit_of() {
    if constexpr (codec::is_a<T, Id> || codec::is_a<T, Quantity> || std::is_same_v<T, Month>) {
      const std::string tag = codec::kind_of<T>();
      return tag.substr(0, tag.find("_tag"));
    } else {
      return "";
    }
  }

  template <class T>
  Shape shape() {
    using namespace codec;  // NOLINT(google-build-using-namespace)
    if constexpr (std::is_same_v<T, bool>) {
      return {.form = Form::boolean};
    } else if constexpr (std::is_same_v<T, double> || std::is_same_v<T, Days> || std::is_same_v<T, TapeInches>) {
      return {.form = Form::number, .unit = unit_of<T>()};
    } else if constexpr (std::is_integral_v<T> || Counted<T>) {
      return {.form = Form::integer, .unit = unit_of<T>()};
    } else if constexpr (std::is_same_v<T, std::string> || is_a<T, Id> || std::is_same_v<T, Month>) {
      return {.form = Form::string, .unit = unit_of<T>()};
    } else if constexpr (is_a<T, std::optional>) {
      return shape<typename T::value_type>();
    } else if constexpr (List<T>) {
      return {.form = Form::list, .parts = {shape<typename T::value_type>()}};
    } else if constexpr (is_a<T, std::map>) {
      return {.form = Form::map, .parts = {shape<typename T::mapped_type>()}, .unit = unit_of<typename T::key_type>()};
    } else if constexpr (Choice<T>) {
      return {.form = Form::named, .name = aliases_.at(typeid(T).name())};
    } else {
      const std::string name = type_name(name_of<T>);
      if (!types_.contains(name)) types_[name] = definition<T>();
      return {.form = Form::named, .name = name};
    }
  }

  template <class T>
  Shape definition() {
    Shape defined{.form = std::is_enum_v<T> ? Form::words : Form::record};
    if constexpr (std::is_enum_v<T>) {
      boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>(
          [&](auto word) { defined.words.emplace_back(word.name); });
    } else {
      if constexpr (codec::Offered<T>) defined.parts.push_back(kind_field<decltype(T::suggestion)>());
      codec::each_field<T>([&]<class Field>(Field field) {
        using Value = codec::FieldType<T, Field>;
        Shape& part = defined.parts.emplace_back(shape<Value>());
        part.field = field.name;
        part.may_be_absent = codec::is_a<Value, std::optional>;
        part.may_be_left_out = codec::may_be_left_out<T, Value>;
      });
    }
    return defined;
  }

  template <class Variant>
  static Shape kind_field() {
    Shape kinds{.form = Form::words, .field = "kind"};
    codec::each_alternative<Variant>(
        [&]<class T>(std::type_identity<T>) { kinds.words.push_back(codec::kind_of<T>()); });
    return kinds;
  }

  template <class Variant>
  Shape choice() {
    Shape alternatives{.form = Form::choice};
    codec::each_alternative<Variant>([&]<class T>(std::type_identity<T>) {
      Shape& record = alternatives.parts.emplace_back(definition<T>());
      record.parts.insert(record.parts.begin(), kind_field<std::variant<T>>());
    });
    return alternatives;
  }

  std::map<std::string, Shape> types_;
  std::map<std::string, std::string> aliases_;
};

std::string typescript(const Catalogue& catalogue);
std::string json_schema(const Catalogue& catalogue, const std::string& title);

}  // namespace despatch::schema
