#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include <memory>

#include "server/cli/file_bytes.hpp"
#include "server/cli/subcommands.hpp"
#include "tools/cases/run.hpp"

namespace despatch::cli {
namespace {

std::vector<cases::Verdict> run_file(const std::string& path) try {
  return cases::run_cases(file_bytes(path));
} catch (const std::exception& error) {
  throw std::runtime_error(fmt::format("{}: {}", path, error.what()));
}

void run_files(const std::vector<std::string>& paths) {
  int count = 0;
  int failed = 0;
  for (const std::string& path : paths) {
    for (const cases::Verdict& verdict : run_file(path)) {
      ++count;
      if (verdict.faults.empty()) continue;
      ++failed;
      fmt::print("{}: {}\n", path, verdict.title);
      for (const std::string& fault : verdict.faults) fmt::print("  {}\n", fault);
    }
  }
  fmt::print("Cases that hold: {} of {}.\n", count - failed, count);
  if (failed > 0) throw CLI::RuntimeError{};
}

}  // namespace

void add_rules_case(CLI::App& app) {
  const auto paths = std::make_shared<std::vector<std::string>>();
  CLI::App* command = app.add_subcommand("rules-case", "Play the rule cases in a file, and explain any that fails");
  command->add_option("FILE", *paths, "One or more files of cases")->required()->check(CLI::ExistingFile);
  command->footer("Example:\n  despatchbox rules-case tests/rules/politics.jsonc");
  command->callback([paths] { run_files(*paths); });
}

}  // namespace despatch::cli
