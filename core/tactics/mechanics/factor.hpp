#pragma once

#include <boost/container/static_vector.hpp>
#include <string_view>

namespace despatch::tactics {

// A sum that remembers its terms, so that it can show its working.
class Factor {
 public:
  struct Term {
    std::string_view reason;
    int value = 0;
  };

  Factor(std::string_view reason, int value) : total_(value), terms_{{reason, value}} {}

  Factor& add(bool applies, std::string_view reason, int value) {
    if (applies && value != 0) {
      total_ += value;
      terms_.push_back({reason, value});
    }
    return *this;
  }

  [[nodiscard]] int total() const { return total_; }
  [[nodiscard]] const auto& terms() const { return terms_; }

 private:
  int total_;
  boost::container::static_vector<Term, 12> terms_;
};

}  // namespace despatch::tactics
