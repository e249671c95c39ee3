#pragma once

namespace despatch::cli {

// Runs the subcommand that the arguments name, and returns the exit status.
int run(int argc, char** argv);

}  // namespace despatch::cli
