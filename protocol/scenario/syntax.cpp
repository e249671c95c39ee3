#include "protocol/scenario/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>

#include "protocol/codec/node.hpp"
#include "protocol/codec/writer.hpp"
#include "protocol/scenario/text.hpp"

namespace despatch::scenario {
namespace {

struct Quotes {
  std::string_view open;
  std::string_view close;
};
constexpr std::array quotes{Quotes{"\"", "\""}, Quotes{"'", "'"}, Quotes{"“", "”"}, Quotes{"‘", "’"}};

class Parser {
 public:
  Parser(std::string_view text, Findings& findings) : rest_(text), findings_(&findings) {}

  Value document() {
    skip_blanks();
    if (rest_.empty()) stop("the file is empty");
    if (!rest_.starts_with('{')) unexpected("the { with which a JSON file begins");
    Value root = value(0);
    skip_blanks();
    if (!rest_.empty()) unexpected("nothing after the closing }");
    return root;
  }

 private:
  std::string_view take(std::size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    rest_.remove_prefix(taken.size());
    line_ += static_cast<int>(std::ranges::count(taken, '\n'));
    return taken;
  }
  [[nodiscard]] bool is_at(std::string_view marks) const { return rest_.substr(0, 1).find_first_of(marks) == 0; }
  bool eat(std::string_view mark) { return rest_.starts_with(mark) && !take(mark.size()).empty(); }

  [[noreturn]] void stop(std::string problem) { findings_->give_up({line_, "", std::move(problem)}); }
  [[noreturn]] void unexpected(std::string_view wanted) {
    const std::string found = rest_.empty() ? "the end of the file" : codec::excerpt(rest_.substr(0, rest_.find('\n')));
    stop(fmt::format("expected {}, but found {}", wanted, found));
  }

  void skip_blanks() {
    while (true) {
      if (rest_.starts_with("//") || rest_.starts_with('#')) {
        take(rest_.find('\n'));
      } else if (rest_.starts_with("/*")) {
        const std::size_t end = rest_.find("*/", 2);
        if (end == std::string_view::npos) stop("this comment is never closed");
        take(end + 2);
      } else if (!eat(" ") && !eat("\n") && !eat("\t") && !eat("\u00A0") && !eat("\uFEFF") && !eat("\x1A")) {
        return;
      }
    }
  }

  std::string unescaped(std::string_view written) {
    if (written.find('\\') == std::string_view::npos) return std::string{written};
    try {
      return codec::Document{fmt::format("\"{}\"", written)}.root().string();
    } catch (const codec::DecodeError&) {
      findings_->add({line_, "", R"(this text has a backslash that JSON does not know; for a backslash write \\)"});
      return std::string{written};
    }
  }

  std::optional<std::string> quoted() {
    const auto* const marks =
        std::ranges::find_if(quotes, [&](const Quotes& each) { return rest_.starts_with(each.open); });
    if (marks == quotes.end()) return std::nullopt;
    if (marks != quotes.begin()) findings_->add({line_, "", "put text in straight double quotes"});
    take(marks->open.size());
    std::size_t end = 0;
    for (; end >= rest_.size() || !rest_.substr(end).starts_with(marks->close); end += rest_[end] == '\\' ? 2 : 1) {
      if (end >= rest_.size() || rest_[end] == '\n') stop("a quotation mark on this line is never closed");
    }
    std::string text = unescaped(take(end));
    take(marks->close.size());
    return text;
  }

  std::string bare_word(std::string_view wanted) {
    const std::size_t end = std::min(rest_.find_first_of(" \t\n,:[]{}\"/#"), rest_.size());
    if (end == 0) unexpected(wanted);
    return std::string{take(end)};
  }

  Value scalar() {
    if (auto text = quoted()) return {Type::string, std::move(*text), line_};
    const std::string word = bare_word("a value");
    const std::string small = folded(word);
    if (small == "null") return {Type::null, small, line_};
    if (small == "true" || small == "false") return {Type::boolean, small, line_};
    const std::string digits = word.starts_with('+') ? word.substr(1) : word;
    if (is_json_number(digits)) return {Type::number, digits, line_};
    if (word.find_first_of("+-.0123456789") == 0) {
      findings_->add({line_, "", codec::excerpt(word) + " is no number: write it like 1500 or 2.5"});
      return {Type::number, "1", line_};
    }
    findings_->add({line_, "", codec::excerpt(word) + " is no number, and text goes in double quotes"});
    return {Type::string, word, line_};
  }

  Value member(int depth) {
    const int line = line_;
    if (is_at("0123456789")) unexpected("a field's name (a number may hold no commas)");
    auto name = quoted();
    if (!name) name = bare_word("a field's name or }");
    skip_blanks();
    if (!eat(":")) unexpected("a colon after " + codec::excerpt(*name));
    Value named = value(depth);
    named.field = std::move(*name);
    named.line = line;
    return named;
  }

  Value value(int depth) {
    if (depth > codec::max_depth) stop("the brackets nest too deep");
    skip_blanks();
    const bool is_object = eat("{");
    if (!is_object && !eat("[")) return scalar();
    Value whole{.type = is_object ? Type::object : Type::list, .line = line_};
    const std::string_view closer = is_object ? "}" : "]";
    std::optional<int> comma_due;
    for (skip_blanks(); !eat(closer); skip_blanks()) {
      if (rest_.empty() || is_at("]}:") || (is_object && is_at("[{")))
        unexpected(fmt::format("{} to close the bracket on line {}", closer, whole.line));
      if (comma_due) findings_->add({*comma_due, "", "a comma is missing"});
      whole.items.push_back(is_object ? member(depth + 1) : value(depth + 1));
      comma_due = line_;
      skip_blanks();
      if (eat(",")) comma_due.reset();
    }
    return whole;
  }

  std::string_view rest_;
  Findings* findings_;
  int line_ = 1;
};

void write_value(codec::Writer& out, const Value& value) {
  if (value.type == Type::string) return out.string(value.text);
  if (value.type != Type::list && value.type != Type::object) return out.json(value.text);
  out.mark(value.type == Type::list ? '[' : '{');
  for (const Value& item : value.items) {
    if (value.type == Type::object) {
      out.string(item.field);
      out.mark(':');
    }
    write_value(out, item);
    out.mark(',');
  }
  out.close(value.type == Type::list ? ']' : '}');
}

}  // namespace

bool is_json_number(const std::string& word) try {
  const codec::Document document{word};
  static_cast<void>(document.root().number());
  return word.find_first_not_of("+-.0123456789eE") == std::string::npos;
} catch (const codec::DecodeError&) {
  return false;
}

Value parse(std::string_view bytes, Findings& findings) {
  if (!is_utf8_text(bytes)) findings.give_up({1, "", "this file is not UTF-8 text; save it as UTF-8"});
  std::string text = boost::algorithm::replace_all_copy(std::string{bytes}, "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  return Parser{text, findings}.document();
}

Value* find_field(Value& object, std::string_view name) {
  const auto found =
      std::ranges::find(object.items, squeezed(name), [](const Value& item) { return squeezed(item.field); });
  return found == object.items.end() ? nullptr : &*found;
}

std::string to_json(const Value& value) {
  codec::Writer out;
  write_value(out, value);
  return std::string{out.text()};
}

}  // namespace despatch::scenario
