#include "protocol/scenario/conform.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/lookup.hpp"
#include "core/model/scenario.hpp"
#include "protocol/codec/node.hpp"
#include "protocol/scenario/names.hpp"
#include "protocol/scenario/scalars.hpp"
#include "protocol/scenario/text.hpp"
#include "protocol/schema/required_fields.hpp"

namespace despatch::scenario {

using schema::Form;
using schema::Shape;

const Shape& definition_of(const Shape& shape) {
  static const schema::Catalogue catalogue = [] {
    schema::Catalogue types;
    types.name<Condition>("Condition");
    types.name<Effect>("Effect");
    types.add<Scenario>();
    types.require_only(schema::required_in_scenario());
    return types;
  }();
  return shape.form == Form::named ? catalogue.types().at(shape.name) : shape;
}

namespace {

std::pair<Type, const char*> type_of(Form form) {
  switch (form) {
    case Form::boolean: return {Type::boolean, "true or false"};
    case Form::integer:
    case Form::number: return {Type::number, "a number"};
    case Form::string:
    case Form::words: return {Type::string, "text in quotes"};
    case Form::list: return {Type::list, "a list in [ ]"};
    default: return {Type::object, "fields in { }"};
  }
}

Value dummy(const Shape& given, const std::string& place) {
  const Shape& shape = definition_of(given);
  if (shape.form == Form::choice) return dummy(shape.parts.front(), place);
  Value value{.type = type_of(shape.form).first, .field = given.field};
  if (value.type == Type::boolean) value.text = "false";
  if (value.type == Type::number) value.text = fmt::format("{}", std::max(0.0, limits_of(place, shape).least));
  if (shape.form == Form::string) value.text = shape.unit == "month" ? "0001-01" : dummy_id;
  if (shape.form == Form::words) value.text = shape.words.back();
  if (shape.form != Form::record) return value;
  for (const Shape& part : shape.parts) {
    if (!part.may_be_left_out) value.items.push_back(dummy(part, ""));
  }
  return value;
}

std::string below(const std::string& path, std::string_view field) {
  const std::string quoted = codec::excerpt(field);
  return fmt::format("{}{}{}", path, path.empty() ? "" : ".", quoted.substr(1, quoted.size() - 2));
}

class Walker {
 public:
  explicit Walker(Findings& findings) : findings_(&findings), names_(findings) {}

  void walk(Value& value, const Shape& given, const std::string& path, const std::string& place) {
    const Problem problem = visit(value, given, path, place);
    if (!problem) return;
    findings_->replace({value.line, path, *problem});
    Value stand_in = dummy(given, place);
    // A map's key has been handed to `names_`, and must stay.
    stand_in.field = value.field;
    stand_in.line = value.line;
    value = std::move(stand_in);
  }

  void resolve() { names_.resolve(); }

 private:
  Problem visit(Value& value, const Shape& given, const std::string& path, const std::string& place) {
    const Shape& shape = definition_of(given);
    const auto [type, wanted] = type_of(shape.form);
    if (type == Type::number && value.type == Type::string && is_json_number(value.text)) value.type = type;
    if (value.type != type) return fmt::format("expected {}", wanted);
    switch (shape.form) {
      case Form::integer:
      case Form::number: return conform_number(value, shape, limits_of(place, shape));
      case Form::words: return visit_word(value, shape, path);
      case Form::string: return visit_string(value, shape, path, place);
      case Form::list: visit_list(value, shape, path, place); break;
      case Form::map: visit_map(value, shape, path, place); break;
      case Form::record: visit_record(value, shape, path, given.name); break;
      case Form::choice: return visit_choice(value, shape, path);
      default: break;
    }
    return {};
  }

  // The editor shows what takes a slip's place, so it is the word that the fault suggests.
  Problem visit_word(Value& value, const Shape& shape, const std::string& path) {
    Problem problem = conform_word(value.text, shape.words);
    const auto meant = problem ? nearest(value.text, shape.words) : std::nullopt;
    if (!meant) return problem;
    findings_->replace({value.line, path, problem.value_or("")});
    value.text = *meant;
    return {};
  }

  Problem visit_string(Value& value, const Shape& shape, const std::string& path, const std::string& place) {
    if (shape.unit.empty()) return check_prose(value.text, limits_of(place, shape));
    if (shape.unit == "month") return check_month(value.text);
    if (shape.field == "id") {
      names_.define(shape.unit, value.text, value.line, path);
    } else {
      names_.use(shape.unit, value.text, value.line, path);
    }
    return {};
  }

  void visit_list(Value& list, const Shape& shape, const std::string& path, const std::string& place) {
    const Limits limits = limits_of(place, shape);
    if (const auto size = static_cast<double>(list.items.size()); size < limits.least || size > limits.most) {
      const Fault fault{list.line, path, fmt::format("expected {} entries, but found {}", span_of(limits), size)};
      // Some checks compare every entry with every other.
      if (size > limits_of("", shape).most) findings_->give_up(fault);
      findings_->add(fault);
    }
    const std::string item_place = place + "[]";
    const bool holds_ids = shape.parts.front().form == Form::string;
    std::set<std::string> ids;
    for (std::size_t index = 0; index < list.items.size(); ++index) {
      Value& item = list.items[index];
      const std::string at = fmt::format("{}[{}]", path, index);
      if (holds_ids && item.type == Type::string && !ids.insert(folded(item.text)).second)
        findings_->add({item.line, at, codec::excerpt(item.text) + " is listed twice"});
      walk(item, shape.parts.front(), at, item_place);
    }
  }

  void drop_repeats(Value& object, const std::string& path) {
    std::map<std::string, int> lines;
    std::erase_if(object.items, [&](const Value& item) {
      const auto [first, is_new] = lines.emplace(item.field, item.line);
      if (!is_new)
        findings_->add(
            {item.line, below(path, item.field), fmt::format("this is given on line {} too", first->second)});
      return !is_new;
    });
  }

  void visit_map(Value& map, const Shape& shape, const std::string& path, const std::string& place) {
    for (Value& item : map.items) item.field = folded(item.field);
    drop_repeats(map, path);
    for (Value& item : map.items) {
      names_.use(shape.unit, item.field, item.line, below(path, item.field));
      walk(item, shape.parts.front(), below(path, item.field), place + "[]");
    }
  }

  // Leaves only the shape's own fields, rightly spelt. A misspelt one is taken for the absent one nearest to it.
  void name_fields(Value& record, const Shape& shape, const std::string& path) {
    std::vector<std::string> fields;
    for (const Shape& part : shape.parts) fields.push_back(part.field);
    std::vector<std::string> absent = fields;
    for (Value& item : record.items) {
      if (!has(fields, item.field)) item.field = spelt_as(item.field, fields).value_or(item.field);
      std::erase(absent, item.field);
    }
    for (Value& item : record.items) {
      if (has(fields, item.field)) continue;
      const auto meant = nearest(item.field, absent);
      findings_->add(
          {item.line, below(path, item.field), "unknown field" + advice(item.field, meant ? absent : fields)});
      item.field = meant.value_or("");
      std::erase(absent, item.field);
    }
    std::erase_if(record.items, [](const Value& item) { return item.field.empty(); });
    drop_repeats(record, path);
  }

  void visit_record(Value& record, const Shape& shape, const std::string& path, const std::string& name) {
    name_fields(record, shape, path);
    std::erase_if(record.items, [](const Value& item) { return item.type == Type::null; });
    // `names_` points into the items, so adding dummies must not move them.
    record.items.reserve(shape.parts.size());
    for (const Shape& part : shape.parts) {
      const std::string place = name + "." + part.field;
      if (const auto item = std::ranges::find(record.items, part.field, &Value::field); item != record.items.end()) {
        walk(*item, part, below(path, part.field), place);
      } else if (!part.may_be_left_out) {
        findings_->replace({record.line, below(path, part.field), "this field is missing"});
        record.items.push_back(dummy(part, place));
      }
    }
  }

  Problem visit_choice(Value& record, const Shape& shape, const std::string& path) {
    std::vector<std::string> kinds;
    for (const Shape& each : shape.parts) kinds.push_back(each.parts.front().words.front());
    auto kind = std::ranges::find(record.items, "kind", [](const Value& item) { return squeezed(item.field); });
    if (kind == record.items.end())
      kind = std::ranges::find_if(record.items,
                                  [](const Value& item) { return nearest(item.field, {"kind"}).has_value(); });
    if (kind == record.items.end())
      return fmt::format("the field \"kind\" is missing; use one of {}", fmt::join(kinds, ", "));
    if (Problem problem = conform_word(kind->text, kinds)) {
      const auto meant = nearest(kind->text, kinds);
      if (!meant) return problem;
      findings_->add({kind->line, below(path, "kind"), *problem});
      kind->text = *meant;
    }
    const std::string name = kind->text;
    visit_record(record, shape.parts.at(std::ranges::find(kinds, name) - kinds.begin()), path, name);
    return {};
  }

  Findings* findings_;
  Names names_;
};

// Two slips may have been taken for the same key, and the strict codec refuses a repeat.
void keep_first_keys(Value& value) {
  std::set<std::string> keys;
  if (value.type == Type::object)
    std::erase_if(value.items, [&](const Value& item) { return !keys.insert(item.field).second; });
  for (Value& item : value.items) keep_first_keys(item);
}

}  // namespace

void conform(Value& root, Findings& findings) {
  Walker walker{findings};
  walker.walk(root, {.form = Form::named, .name = "Scenario"}, "", "");
  walker.resolve();
  keep_first_keys(root);
  findings.locate_in(root);
}

}  // namespace despatch::scenario
