#pragma once

#include <string>
#include <string_view>

namespace despatch::gazette {

// A member's Markdown as HTML that runs nothing and fetches nothing. Any HTML in it is shown as he typed it.
std::string html_of_markdown(std::string_view markdown);

}  // namespace despatch::gazette
