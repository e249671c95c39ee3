#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace despatch::codec {

// Says where in a document the fault lies and what was expected. The text is always valid UTF-8.
class DecodeError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What becomes of a record's field that a document leaves out, where its type does not allow for that.
enum class Missing : std::uint8_t { refused, defaulted };

// A place in a parsed document. It keeps the JSON library out of the templates that read records.
// A node must not outlive the node that it came from.
class Node {
 public:
  explicit Node(const nlohmann::json& root, Missing missing = Missing::refused) : value_(&root), missing_(missing) {}

  [[nodiscard]] Missing missing() const { return missing_; }
  [[noreturn]] void fail(std::string_view problem) const;

  [[nodiscard]] bool is_null() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] double number() const;
  [[nodiscard]] const std::string& string() const;
  [[nodiscard]] std::string dump() const;

  [[nodiscard]] std::optional<Node> find(std::string_view field) const;
  [[nodiscard]] Node at(std::string_view field) const;
  void refuse_fields_other_than(std::span<const std::string_view> known) const;
  [[nodiscard]] std::size_t length() const;
  [[nodiscard]] Node item(std::size_t index) const;
  [[nodiscard]] std::vector<Node> fields() const;
  // Of the field that holds it.
  [[nodiscard]] std::string_view name() const { return field_; }
  void each_item(const std::function<void(const Node&)>& visit) const;
  void each_field(const std::function<void(const std::string&, const Node&)>& visit) const;

 private:
  Node(const nlohmann::json& value, const Node& parent, std::string_view field, std::optional<std::size_t> index)
      : value_(&value), missing_(parent.missing_), parent_(&parent), field_(field), index_(index) {}
  [[nodiscard]] std::string path() const;
  void expect_object() const;

  const nlohmann::json* value_;
  Missing missing_;
  const Node* parent_ = nullptr;
  std::string_view field_;
  std::optional<std::size_t> index_;
};

inline constexpr int max_depth = 32;

// Parses JSON text. Throws DecodeError if it is malformed, repeats a field or nests deeper than `max_depth`.
class Document {
 public:
  explicit Document(std::string_view text, Missing missing = Missing::refused);
  [[nodiscard]] const Node& root() const { return root_; }

 private:
  std::shared_ptr<const nlohmann::json> value_;
  Node root_;
};

// A user's word, quoted and cut short enough for an error message.
std::string excerpt(std::string_view text);

// The RFC 6902 patch that turns one JSON text into the other.
std::string json_patch(std::string_view from, std::string_view to);

}  // namespace despatch::codec
