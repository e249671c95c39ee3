#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace despatch::codec {

// JSON text as it is written. Each member of a list or object is followed by a comma, and the last comma gives way to
// the bracket.
class Writer {
 public:
  void mark(char mark);
  void close(char bracket);
  // JSON that is written already.
  void json(std::string_view json);
  void string(std::string_view text);
  // A string that needs no escaping.
  void word(std::string_view word);
  // A field's name, which must need none either, and its colon.
  void key(std::string_view name);
  void number(double number);
  void integer(std::int64_t number);

  void clear() { text_.clear(); }
  [[nodiscard]] std::string_view text() const { return {text_.data(), text_.size()}; }

 private:
  // Gives the start of the new bytes.
  char* extend(std::size_t bytes);

  fmt::memory_buffer text_;
};

// The text as a JSON string.
std::string quoted(std::string_view text);

}  // namespace despatch::codec
