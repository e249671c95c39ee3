#include "protocol/frames/incoming.hpp"

#include <fmt/format.h>

#include <initializer_list>
#include <limits>

#include "protocol/codec/node.hpp"

namespace despatch::frames {
namespace {

using codec::Node;
using protocol::Refused;
using Body = decltype(Incoming::body);

constexpr auto largest = std::numeric_limits<std::int64_t>::max();

void allow_only(const Node& node, std::initializer_list<std::string_view> fields) {
  node.refuse_fields_other_than(fields);
}

std::string read_id(const Node& frame) {
  const Node id = frame.at("id");
  if (id.string().empty() || id.string().size() > max_request_id_bytes) {
    id.fail(fmt::format("expected 1 to {} bytes", max_request_id_bytes));
  }
  return id.string();
}

Body read_hello(const Node& frame) {
  // Checked first, because another version's hello may have other fields.
  if (frame.at("protocol").integer(0, largest) != protocol_version) {
    return Refused{"bad_protocol", fmt::format("This server speaks version {} of the protocol.", protocol_version)};
  }
  allow_only(frame, {"type", "protocol", "campaign", "token", "public", "patches"});
  Hello hello{.campaign = frame.at("campaign").string()};
  if (const auto token = frame.find("token"); token && !token->is_null()) hello.token = token->string();
  if (const auto open = frame.find("public"); open && !open->is_null()) hello.public_only = open->boolean();
  if (const auto wish = frame.find("patches"); wish && !wish->is_null()) hello.takes_patches = wish->boolean();
  return hello;
}

Body read_query(const Node& frame) {
  allow_only(frame, {"type", "id", "query"});
  const Node query = frame.at("query");
  if (query.at("kind").string() != "log") return Query{query.dump()};
  allow_only(query, {"kind", "before"});
  const auto before = query.find("before");
  if (!before || before->is_null()) return LogQuery{};
  return LogQuery{before->integer(0, largest)};
}

Body read_command(const Node& frame) {
  allow_only(frame, {"type", "id", "command"});
  return Command{frame.at("command").dump()};
}

}  // namespace

Incoming decode(std::string_view text) {
  if (text.size() > max_frame_bytes) {
    return {.body =
                Refused{"bad_frame", fmt::format("That is too long to send: the most is {} bytes.", max_frame_bytes)}};
  }
  Incoming incoming;
  try {
    const codec::Document document{text};
    const Node& frame = document.root();
    const Node type = frame.at("type");
    if (type.string() == "hello") return {.body = read_hello(frame)};
    const bool known = type.string() == "command" || type.string() == "query";
    if (known || frame.find("id")) incoming.id = read_id(frame);
    if (!known) type.fail(codec::excerpt(type.string()) + " is not one of hello, command, query");
    incoming.body = type.string() == "command" ? read_command(frame) : read_query(frame);
  } catch (const codec::DecodeError& error) {
    incoming.body = Refused{"bad_frame", error.what()};
  }
  return incoming;
}

}  // namespace despatch::frames
