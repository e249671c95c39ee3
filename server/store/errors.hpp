#pragma once

#include <stdexcept>

namespace despatch::store {

// The database cannot do the work now, but may later.
class Unavailable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The link broke after a statement was sent, so it may or may not have taken effect.
class InDoubt : public Unavailable {
 public:
  using Unavailable::Unavailable;
};

// A unique key was taken already.
class Duplicate : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace despatch::store
