#include "protocol/codec/writer.hpp"

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <nlohmann/json.hpp>

namespace despatch::codec {
namespace {

bool needs_no_escape(std::string_view text) {
  namespace utf = boost::locale::utf;
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
  for (const char* next = text.begin(); (next = std::find_if_not(next, text.end(), is_plain)) != text.end();) {
    const utf::code_point letter = utf::utf_traits<char>::decode(next, text.end());
    if (letter <= '~' || letter >= utf::incomplete) return false;
  }
  return true;
}

}  // namespace

inline char* Writer::extend(std::size_t bytes) {
  const std::size_t size = text_.size();
  text_.resize(size + bytes);
  return text_.data() + size;
}

void Writer::mark(char mark) { *extend(1) = mark; }

void Writer::close(char bracket) {
  if (text().ends_with(',')) text_.resize(text_.size() - 1);
  mark(bracket);
}

void Writer::json(std::string_view json) { json.copy(extend(json.size()), json.size()); }

void Writer::string(std::string_view text) {
  if (needs_no_escape(text)) return word(text);
  json(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

void Writer::word(std::string_view word) {
  char* next = extend(word.size() + 2);
  *next++ = '"';
  next[word.copy(next, word.size())] = '"';
}

void Writer::key(std::string_view name) {
  char* next = extend(name.size() + 3);
  *next++ = '"';
  next += name.copy(next, name.size());
  *next++ = '"';
  *next = ':';
}

void Writer::number(double number) { fmt::format_to(std::back_inserter(text_), "{}", number); }

void Writer::integer(std::int64_t number) {
  const fmt::format_int digits{number};
  json({digits.data(), digits.size()});
}

std::string quoted(std::string_view text) {
  Writer out;
  out.string(text);
  return std::string{out.text()};
}

}  // namespace despatch::codec
