#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/view/history_queries.hpp"
#include "core/view/log/log.hpp"
#include "core/view/queries.hpp"
#include "core/view/sections.hpp"
#include "core/view/view.hpp"
#include "protocol/frames/refused.hpp"
#include "protocol/frames/sections.hpp"

// What frames carry, as JSON: commands, queries, sections, log entries and answers.
// Every `read_` throws codec::DecodeError.
namespace despatch::protocol {

Command read_command(std::string_view text);
std::string write_command(const Command& command);
view::Query read_query(std::string_view text);

void write_sections(const view::View& view, view::SectionSet wanted, const SectionSink& sink);
Sections write_sections(const view::View& view, view::SectionSet wanted = view::all_sections);
// The `actions` section, from lists of which some are JSON already.
using ActionsPart = std::variant<std::vector<view::Action>, std::string_view>;
void write_actions(std::span<const ActionsPart> parts, const SectionSink& sink);
std::string write_entry(const view::Entry& entry);
std::variant<std::string, Refused> write_answer(const view::Answer& answer);
Refused refused(const Refusal& refusal);

// The pieces that a view or an answer about the past is spliced from. It is defined for no other type than theirs.
template <class Piece>
std::string write_piece(const Piece& piece);
view::Entry read_entry(std::string_view text);
std::vector<view::DossierNotes> read_dossier_notes(std::string_view text);

}  // namespace despatch::protocol
