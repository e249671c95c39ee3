#pragma once

#include <memory>
#include <string>
#include <utility>

namespace despatch {

// A value that many views or states hold, and that goes on the wire as the value itself. Copying it copies a pointer.
template <class T>
class Shared {
 public:
  using value_type = T;

  Shared() : Shared(T{}) {}
  // Whoever will send it many times gives its `encoding` too, so that it is encoded once.
  explicit Shared(T value, std::string encoding = {})
      : held_(std::make_shared<const Held>(Held{std::move(value), std::move(encoding)})) {}

  const T& operator*() const { return held_->value; }
  const T* operator->() const { return &held_->value; }
  [[nodiscard]] const std::string& encoding() const { return held_->encoding; }

 private:
  struct Held {
    T value;
    std::string encoding;
  };
  std::shared_ptr<const Held> held_;
};

}  // namespace despatch
