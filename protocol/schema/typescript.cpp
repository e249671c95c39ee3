#include <fmt/format.h>

#include "protocol/schema/shape.hpp"

namespace despatch::schema {
namespace {

std::string spelled(const Shape& shape, std::string_view between_fields = " ") {
  std::vector<std::string> parts;
  switch (shape.form) {
    case Form::boolean: return "boolean";
    case Form::integer:
    case Form::number: return "number";
    case Form::string: return "string";
    case Form::named: return shape.name;
    case Form::words: return fmt::format("\"{}\"", fmt::join(shape.words, "\" | \""));
    case Form::list: return spelled(shape.parts.front()) + "[]";
    case Form::map: return fmt::format("Record<string, {}>", spelled(shape.parts.front()));
    case Form::choice:
      for (const Shape& part : shape.parts) parts.push_back(spelled(part));
      return fmt::format("\n  | {}", fmt::join(parts, "\n  | "));
    case Form::record: break;
  }
  for (const Shape& part : shape.parts) {
    parts.push_back(
        fmt::format("{}{}{}: {};", between_fields, part.field, part.may_be_absent ? "?" : "", spelled(part)));
  }
  return fmt::format("{{{}{}}}", fmt::join(parts, ""), between_fields.front());
}

}  // namespace

std::string typescript(const Catalogue& catalogue) {
  std::string text = "// Generated from the C++ types by scripts/generate. Do not edit.\n";
  for (const auto& [name, shape] : catalogue.types()) {
    text +=
        fmt::format("\nexport type {} ={}{};\n", name, shape.form == Form::choice ? "" : " ", spelled(shape, "\n  "));
  }
  return text;
}

}  // namespace despatch::schema
