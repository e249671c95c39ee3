#include "protocol/frames/outgoing.hpp"

#include <fmt/compile.h>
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

void write_object(std::string& out, std::string_view key, const Fields& fields) {
  codec::write_key(out, key);
  out += '{';
  for (const auto& [name, json] : fields) {
    codec::write_key(out, name);
    out.append(json) += ',';
  }
  codec::write_end(out, '}');
  out += ',';
}

std::string view_frame(std::string_view type, std::int64_t revision, std::string_view key, const Fields& sections,
                       const Fields& patches, const Entries& entries) {
  constexpr std::size_t room_for_names = 32;
  std::size_t bytes = 4 * room_for_names;
  for (const auto& [name, json] : sections) bytes += json.size() + room_for_names;
  for (const std::string& entry : entries) bytes += entry.size() + 1;
  std::string out;
  out.reserve(bytes);
  out.append(R"({"type":")").append(type).append(R"(","revision":)");
  codec::write_integer(out, revision);
  out += ',';
  write_object(out, key, sections);
  if (!patches.empty()) write_object(out, "patches", patches);
  out += R"("entries":[)";
  for (const std::string& entry : entries) out.append(entry) += ',';
  codec::write_end(out, ']');
  out += '}';
  return out;
}

}  // namespace

std::string entry(std::string_view json, std::int64_t number, std::string_view at) {
  const std::string_view fields = json.substr(0, json.rfind('}'));
  const bool empty = fields.find('"') == std::string_view::npos;
  return fmt::format(FMT_COMPILE(R"({}{}"number":{},"at":"{}"}})"), fields, empty ? "" : ",", number, at);
}

// No two seats have the same actions, so a patch of them would have to be made for each.
bool is_worth_patching(std::string_view section, std::size_t bytes) { return bytes >= 16'000 && section != "actions"; }

std::string welcome(std::int64_t revision, const Fields& view, const Entries& entries) {
  return view_frame("welcome", revision, "view", view, {}, entries);
}

std::string update(std::int64_t revision, const Update& changes) {
  return view_frame("update", revision, "sections", changes.sections, changes.patches, changes.entries);
}

std::string accepted(std::string_view id) { return fmt::format(R"({{"type":"accepted","id":{}}})", json_string(id)); }

std::string refused(const std::optional<std::string>& id, const protocol::Refused& refusal) {
  return fmt::format(R"({{"type":"refused","id":{},"code":{},"message":{}}})", id ? json_string(*id) : "null",
                     json_string(refusal.code), json_string(refusal.message));
}

std::string answer(std::string_view id, std::string_view result) {
  std::string out = R"({"type":"answer","id":)" + json_string(id) + R"(,"result":)";
  out.reserve(out.size() + result.size() + 1);
  out.append(result) += '}';
  return out;
}

std::string log_page(const Entries& entries) { return fmt::format(R"({{"entries":[{}]}})", fmt::join(entries, ",")); }

}  // namespace despatch::frames
