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

}  // namespace

std::string write_command(const Command& command) { return codec::encode(command); }

Sections write_sections(const view::View& view) {
  Sections sections;
  codec::each_field<view::View>([&](auto field) { sections.emplace(field.name, codec::encode(view.*field.pointer)); });
  return sections;
}

Sections::value_type write_section(const std::vector<Motion>& motions) { return {"motions", codec::encode(motions)}; }

Sections::value_type write_section(const view::Calendar& calendar) { return {"calendar", codec::encode(calendar)}; }

std::string write_entry(const view::Entry& entry) { return codec::encode(entry); }

std::variant<std::string, Refused> write_answer(const view::Answer& answer) { return write_result(answer); }

std::variant<std::string, Refused> write_recalled(const view::Recalled& recalled) { return write_result(recalled); }

Refused refused(const Refusal& refusal) {
  return {boost::describe::enum_to_string(refusal.reason, ""), refusal.message};
}

}  // namespace despatch::protocol
