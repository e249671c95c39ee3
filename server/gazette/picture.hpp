#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace despatch::gazette {

enum class Typeface : std::uint8_t { blackletter, bold, italic };

struct Lettering {
  Typeface typeface = Typeface::bold;
  int size_px = 0;  // It is made smaller until the words fit.
  int most_lines = 1;
};

// Ink on paper. Its typefaces are compiled in, so it is the same on any machine and needs no fonts installed.
class Picture {
 public:
  Picture(int width, int height);
  Picture(const Picture&) = delete;
  Picture(Picture&&) = delete;
  Picture& operator=(const Picture&) = delete;
  Picture& operator=(Picture&&) = delete;
  ~Picture();

  // Both are centred between the same margins.
  void rule(int top, int thickness);
  void write(const std::string& text, int middle, Lettering lettering);

  [[nodiscard]] std::string png() const;

 private:
  class Type;
  void stamp(char32_t letter, Typeface typeface, int& left, int baseline);

  int width_;
  int height_;
  std::vector<std::uint8_t> ink_;
  std::unique_ptr<Type> type_;
};

}  // namespace despatch::gazette
