#include "protocol/codec/decode.hpp"
#include "protocol/frames/messages.hpp"

namespace despatch::protocol {

Command read_command(std::string_view text) { return codec::decode<Command>(text); }

view::Query read_query(std::string_view text) { return codec::decode<view::Query>(text); }

view::Entry read_entry(std::string_view text) { return codec::decode<view::Entry>(text); }

std::vector<view::DossierNotes> read_dossier_notes(std::string_view text) {
  return codec::decode<std::vector<view::DossierNotes>>(text);
}

}  // namespace despatch::protocol
