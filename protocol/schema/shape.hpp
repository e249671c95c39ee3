#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/schema/type_table.hpp"

namespace despatch::schema {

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
    name_choice(table_of<Variant>, name);
  }

  template <class... Types>
  void add() {
    (shape_of(table_of<Types>), ...);
  }

  // Lets the other fields of these records be left out. A record of a choice goes by "Choice:kind".
  void require_only(const RequiredFields& required);

 private:
  void name_choice(const TypeTable& choice, const std::string& name);
  Shape shape_of(const TypeTable& type);
  Shape definition(const TypeTable& type);

  std::map<std::string, Shape> types_;
  std::map<std::string, std::string> aliases_;
  std::map<std::string, const std::type_info*> owners_;
};

std::string typescript(const Catalogue& catalogue);
std::string json_schema(const Catalogue& catalogue, const std::string& title);

}  // namespace despatch::schema
