#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

// The one place where the names of people, campaigns and regiments are compared. All text is UTF-8.
namespace despatch::names {

// Composed, with single plain spaces between its words, and without what a paste leaves at its ends.
std::string tidy(std::string_view name);

// Equal for names that differ only in case, spaces, normalisation, invisible characters, or the shape of an
// apostrophe, a quotation mark or a dash.
std::string key(std::string_view name);
bool same(std::string_view one, std::string_view other);
bool same_but_for_case(std::string_view one, std::string_view other);

// Tells whether a reader could take another name for this one, as with a Cyrillic А for a Latin A.
class Likeness {
 public:
  explicit Likeness(std::string_view name);
  [[nodiscard]] bool matches(std::string_view other) const { return matches(Likeness{other}); }
  [[nodiscard]] bool matches(const Likeness& other) const;

 private:
  friend class NameList;

  std::string as_typed_;
  std::string folded_;
};

// Names with their looks worked out once, since that is the slow part.
class NameList {
 public:
  explicit NameList(const std::vector<std::string>& all = {});

  // Both give an earlier name that a reader could take for this one.
  std::optional<std::string> add(const std::string& name);
  [[nodiscard]] std::optional<std::string> like(std::string_view name) const { return like(Likeness{name}); }

 private:
  [[nodiscard]] std::optional<std::string> like(const Likeness& looks) const;

  std::unordered_map<std::string, std::string> as_typed_;
  std::unordered_map<std::string, std::string> folded_;
};

// Why a tidied name cannot be used: it has a hidden character, shows nothing, or is too long.
std::optional<std::string> fault_in(std::string_view name, std::size_t most_characters);

// The first that is a control character or shows nothing. Those that join letters or shape emoji are allowed.
std::optional<char32_t> hidden_character(std::string_view name);
// False if it is nothing but spaces, accents and invisible characters.
bool is_visible(std::string_view name);
std::size_t count_characters(std::string_view text);

}  // namespace despatch::names
