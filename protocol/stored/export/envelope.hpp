#pragma once

#include "protocol/codec/node.hpp"

namespace despatch::transfer {

// The campaign inside a file that `seal` made. Throws codec::DecodeError for another format or a wrong checksum.
codec::Node unseal(const codec::Node& root);

}  // namespace despatch::transfer
