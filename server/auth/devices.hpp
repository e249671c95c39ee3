#pragma once

#include <string>
#include <string_view>

namespace despatch::auth {

// Such as "Firefox on Android". None of the header's own text is kept.
std::string device_in_words(std::string_view user_agent);

}  // namespace despatch::auth
