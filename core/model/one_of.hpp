#pragma once

#include <boost/mp11/algorithm.hpp>
#include <cstddef>
#include <memory>
#include <stdexcept>
#include <utility>

namespace despatch {

template <class... Kinds>
using KindList = boost::mp11::mp_list<Kinds...>;

// An immutable value of one of the kinds in `Family::Kinds`. It is read as a std::variant is, with `get`, `get_if`,
// `holds_alternative` and `visit`. A variant of many records compiles the copying of them all in every file that
// holds one; this compiles only the kinds that a file uses, and a copy shares the value.
template <class Family>
class OneOf {
 public:
  using Kinds = typename Family::Kinds;
  static constexpr std::size_t kind_count = boost::mp11::mp_size<Kinds>::value;
  template <class Kind>
  static constexpr std::size_t index_of = boost::mp11::mp_find<Kinds, Kind>::value;

  OneOf() : OneOf(boost::mp11::mp_first<Kinds>{}) {}

  template <class Kind>
    requires(index_of<Kind> < kind_count)
  OneOf(Kind value) : index_(index_of<Kind>), value_(std::make_shared<const Kind>(std::move(value))) {}

  [[nodiscard]] std::size_t index() const { return index_; }

  template <class Kind>
  [[nodiscard]] const Kind* find() const {
    static_assert(index_of<Kind> < kind_count, "This is not one of its kinds");
    return index_ == index_of<Kind> ? static_cast<const Kind*>(value_.get()) : nullptr;
  }

  template <class Visitor>
  friend decltype(auto) visit(Visitor&& visitor, const OneOf& one) {
    return boost::mp11::mp_with_index<kind_count>(one.index_, [&]<class Index>(Index) -> decltype(auto) {
      return visitor(*static_cast<const boost::mp11::mp_at<Kinds, Index>*>(one.value_.get()));
    });
  }

 private:
  std::size_t index_;
  std::shared_ptr<const void> value_;
};

template <class Kind, class Family>
const Kind* get_if(const OneOf<Family>* one) {
  return one->template find<Kind>();
}

template <class Kind, class Family>
bool holds_alternative(const OneOf<Family>& one) {
  return get_if<Kind>(&one) != nullptr;
}

template <class Kind, class Family>
const Kind& get(const OneOf<Family>& one) {
  const Kind* const found = get_if<Kind>(&one);
  if (found == nullptr) throw std::logic_error("the value is of another kind");
  return *found;
}

}  // namespace despatch
