#include "protocol/codec/encode.hpp"
#include "protocol/frames/messages.hpp"
#include "protocol/stored/scenarios.hpp"

namespace despatch::protocol {
namespace {

template <class Results>
std::variant<std::string, Refused> write_result(const Results& found) {
  using Written = std::variant<std::string, Refused>;
  return std::visit(Overloaded{[](const Refusal& refusal) -> Written { return refused(refusal); },
                               [](const Scenario* scenario) -> Written { return write_scenario(*scenario); },
                               [](const auto& result) -> Written { return codec::encode(result); }},
                    found);
}

// The writer is kept, so that it seldom grows.
codec::Writer& blank_section() {
  thread_local codec::Writer out;
  out.clear();
  return out;
}

}  // namespace

std::string write_command(const Command& command) { return codec::encode(command); }

void write_sections(const view::View& view, view::SectionSet wanted, const SectionSink& sink) {
  view::each_section([&]<class Field>(Field field, view::Section section) {
    if (!wanted.has(section)) return;
    codec::Writer& out = blank_section();
    codec::write(out, view.*field.pointer);
    sink({static_cast<std::size_t>(section), Field::name, out.text()});
  });
}

Sections write_sections(const view::View& view, view::SectionSet wanted) {
  Sections sections;
  write_sections(view, wanted, into(sections));
  return sections;
}

void write_actions(std::span<const ActionsPart> parts, const SectionSink& sink) {
  codec::Writer& out = blank_section();
  out.mark('[');
  for (const ActionsPart& part : parts) {
    if (const auto* const actions = std::get_if<std::vector<view::Action>>(&part)) {
      for (const view::Action& action : *actions) {
        codec::write(out, action);
        out.mark(',');
      }
    } else if (const auto json = std::get<std::string_view>(part); json != "[]") {
      out.json(json.substr(1, json.size() - 2));
      out.mark(',');
    }
  }
  out.close(']');
  sink({static_cast<std::size_t>(view::Section::actions), "actions", out.text()});
}

std::string write_entry(const view::Entry& entry) { return codec::encode(entry); }

std::variant<std::string, Refused> write_answer(const view::Answer& answer) { return write_result(answer); }

template <class Piece>
std::string write_piece(const Piece& piece) {
  return codec::encode(piece);
}
template std::string write_piece(const view::View&);
template std::string write_piece(const view::Offer&);
template std::string write_piece(const std::vector<view::Action>&);
template std::string write_piece(const view::Gazette&);
template std::string write_piece(const view::BattleReplay&);
template std::string write_piece(const ExpenseSheet&);
template std::string write_piece(const view::YearOpened&);
template std::string write_piece(const Enquiry&);
template std::string write_piece(const view::MonthScores&);
template std::string write_piece(const view::WarMonth&);
template std::string write_piece(const view::WarEnd&);
template std::string write_piece(const view::BattleFought&);
template std::string write_piece(const view::WarSecrets&);
template std::string write_piece(const Sighting&);
template std::string write_piece(const view::Range&);
template std::string write_piece(const std::vector<view::Deduction>&);
template std::string write_piece(const std::vector<view::DossierNotes>&);

Refused refused(const Refusal& refusal) {
  return {boost::describe::enum_to_string(refusal.reason, ""), refusal.message};
}

}  // namespace despatch::protocol
