#include "server/store/values.hpp"

namespace despatch::store {

void append_element(std::string& array, std::optional<std::string_view> element) {
  if (array.size() > 1) array += ',';
  if (!element) {
    array += "NULL";
    return;
  }
  const std::size_t start = array.size();
  array.resize(start + (2 * element->size()) + 2);
  char* next = &array[start];
  *next++ = '"';
  for (const char letter : *element) {
    if (letter == '"' || letter == '\\') *next++ = '\\';
    *next++ = letter;
  }
  *next++ = '"';
  array.resize(next - array.data());
}

}  // namespace despatch::store
