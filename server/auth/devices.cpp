#include "server/auth/devices.hpp"

#include <array>
#include <optional>
#include <span>

namespace despatch::auth {
namespace {

struct Marker {
  std::string_view text;
  std::string_view word;
};

// The order matters: each also claims to be some of those below it.
constexpr std::array browsers{
    Marker{"Edg", "Edge"},         Marker{"OPR/", "Opera"},     Marker{"SamsungBrowser/", "Samsung Internet"},
    Marker{"Firefox/", "Firefox"}, Marker{"FxiOS/", "Firefox"}, Marker{"CriOS/", "Chrome"},
    Marker{"Chrome/", "Chrome"},   Marker{"Safari/", "Safari"},
};
constexpr std::array systems{
    Marker{"iPhone", "an iPhone"},  Marker{"iPad", "an iPad"},    Marker{"Android", "Android"},
    Marker{"CrOS", "a Chromebook"}, Marker{"Windows", "Windows"}, Marker{"Macintosh", "a Mac"},
    Marker{"Linux", "Linux"},
};

std::optional<std::string> first_seen(std::span<const Marker> markers, std::string_view user_agent) {
  for (const auto& [text, word] : markers) {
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

}  // namespace despatch::auth
