#include "protocol/stored/built_in.hpp"

#include "protocol/codec/embedded.hpp"

namespace despatch::scenario {

std::vector<std::string> built_in_ids() {
  std::vector<std::string> ids;
  for (const auto& [file, text] : embedded::scenarios()) {
    const std::string_view id = file.substr(0, file.rfind('.'));
    ids.emplace(id == standard_id ? ids.begin() : ids.end(), id);
  }
  return ids;
}

std::optional<std::string_view> built_in_text(std::string_view id) {
  const embedded::Files files = embedded::scenarios();
  const auto found = files.find(std::string{id} + ".json");
  return found == files.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace despatch::scenario
