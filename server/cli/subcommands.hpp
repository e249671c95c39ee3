#pragma once

namespace CLI {
class App;
}  // namespace CLI

// Each adds its options and the callback that runs it. A callback reports failure by throwing.
namespace despatch::cli {

void add_serve(CLI::App& app);

}  // namespace despatch::cli
