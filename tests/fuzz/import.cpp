#include "protocol/stored/export/campaign_export.hpp"
#include "tests/fuzz/target.hpp"

namespace despatch::fuzz {

// A mutation would never get past the checksum, so an input that has no envelope is given a true one.
void try_input(std::string_view bytes) try {
  const bool is_sealed = bytes.starts_with(R"({"export_format")");
  transfer::read(is_sealed ? std::string{bytes} : transfer::seal(bytes));
} catch (const codec::DecodeError& error) {
  require_readable(error.what());
}

}  // namespace despatch::fuzz
