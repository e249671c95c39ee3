# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

say() { printf '%s\n' "$*" >&2; }

die() {
  say "$@"
  exit 1
}

have() { command -v "$1" >/dev/null; }

memory_kb() {
  local available limit
  available=$(awk '/^MemAvailable:/ { print $2 }' /proc/meminfo)
  # A container's /proc/meminfo describes its host.
  limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null || true)
  if [[ $limit =~ ^[0-9]+$ ]] && ((limit / 1024 < available)); then available=$((limit / 1024)); fi
  echo "$available"
}

compile_jobs() {
  local kb_per_job=1500000 cores fit
  cores=$(nproc)
  fit=$(($(memory_kb) / kb_per_job))
  echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$((fit < 1 ? 1 : fit < cores ? fit : cores))}"
}

configure() { cmake -S "$root" --preset "$1" --log-level=WARNING; }

# build PRESET TARGET...
build() {
  configure "$1"
  cmake --build "$root/build/$1" --parallel "$(compile_jobs)" --target "${@:2}"
}

run_cpp_tests() { ctest --test-dir "$root/build/$1" --parallel "$(nproc)" --output-on-failure --no-tests=error; }
