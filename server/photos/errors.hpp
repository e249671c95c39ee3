#pragma once

#include <stdexcept>

namespace despatch::photos {

// Its text is a sentence for whoever sent the photograph.
struct Refused : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct BadPicture : Refused {
  using Refused::Refused;
};

struct NoRoom : Refused {
  using Refused::Refused;
};

}  // namespace despatch::photos
