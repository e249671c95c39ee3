#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "tools/cases/run.hpp"

namespace despatch::cases {
namespace {

void check_file(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream{path}.rdbuf();
  for (const Verdict& verdict : run_cases(text.str())) {
    std::string report = verdict.title;
    for (const std::string& fault : verdict.faults) report += "\n    " + fault;
    CHECK_MESSAGE(verdict.faults.empty(), report);
  }
}

TEST_CASE("every rule case holds") {
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{CASES_FOLDER}) {
    if (entry.path().extension().string().starts_with(".json")) files.insert(entry.path());
  }
  REQUIRE_FALSE(files.empty());
  for (const std::filesystem::path& path : files) {
    SUBCASE(path.lexically_relative(CASES_FOLDER).c_str()) { check_file(path); }
  }
}

}  // namespace
}  // namespace despatch::cases
