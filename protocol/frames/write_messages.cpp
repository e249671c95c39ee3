#include "protocol/codec/encode.hpp"
#include "protocol/frames/messages.hpp"
#include "protocol/stored/scenarios.hpp"

namespace despatch::protocol {
namespace {

// It does not compile for a field of View that has no Section.
template <class... Word>
consteval view::Section section_named(std::string_view name, boost::mp11::mp_list<Word...> /*words*/) {
  std::optional<view::Section> found;
  ((found = name == Word::name ? Word::value : found), ...);
  return found.value();
}

template <class Results>
std::variant<std::string, Refused> write_result(const Results& found) {
  using Written = std::variant<std::string, Refused>;
  return std::visit(Overloaded{[](const Refusal& refusal) -> Written { return refused(refusal); },
                               [](const Scenario* scenario) -> Written { return write_scenario(*scenario); },
                               [](const auto& result) -> Written { return codec::encode(result); }},
                    found);
}

}  // namespace

std::string write_command(const Command& command) { return codec::encode(command); }

Sections write_sections(const view::View& view, view::SectionSet wanted) {
  Sections sections;
  // Kept, so that it seldom grows. Each section is then copied once, at its own size.
  thread_local std::string text;
  codec::each_field<view::View>([&]<class Field>(Field field) {
    constexpr view::Section section = section_named(Field::name, codec::Words<view::Section>{});
    static_assert(view::public_sections.has(section) != view::own_sections.has(section),
                  "Put the section in public_sections or in own_sections");
    if (!wanted.has(section)) return;
    text.clear();
    codec::write(text, view.*field.pointer);
    sections.emplace(field.name, text);
  });
  return sections;
}

std::string write_entry(const view::Entry& entry) { return codec::encode(entry); }

std::variant<std::string, Refused> write_answer(const view::Answer& answer) { return write_result(answer); }

template <class Piece>
std::string write_piece(const Piece& piece) {
  return codec::encode(piece);
}
template std::string write_piece(const view::View&);
template std::string write_piece(const view::Offer&);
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
