#pragma once

#include <string>

#include "core/model/fields.hpp"

namespace despatch {

// What a scenario calls the things that the rulebook names after Victoria's.
struct Vocabulary {
  std::string premier = "Prime Minister";
  std::string house = "House";  // As it reads after "the".
  std::string money = "£";
  bool money_follows = false;  // "1,500 sesterces", and not "£1,500".
};
DESPATCH_FIELDS(Vocabulary, premier, house, money, money_follows)

}  // namespace despatch
