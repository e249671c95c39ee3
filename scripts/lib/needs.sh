# shellcheck shell=bash
# What each job needs. A need is looked for rather than asked of dpkg, so that a copy from elsewhere (a newer Node,
# say) is used and left alone.

missing_names=()
missing_packages=()

# need NAME DEBIAN_PACKAGE PROBE...
need() {
  "${@:3}" >/dev/null 2>&1 && return
  missing_names+=("$1")
  missing_packages+=("$2")
}

preprocesses() {
  local prefix prefixes flags=()
  IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH:-}"
  for prefix in "${prefixes[@]}"; do flags+=("-I$prefix/include"); done
  printf '%s\n' "$@" | "${CXX:-c++}" -std=c++20 "${flags[@]}" -E -x c++ -
}

have_header() { preprocesses "#if !__has_include(<$1>)" '#error' '#endif'; }
have_compiler() { preprocesses '#if !defined(__clang__) && __GNUC__ < 12' '#error' '#endif'; }
have_boost() { preprocesses '#include <boost/version.hpp>' '#if BOOST_VERSION < 108100' '#error' '#endif'; }
have_cmake() { have cmake && printf '%s\n' 'cmake version 3.25' "$(cmake --version | head -n 1)" | sort -CV; }
have_node() { node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)'; }
have_postgresql() { have initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' || compgen -G '/usr/pgsql-*/bin/initdb'; }
have_chromium() { have chromium || have chromium-browser; }
have_firefox() { have firefox-esr || have firefox; }
have_aiosmtpd() { /usr/bin/python3 -c 'import aiosmtpd' || python3 -c 'import aiosmtpd'; }
have_nginx() { have nginx || [[ -x /usr/sbin/nginx ]]; }
have_libfuzzer() { compgen -G "$(clang++-19 --print-resource-dir)/lib/*/libclang_rt.fuzzer*"; }
have_font() { [[ -n $(fc-list) ]]; }

needs_of_build() {
  need 'g++ 12 or later' g++ have_compiler
  need 'CMake 3.25 or later' cmake have_cmake
  need Ninja ninja-build have ninja
  need pkg-config pkg-config have pkg-config
  need ccache ccache have ccache
  need 'Boost 1.81 or later (headers)' libboost1.81-dev have_boost
  need fmt libfmt-dev have_header fmt/core.h
  need nlohmann/json nlohmann-json3-dev have_header nlohmann/json.hpp
  need libpqxx libpqxx-dev have_header pqxx/pqxx
  need spdlog libspdlog-dev have_header spdlog/spdlog.h
  need libsodium libsodium-dev have_header sodium.h
  need jemalloc libjemalloc-dev have_header jemalloc/jemalloc.h
  need xxHash libxxhash-dev have_header xxhash.h
  need CLI11 libcli11-dev have_header CLI/CLI.hpp
  need cctz libcctz-dev have_header cctz/time_zone.h
  need 'the time zones' tzdata test -e /usr/share/zoneinfo/Europe/London
  need libcurl libcurl4-openssl-dev have_header curl/curl.h
  need 'OpenSSL 3 (headers)' libssl-dev have_header openssl/param_build.h
  need ICU libicu-dev have_header unicode/uspoof.h
  need libical libical-dev have_header libical/ical.h
  need libjpeg-turbo libturbojpeg0-dev have_header turbojpeg.h
  need cmark libcmark-dev have_header cmark.h
  need 'Mustache for C++' libkainjow-mustache-dev have_header kainjow/mustache.hpp
  need FreeType libfreetype-dev pkg-config --exists freetype2
  need libpng libpng-dev have_header png.h
  need prometheus-cpp prometheus-cpp-dev have_header prometheus/registry.h
  need doctest doctest-dev have_header doctest/doctest.h
  need 'Node.js 18 or later' nodejs have_node
  need npm npm have npm
}

needs_of_database() {
  need 'the PostgreSQL server' postgresql have_postgresql
}

needs_of_browser() {
  need Chromium chromium have_chromium
  need 'a font' fonts-dejavu-core have_font
}

needs_of_journeys() {
  need Firefox firefox-esr have_firefox
  need "WebKitGTK's WebDriver" webkit2gtk-driver have WebKitWebDriver
  need Xvfb xvfb have Xvfb
}

needs_of_mail() {
  need aiosmtpd python3-aiosmtpd have_aiosmtpd
  need OpenSSL openssl have openssl
}

needs_of_package() {
  have dpkg || return 0
  need dpkg-shlibdeps dpkg-dev have dpkg-shlibdeps
  need file file have file
}

needs_of_proxy() {
  need nginx nginx have_nginx
  need OpenSSL openssl have openssl
}

needs_of_caddy() {
  need Caddy caddy have caddy
}

needs_of_fuzz() {
  need clang-19 clang-19 have clang++-19
  need libFuzzer libclang-rt-19-dev have_libfuzzer
}

needs_of_lint() {
  need clang-format-19 clang-format-19 have clang-format-19
  need clang-tidy-19 clang-tidy-19 have clang-tidy-19
  need ShellCheck shellcheck have shellcheck
}
