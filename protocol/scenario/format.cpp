#include "protocol/scenario/format.hpp"

#include <stdexcept>

#include "protocol/scenario/conform.hpp"
#include "protocol/scenario/limits.hpp"

namespace despatch::scenario {
namespace {

lobby::PartForm part_form(schema::Form form) {
  switch (form) {
    case schema::Form::boolean: return lobby::PartForm::boolean;
    case schema::Form::integer: return lobby::PartForm::integer;
    case schema::Form::number: return lobby::PartForm::number;
    case schema::Form::string: return lobby::PartForm::string;
    case schema::Form::words: return lobby::PartForm::words;
    case schema::Form::list: return lobby::PartForm::list;
    case schema::Form::map: return lobby::PartForm::map;
    case schema::Form::record: return lobby::PartForm::record;
    case schema::Form::choice: return lobby::PartForm::choice;
    case schema::Form::named: break;
  }
  throw std::logic_error("a named shape has no form of its own");
}

int add_part(lobby::ScenarioFormat& format, const schema::Shape& given, const std::string& type,
             const std::string& place) {
  const schema::Shape& shape = definition_of(given);
  const Limits limits = limits_of(place, shape);
  lobby::ScenarioPart part{part_form(shape.form), type,         given.field, shape.unit,
                           given.may_be_absent,   limits.least, limits.most, shape.words};
  for (const schema::Shape& inner : shape.parts) {
    const std::string inner_type = shape.form == schema::Form::choice ? inner.parts.front().words.front() : inner.name;
    const std::string inner_place = shape.form == schema::Form::record ? type + "." + inner.field : place + "[]";
    part.parts.push_back(add_part(format, inner, inner_type, inner_place));
  }
  format.parts.push_back(std::move(part));
  return static_cast<int>(format.parts.size()) - 1;
}

}  // namespace

lobby::ScenarioFormat describe_format() {
  lobby::ScenarioFormat format;
  add_part(format, {.form = schema::Form::named, .name = "Scenario"}, "Scenario", "");
  return format;
}

}  // namespace despatch::scenario
