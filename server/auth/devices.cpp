#include "server/auth/devices.hpp"

#include <array>
#include <optional>
#include <span>

namespace despatch::accounts {
namespace {

struct Sign {
  std::string_view text;
  std::string_view word;
};

// The order matters: each also claims to be some of those below it.
constexpr std::array browsers{
    Sign{"Edg", "Edge"},         Sign{"OPR/", "Opera"},     Sign{"SamsungBrowser/", "Samsung Internet"},
    Sign{"Firefox/", "Firefox"}, Sign{"FxiOS/", "Firefox"}, Sign{"CriOS/", "Chrome"},
    Sign{"Chrome/", "Chrome"},   Sign{"Safari/", "Safari"},
};
constexpr std::array systems{
    Sign{"iPhone", "an iPhone"}, Sign{"iPad", "an iPad"},    Sign{"Android", "Android"}, Sign{"CrOS", "a Chromebook"},
    Sign{"Windows", "Windows"},  Sign{"Macintosh", "a Mac"}, Sign{"Linux", "Linux"},
};

std::optional<std::string> first_seen(std::span<const Sign> signs, std::string_view user_agent) {
  for (const auto& [text, word] : signs) {
    if (user_agent.find(text) != std::string_view::npos) return std::string{word};
  }
  return std::nullopt;
}

}  // namespace

std::string device_in_words(std::string_view user_agent) {
  const auto browser = first_seen(browsers, user_agent);
  const auto system = first_seen(systems, user_agent);
  return system ? browser.value_or("A program") + " on " + *system : browser.value_or("An unknown device");
}

}  // namespace despatch::accounts
