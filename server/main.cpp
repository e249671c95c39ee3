#include "server/cli/command_line.hpp"

int main(int argc, char** argv) { return despatch::cli::run(argc, argv); }
