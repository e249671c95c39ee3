#include <doctest/doctest.h>

#include <cstdint>
#include <string>

#include "protocol/codec/node.hpp"

namespace {

std::int64_t blocks_run = 0;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace

// The compiler calls it at the start of each basic block of the parser.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
extern "C" void __sanitizer_cov_trace_pc() { ++blocks_run; }

namespace despatch::codec {
namespace {

std::int64_t cost_of_reading(const std::string& text, void (*walk)(const Node&)) {
  const std::int64_t before = blocks_run;
  walk(Document{text}.root());
  return blocks_run - before;
}

std::string objects(int count) {
  std::string list = "[{}";
  for (int more = 1; more < count; ++more) list += ",{}";
  return list + "]";
}

std::string fields(int count) {
  std::string object = "{";
  for (int field = 0; field < count; ++field) object += '"' + std::to_string(100'000 + field) + "\":{},";
  object.back() = '}';
  return object;
}

TEST_CASE("a list of ten times as many objects takes ten times the work to read") {
  const auto walk = [](const Node& list) { list.each_item([](const Node& /*item*/) {}); };
  const std::int64_t small = cost_of_reading(objects(500), walk);
  const std::int64_t large = cost_of_reading(objects(5000), walk);
  CHECK(large > 8 * small);
  CHECK(large < 12 * small);
}

// They are kept in a tree, which adds a logarithm.
TEST_CASE("an object of ten times as many fields takes little over ten times the work") {
  const auto walk = [](const Node& object) {
    object.each_field([](const std::string& /*name*/, const Node& /*field*/) {});
  };
  const std::int64_t small = cost_of_reading(fields(500), walk);
  const std::int64_t large = cost_of_reading(fields(5000), walk);
  CHECK(large > 8 * small);
  CHECK(large < 15 * small);
}

}  // namespace
}  // namespace despatch::codec
