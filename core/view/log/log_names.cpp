#include "core/text/names.hpp"
#include "core/view/log/log_writer.hpp"

namespace despatch::view {

LogWriter::Told LogWriter::operator()(const event::UnitNamed& e) const {
  return tell(Topic::march, "{} gives {} the name “{}”.", name(e.seat), words::units(*campaign_, {e.unit}), e.name);
}

LogWriter::Told LogWriter::operator()(const event::GeneralNamed& e) const {
  if (!e.name) return tell(Topic::house, "{} takes the field under no other name.", name(e.seat));
  return tell(Topic::house, "{} takes the field as “{}”.", name(e.seat), *e.name);
}

LogWriter::Told LogWriter::operator()(const event::ForceNamed& e) const {
  return for_the_side(e.area,
                      tell(Topic::natives, "By order of {}, force {} of the {} is now {}.", name(e.seat), e.force.value,
                           side(e.area), e.banner == Banner{} ? "without a name" : words::banner(e.banner)));
}

}  // namespace despatch::view
