#include "protocol/frames/outgoing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/codec/node.hpp"

namespace despatch::frames {
namespace {

std::string json_string(std::string_view text) {
  std::string out;
  codec::write_string(out, text);
  return out;
}

std::string object(const protocol::Sections& sections) {
  std::string out = "{";
  for (const auto& [name, json] : sections) {
    if (out.size() > 1) out += ',';
    codec::write_string(out, name);
    out.append(1, ':').append(json);
  }
  out += '}';
  return out;
}

}  // namespace

std::string entry(std::string_view json, std::int64_t number, std::string_view at) {
  const std::string_view fields = json.substr(0, json.rfind('}'));
  const bool empty = fields.find('"') == std::string_view::npos;
  return fmt::format(R"({}{}"number":{},"at":"{}"}})", fields, empty ? "" : ",", number, at);
}

std::string welcome(std::int64_t revision, const protocol::Sections& view, const Entries& entries) {
  return fmt::format(R"({{"type":"welcome","revision":{},"view":{},"entries":[{}]}})", revision, object(view),
                     fmt::join(entries, ","));
}

std::string update(std::int64_t revision, const protocol::Sections& changed, const Entries& entries) {
  return fmt::format(R"({{"type":"update","revision":{},"sections":{},"entries":[{}]}})", revision, object(changed),
                     fmt::join(entries, ","));
}

std::string accepted(std::string_view id) { return fmt::format(R"({{"type":"accepted","id":{}}})", json_string(id)); }

std::string refused(const std::optional<std::string>& id, const protocol::Refused& refusal) {
  return fmt::format(R"({{"type":"refused","id":{},"code":{},"message":{}}})", id ? json_string(*id) : "null",
                     json_string(refusal.code), json_string(refusal.message));
}

std::string answer(std::string_view id, std::string_view result) {
  return fmt::format(R"({{"type":"answer","id":{},"result":{}}})", json_string(id), result);
}

std::string log_page(const Entries& entries) { return fmt::format(R"({{"entries":[{}]}})", fmt::join(entries, ",")); }

}  // namespace despatch::frames
