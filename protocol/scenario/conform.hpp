#pragma once

#include "protocol/scenario/syntax.hpp"
#include "protocol/schema/shape.hpp"

namespace despatch::scenario {

// What a named shape of the scenario stands for. Any other is itself.
const schema::Shape& definition_of(const schema::Shape& shape);

// Checks every field, word, id and limit, and rewrites the document so that the strict codec can read it as a
// Scenario. A faulty value gives way to a dummy, so that the rest can still be checked.
void conform(Value& root, Findings& findings);

}  // namespace despatch::scenario
