#include "protocol/frames/outgoing.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/codec/writer.hpp"

namespace despatch::frames {
namespace {

// The last comma gives way to the bracket.
void close(std::string& out, char bracket) {
  if (out.back() == ',') out.pop_back();
  out += bracket;
}

void write_object(std::string& out, std::string_view key, const Fields& fields) {
  out.append(R"(,")").append(key).append(R"(":{)");
  for (const auto& [name, json] : fields) (out += '"').append(name).append(R"(":)").append(json) += ',';
  close(out, '}');
}

// It is spliced in a string of the right size, because this copy is made for every socket.
std::string view_frame(std::string_view type, std::int64_t revision, std::string_view key, const Fields& sections,
                       const Fields& patches, const Entries& entries) {
  constexpr std::size_t room_for_names = 32;
  std::size_t bytes = 4 * room_for_names;
  for (const auto& [name, json] : sections) bytes += json.size() + room_for_names;
  for (const std::string& entry : entries) bytes += entry.size() + 1;
  std::string out;
  out.reserve(bytes);
  out.append(R"({"type":")").append(type).append(R"(","revision":)").append(std::to_string(revision));
  write_object(out, key, sections);
  if (!patches.empty()) write_object(out, "patches", patches);
  out += R"(,"entries":[)";
  for (const std::string& entry : entries) out.append(entry) += ',';
  close(out, ']');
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

std::string accepted(std::string_view id) { return fmt::format(R"({{"type":"accepted","id":{}}})", codec::quoted(id)); }

std::string refused(const std::optional<std::string>& id, const protocol::Refused& refusal) {
  return fmt::format(R"({{"type":"refused","id":{},"code":{},"message":{}}})", id ? codec::quoted(*id) : "null",
                     codec::quoted(refusal.code), codec::quoted(refusal.message));
}

std::string answer(std::string_view id, std::string_view result) {
  std::string out = R"({"type":"answer","id":)" + codec::quoted(id) + R"(,"result":)";
  out.reserve(out.size() + result.size() + 1);
  out.append(result) += '}';
  return out;
}

std::string log_page(const Entries& entries) { return fmt::format(R"({{"entries":[{}]}})", fmt::join(entries, ",")); }

}  // namespace despatch::frames
