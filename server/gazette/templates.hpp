#pragma once

#include <kainjow/mustache.hpp>
#include <string>
#include <string_view>

// The Mustache files in `templates`. `{{name}}` escapes. Only fields called `html` may be written `{{{html}}}`.
namespace despatch::gazette {

using Data = kainjow::mustache::data;
using Fields = kainjow::mustache::object;
using List = kainjow::mustache::list;

// `name` has no ending. One template includes another with `{{>NAME_template}}`.
std::string render(const std::string& name, Fields fields);

// Mustache counts an empty string as true, and looks in the outer record for a field that is left out. These give
// false.
Data unless_empty(const std::string& text);
// A record whose `each` is the list, so that a heading can stand once before it.
Data if_any(const List& items);

}  // namespace despatch::gazette
