#pragma once

namespace despatch::test {

#ifdef __SANITIZE_ADDRESS__
inline constexpr bool slow_build = true;
#else
inline constexpr bool slow_build = false;
#endif

}  // namespace despatch::test
