#include "server/gazette/templates.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <map>
#include <stdexcept>

#include "protocol/codec/embedded.hpp"

namespace despatch::embedded {
Files gazette_templates();
}  // namespace despatch::embedded

namespace despatch::gazette {
namespace {

using kainjow::mustache::mustache;

// XML has no way to write these, and a feed with one in it is no feed.
std::string escaped(const std::string& text) {
  std::string safe = kainjow::mustache::html_escape(text);
  std::erase_if(safe, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; });
  for (const char* noncharacter : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) boost::replace_all(safe, noncharacter, "");
  return safe;
}

struct Templates {
  Templates() {
    for (const auto& [file, text] : embedded::gazette_templates()) {
      const std::string name{file.substr(0, file.find('.'))};
      mustache& parsed = by_name.emplace(name, std::string{text}).first->second;
      if (!parsed.is_valid()) throw std::logic_error(name + ": " + parsed.error_message());
      parsed.set_custom_escape(escaped);
      partials.emplace(name + "_template", kainjow::mustache::partial{[source = text] { return std::string{source}; }});
    }
  }

  std::map<std::string, mustache> by_name;
  Fields partials;
};

}  // namespace

std::string render(const std::string& name, Fields fields) {
  thread_local Templates templates;  // Rendering is not const.
  fields.insert(templates.partials.begin(), templates.partials.end());
  Data record;  // Its constructors would copy every field.
  for (auto& [field, value] : fields) record[field] = std::move(value);
  return templates.by_name.at(name).render(record);
}

Data unless_empty(const std::string& text) { return text.empty() ? Data{false} : Data{text}; }

Data if_any(const List& items) {
  if (items.empty()) return Data{false};
  Data record;
  record["each"] = Data{items};
  return record;
}

}  // namespace despatch::gazette
