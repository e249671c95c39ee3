#include "protocol/names/names.hpp"
#include <fmt/format.h>
#include <unicode/normalizer2.h>
#include <unicode/uniset.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>
#include <array>
#include <stdexcept>
#include <utility>

namespace despatch::names {
namespace {

using icu::UnicodeSet;
using icu::UnicodeString;

// Makes an ICU call that reports failure through its last argument.
auto checked(const auto& call) {
  UErrorCode status = U_ZERO_ERROR;
  auto result = call(status);
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string{"ICU failed: "} + u_errorName(status));
  return result;
}

UnicodeSet set_of(const char16_t* pattern) {
  return checked([&](UErrorCode& status) { return UnicodeSet{UnicodeString{pattern}, status}; });
}

UnicodeString decoded(std::string_view text) { return UnicodeString::fromUTF8(text); }

std::string encoded(const UnicodeString& text) {
  std::string bytes;
  text.toUTF8String(bytes);
  return bytes;
}

UnicodeString normalised(const icu::Normalizer2* (*form)(UErrorCode&), const UnicodeString& text) {
  const icu::Normalizer2* const normaliser = checked(form);
  return checked([&](UErrorCode& status) { return normaliser->normalize(text, status); });
}

// Each run of characters from the set gives way to `with`.
UnicodeString with_runs_replaced(const UnicodeString& text, const UnicodeSet& set, const char16_t* with) {
  UnicodeString out;
  for (std::int32_t at = 0; at < text.length();) {
    const std::int32_t run = set.span(text, at, USET_SPAN_NOT_CONTAINED);
    out.append(text, at, run - at);
    at = set.span(text, run, USET_SPAN_CONTAINED);
    if (at > run) out.append(UnicodeString{with});
  }
  return out;
}

UnicodeString trimmed(const UnicodeString& text) {
  static const UnicodeSet edges = set_of(uR"([[:White_Space:][:Bidi_Control:]\u200B\u2060\uFEFF])");
  UnicodeString rest{text, edges.span(text, 0, USET_SPAN_CONTAINED)};
  rest.truncate(edges.spanBack(rest, rest.length(), USET_SPAN_CONTAINED));
  return rest;
}

UnicodeString single_spaced(const UnicodeString& text) {
  static const UnicodeSet spaces = set_of(u"[:Zs:]");
  return with_runs_replaced(trimmed(text), spaces, u" ");
}

// Without the differences that depend on the keyboard, but with its case.
UnicodeString plain(std::string_view name) {
  static const std::array variants{std::pair{set_of(uR"([[:Default_Ignorable_Code_Point:]])"), u""},
                                   std::pair{set_of(uR"([\u0027\u0060\u00B4\u02BC\u2018\u2019\u2032])"), u"'"},
                                   std::pair{set_of(uR"([\u0022\u201C-\u201E])"), u"\""},
                                   std::pair{set_of(u"[:Dash:]"), u"-"}};
  UnicodeString text = decoded(name);
  for (const auto& [set, with] : variants) text = with_runs_replaced(text, set, with);
  return single_spaced(normalised(icu::Normalizer2::getNFKCInstance, text));
}

// Turkish keyboards pair I with ı and İ with i, which Unicode's folding keeps apart.
UnicodeString folded(const UnicodeString& text) {
  return normalised(icu::Normalizer2::getNFKCCasefoldInstance, text)
      .findAndReplace(u"ı", u"i")
      .findAndReplace(u"i\u0307", u"i");
}

UnicodeString skeleton(const UnicodeString& text) {
  static const icu::LocalUSpoofCheckerPointer checker{checked([](UErrorCode& status) { return uspoof_open(&status); })};
  return checked([&](UErrorCode& status) {
    UnicodeString shapes;
    uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, text, shapes, &status);
    return shapes.foldCase();
  });
}

}  // namespace

std::string tidy(std::string_view name) {
  return encoded(single_spaced(normalised(icu::Normalizer2::getNFCInstance, decoded(name))));
}

std::string key(std::string_view name) { return encoded(folded(plain(name))); }

bool same(std::string_view one, std::string_view other) { return key(one) == key(other); }

bool same_but_for_case(std::string_view one, std::string_view other) {
  return trimmed(decoded(one)).caseCompare(trimmed(decoded(other)), U_FOLD_CASE_DEFAULT) == 0;
}

// Both cases are kept, because a capital I passes for l and a small one does not.
Likeness::Likeness(std::string_view name) {
  const UnicodeString text = plain(name);
  as_typed_ = encoded(skeleton(text));
  folded_ = encoded(skeleton(folded(text)));
}

bool Likeness::matches(const Likeness& other) const { return as_typed_ == other.as_typed_ || folded_ == other.folded_; }

NameList::NameList(const std::vector<std::string>& all) {
  for (const std::string& name : all) add(name);
}

std::optional<std::string> NameList::add(const std::string& name) {
  const Likeness looks{name};
  std::optional<std::string> earlier = like(looks);
  as_typed_.try_emplace(looks.as_typed_, name);
  folded_.try_emplace(looks.folded_, name);
  return earlier;
}

std::optional<std::string> NameList::like(const Likeness& looks) const {
  if (const auto found = as_typed_.find(looks.as_typed_); found != as_typed_.end()) return found->second;
  if (const auto found = folded_.find(looks.folded_); found != folded_.end()) return found->second;
  return {};
}

std::optional<std::string> fault_in(std::string_view name, std::size_t most_characters) {
  if (const std::optional<char32_t> hidden = hidden_character(name)) {
    return fmt::format("That name has a character that cannot be seen (U+{:04X}). Type it afresh, without pasting.",
                       static_cast<std::uint32_t>(*hidden));
  }
  if (is_visible(name) && count_characters(name) <= most_characters) return {};
  return fmt::format("A name has 1 to {} characters that can be seen.", most_characters);
}

std::optional<char32_t> hidden_character(std::string_view name) {
  static const UnicodeSet hidden = set_of(
      uR"([[[:Cc:][:Zl:][:Zp:][:Default_Ignorable_Code_Point:][\u2800\uFFF9-\uFFFC]])"
      uR"(-[[:Join_Control:][:Variation_Selector:][:Emoji_Component:]]])");
  const UnicodeString text = decoded(name);
  const std::int32_t at = hidden.span(text, 0, USET_SPAN_NOT_CONTAINED);
  return at < text.length() ? std::optional{static_cast<char32_t>(text.char32At(at))} : std::nullopt;
}

bool is_visible(std::string_view name) {
  static const UnicodeSet blank = set_of(u"[[:Z:][:M:][:Default_Ignorable_Code_Point:]]");
  return blank.containsAll(decoded(name)) == 0;
}

std::size_t count_characters(std::string_view text) { return static_cast<std::size_t>(decoded(text).countChar32()); }

}  // namespace despatch::names
