#include "protocol/frames/incoming.hpp"
#include "protocol/frames/messages.hpp"
#include "tests/fuzz/target.hpp"

namespace despatch::fuzz {

void try_input(std::string_view bytes) try {
  const frames::Incoming frame = frames::decode(bytes);
  if (const auto* refusal = std::get_if<protocol::Refused>(&frame.body)) return require_readable(refusal->message);
  if (std::holds_alternative<frames::Hello>(frame.body)) return;
  require(frame.id && frame.id->size() <= frames::max_request_id_bytes, "a request has a short id");
  if (const auto* command = std::get_if<frames::Command>(&frame.body)) protocol::read_command(command->json);
  if (const auto* query = std::get_if<frames::Query>(&frame.body)) protocol::read_query(query->json);
} catch (const codec::DecodeError& error) {
  require_readable(error.what());
}

}  // namespace despatch::fuzz
