#include <nlohmann/json.hpp>

#include "protocol/schema/shape.hpp"

namespace despatch::schema {
namespace {

using nlohmann::json;

json described(const Shape& shape) {
  switch (shape.form) {
    case Form::boolean: return {{"type", "boolean"}};
    case Form::integer: return {{"type", "integer"}};
    case Form::number: return {{"type", "number"}};
    case Form::string: return {{"type", "string"}};
    case Form::named: return {{"$ref", "#/$defs/" + shape.name}};
    case Form::words: return {{"enum", shape.words}};
    case Form::list: return {{"type", "array"}, {"items", described(shape.parts.front())}};
    case Form::map: return {{"type", "object"}, {"additionalProperties", described(shape.parts.front())}};
    case Form::choice: {
      json alternatives = json::array();
      for (const Shape& part : shape.parts) alternatives.push_back(described(part));
      return {{"oneOf", alternatives}};
    }
    case Form::record: break;
  }
  json record{{"type", "object"}, {"additionalProperties", false}, {"required", json::array()}};
  for (const Shape& part : shape.parts) {
    record["properties"][part.field] = described(part);
    if (!part.may_be_left_out) record["required"].push_back(part.field);
  }
  return record;
}

}  // namespace

std::string json_schema(const Catalogue& catalogue, const std::string& title) {
  // One type a line keeps the file short and its diffs plain.
  std::string text = R"({"$schema":"https://json-schema.org/draft/2020-12/schema","title":)" + json(title).dump();
  std::string_view before = ",\"$defs\":{\n";
  for (const auto& [name, shape] : catalogue.types()) {
    text.append(before).append(json(name).dump()).append(":").append(described(shape).dump());
    before = ",\n";
  }
  return text + "\n}}\n";
}

}  // namespace despatch::schema
