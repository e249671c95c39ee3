#include "protocol/schema/shape.hpp"

#include <utility>

namespace despatch::schema {
namespace {

std::string unit_name(codec::TypeName unit) {
  if (unit.type == nullptr) return "";
  const std::string tag = codec::kind_name(unit);
  return tag.substr(0, tag.find("_tag"));
}

Shape kind_field(std::span<const PartTable> alternatives) {
  Shape kinds{.form = Form::words, .field = "kind"};
  for (const PartTable& alternative : alternatives) kinds.words.push_back(codec::kind_name(alternative.type->name));
  return kinds;
}

void relax(Shape& record, const std::string& name, const RequiredFields& required) {
  const auto listed = required.find(name);
  if (listed == required.end()) return;
  const std::string fields = std::string{" kind "}.append(listed->second).append(" ");
  for (Shape& part : record.parts) {
    if (fields.find(' ' + part.field + ' ') == std::string::npos) part.may_be_left_out = true;
  }
}

}  // namespace

void Catalogue::require_only(const RequiredFields& required) {
  for (auto& [name, type] : types_) {
    if (type.form == Form::record) relax(type, name, required);
    if (type.form != Form::choice) continue;
    for (Shape& record : type.parts) relax(record, name + ":" + record.parts.front().words.front(), required);
  }
}

void Catalogue::name_choice(const TypeTable& choice, const std::string& name) {
  Shape alternatives{.form = Form::choice};
  for (const PartTable& alternative : choice.parts) {
    Shape& record = alternatives.parts.emplace_back(definition(*alternative.type));
    record.parts.insert(record.parts.begin(), kind_field({&alternative, 1}));
  }
  types_[name] = std::move(alternatives);
  aliases_[choice.name.type->name()] = name;
}

Shape Catalogue::shape_of(const TypeTable& type) {
  if (type.form == Form::choice) return {.form = Form::named, .name = aliases_.at(type.name.type->name())};
  if (type.form != Form::record && type.form != Form::words) return definition(type);
  const std::string name = codec::type_name(type.name);
  if (*owners_.try_emplace(name, type.name.type).first->second != *type.name.type)
    throw std::logic_error("Two types would be called " + name + ". Rename one.");
  if (!types_.contains(name)) types_[name] = definition(type);
  return {.form = Form::named, .name = name};
}

Shape Catalogue::definition(const TypeTable& type) {
  Shape defined{.form = type.form, .unit = unit_name(type.unit)};
  defined.words.assign(type.words.begin(), type.words.end());
  if (type.offered != nullptr) defined.parts.push_back(kind_field(type.offered->parts));
  for (const PartTable& listed : type.parts) {
    Shape& part = defined.parts.emplace_back(shape_of(*listed.type));
    part.field = listed.field;
    part.may_be_absent = listed.may_be_absent;
    part.may_be_left_out = listed.may_be_left_out;
  }
  return defined;
}

}  // namespace despatch::schema
