#include "protocol/codec/node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "protocol/codec/writer.hpp"

namespace despatch::codec {
namespace {

using nlohmann::json;

// Builds a value from the parser's events. The library's own way to watch them, a callback, searches a list again
// after each object in it, so that one frame of empty objects would hold up the server for many seconds.
class Builder {
 public:
  explicit Builder(json& root) : next_(&root) {}

  bool null() { return put(nullptr); }
  bool boolean(bool value) { return put(value); }
  bool number_integer(std::int64_t value) { return put(value); }
  bool number_unsigned(std::uint64_t value) { return put(value); }
  bool number_float(double value, const std::string& /*text*/) { return put(value); }
  bool string(const std::string& value) { return put(value); }
  static bool binary(const json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(json::value_t::object); }
  bool start_array(std::size_t /*size*/) { return open(json::value_t::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(const std::string& name) {
    const auto [field, added] = open_.back()->get_ref<json::object_t&>().try_emplace(name);
    if (!added) throw DecodeError(fmt::format("The field {} is given twice.", excerpt(name)));
    next_ = &field->second;
    return true;
  }

  // The library's own message echoes the input, which may not be UTF-8.
  static bool parse_error(std::size_t byte, const std::string& /*token*/, const json::exception& error) {
    if (dynamic_cast<const json::out_of_range*>(&error) != nullptr)
      throw DecodeError("The JSON holds a number too large to read.");
    throw DecodeError(fmt::format("This is not JSON: it goes wrong at byte {}.", byte));
  }

 private:
  bool put(json value) {
    if (std::ssize(open_) > max_depth) throw DecodeError(fmt::format("The JSON nests more than {} deep.", max_depth));
    if (!open_.empty() && open_.back()->is_array()) next_ = &open_.back()->emplace_back();
    *next_ = std::move(value);
    return true;
  }

  bool open(json::value_t type) {
    put(type);
    open_.push_back(next_);
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  json* next_;
  std::vector<json*> open_;
};

json parse(std::string_view text) {
  // The parser takes a NUL for the end of the text, and would ignore whatever follows it.
  if (text.find('\0') != std::string_view::npos) throw DecodeError("This is not JSON: it holds a NUL byte.");
  json root;
  Builder builder{root};
  json::sax_parse(text, &builder);
  return root;
}

}  // namespace

Document::Document(std::string_view text, Missing missing)
    : value_(std::make_shared<const json>(parse(text))), root_(*value_, missing) {}

std::string Node::path() const {
  if (parent_ == nullptr) return "";
  const std::string above = parent_->path();
  if (index_) return fmt::format("{}[{}]", above, *index_);
  const std::string name = excerpt(field_);
  return fmt::format("{}{}{}", above, above.empty() ? "" : ".", name.substr(1, name.size() - 2));
}

void Node::fail(std::string_view problem) const {
  throw DecodeError(fmt::format("{}: {}.", parent_ == nullptr ? "At the top level" : "At " + path(), problem));
}

bool Node::is_null() const { return value_->is_null(); }

bool Node::boolean() const {
  if (!value_->is_boolean()) fail("expected true or false");
  return value_->get<bool>();
}

std::int64_t Node::integer(std::int64_t least, std::int64_t most) const {
  if (!value_->is_number_integer()) fail("expected a whole number");
  const bool huge = value_->is_number_unsigned() && value_->get<std::uint64_t>() > INT64_MAX;
  const auto number = value_->get<std::int64_t>();
  if (huge || number < least || number > most) fail(fmt::format("expected a number from {} to {}", least, most));
  return number;
}

double Node::number() const {
  if (!value_->is_number()) fail("expected a number");
  return value_->get<double>();
}

const std::string& Node::string() const {
  if (!value_->is_string()) fail("expected a string");
  return value_->get_ref<const std::string&>();
}

std::string Node::dump() const { return value_->dump(); }

void Node::expect_object() const {
  if (!value_->is_object()) fail("expected an object");
}

std::optional<Node> Node::find(std::string_view field) const {
  expect_object();
  const auto found = value_->find(field);
  if (found == value_->end()) return std::nullopt;
  return Node{*found, *this, found.key(), std::nullopt};
}

Node Node::at(std::string_view field) const {
  const auto found = find(field);
  if (!found) fail(fmt::format("the field \"{}\" is missing", field));
  return *found;
}

void Node::refuse_fields_other_than(std::span<const std::string_view> known) const {
  each_field([&](const std::string& field, const Node&) {
    if (std::ranges::find(known, field) != known.end()) return;
    fail(fmt::format("unknown field {}; the fields are {}", excerpt(field), fmt::join(known, ", ")));
  });
}

std::size_t Node::length() const {
  if (!value_->is_array()) fail("expected a list");
  return value_->size();
}

Node Node::item(std::size_t index) const { return {value_->at(index), *this, {}, index}; }

std::vector<Node> Node::fields() const {
  std::vector<Node> found;
  each_field([&](const std::string& /*name*/, const Node& field) { found.push_back(field); });
  return found;
}

void Node::each_item(const std::function<void(const Node&)>& visit) const {
  for (std::size_t index = 0; index < length(); ++index) visit(item(index));
}

void Node::each_field(const std::function<void(const std::string&, const Node&)>& visit) const {
  expect_object();
  for (const auto& [field, value] : value_->get_ref<const json::object_t&>()) {
    visit(field, Node{value, *this, field, std::nullopt});
  }
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t most_bytes = 48;
  return codec::quoted(text.size() > most_bytes ? std::string{text.substr(0, most_bytes)} + "…" : text);
}

std::string json_patch(std::string_view from, std::string_view to) { return json::diff(parse(from), parse(to)).dump(); }

}  // namespace despatch::codec
