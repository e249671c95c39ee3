#include "server/gazette/picture.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <png.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <stdexcept>

#include "protocol/codec/embedded.hpp"

namespace despatch::embedded {
Files gazette_typefaces();
}  // namespace despatch::embedded

namespace despatch::gazette {
namespace {

constexpr int margin_px = 56;
constexpr int least_size_px = 22;
constexpr int full_ink = 255;
constexpr int subpixels = 64;

std::u32string letters_of(const std::string& text) {
  const icu::UnicodeString units = icu::UnicodeString::fromUTF8(text);
  std::u32string letters;
  for (int at = 0; at < units.length(); at = units.moveIndex32(at, 1))
    letters.push_back(static_cast<char32_t>(units.char32At(at)));
  return letters;
}

}  // namespace

// Each typeface comes in a file for each alphabet.
class Picture::Type {
 public:
  Type() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::runtime_error("FreeType did not start");
    library_.reset(library);
    for (const auto& [file, bytes] : embedded::gazette_typefaces()) {
      FT_Face face = nullptr;
      if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()), std::ssize(bytes), 0, &face) != 0)
        throw std::runtime_error("FreeType cannot read " + std::string{file});
      Typeface typeface = file.ends_with("italic.woff") ? Typeface::italic : Typeface::bold;
      if (file.starts_with("unifraktur")) typeface = Typeface::blackletter;
      faces_[typeface].push_back(face);
    }
  }

  void set_size(Typeface typeface, int pixels) {
    for (FT_Face face : faces_.at(typeface)) FT_Set_Pixel_Sizes(face, 0, pixels);
  }

  // Null for a letter that it lacks. Good until the next call.
  FT_GlyphSlot glyph(Typeface typeface, char32_t letter, FT_Int32 flags) {
    for (FT_Face face : faces_.at(typeface)) {
      const FT_UInt index = FT_Get_Char_Index(face, letter);
      if (index != 0 && FT_Load_Glyph(face, index, flags | FT_LOAD_NO_HINTING) == 0) return face->glyph;
    }
    return nullptr;
  }

  int width_of(Typeface typeface, std::u32string_view letters) {
    int width = 0;
    for (const char32_t letter : letters) {
      if (FT_GlyphSlot found = glyph(typeface, letter, FT_LOAD_DEFAULT)) width += static_cast<int>(found->advance.x);
    }
    return width / subpixels;
  }

  // Lines break between words, or within one that is too long for any.
  std::vector<std::u32string_view> wrap(Typeface typeface, std::u32string_view letters, int room) {
    std::vector<std::u32string_view> lines;
    while (!letters.empty()) {
      std::size_t fits = 0;
      for (int width = 0; fits < letters.size() && (width += width_of(typeface, letters.substr(fits, 1))) <= room;)
        ++fits;
      const std::size_t space = fits == letters.size() ? std::u32string::npos : letters.rfind(U' ', fits);
      const std::size_t taken = space == std::u32string::npos ? std::max(fits, std::size_t{1}) : space + 1;
      lines.push_back(letters.substr(0, std::min(taken, space)));
      letters.remove_prefix(taken);
    }
    return lines;
  }

 private:
  std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library_{nullptr, FT_Done_FreeType};  // It owns the faces.
  std::map<Typeface, std::vector<FT_Face>> faces_;
};

Picture::Picture(int width, int height)
    : width_(width), height_(height), ink_(static_cast<std::size_t>(width) * height), type_(std::make_unique<Type>()) {}

Picture::~Picture() = default;

void Picture::rule(int top, int thickness) {
  for (std::ptrdiff_t row = top; row < top + thickness; ++row)
    std::fill_n(ink_.begin() + (row * width_) + margin_px, width_ - (2 * margin_px), full_ink);
}

void Picture::write(const std::string& text, int middle, Lettering lettering) {
  const std::u32string letters = letters_of(text);
  std::vector<std::u32string_view> lines;
  int size = lettering.size_px;
  for (;; size = size * 7 / 8) {
    type_->set_size(lettering.typeface, size);
    lines = type_->wrap(lettering.typeface, letters, width_ - (2 * margin_px) - size);
    if (std::ssize(lines) <= lettering.most_lines || size <= least_size_px) break;
  }
  lines.resize(std::min(std::ssize(lines), std::ptrdiff_t{lettering.most_lines}));
  const int leading = size * 11 / 10;
  int baseline = middle + (size / 3) - (leading * (static_cast<int>(lines.size()) - 1) / 2);
  for (const std::u32string_view line : lines) {
    int left = (width_ - type_->width_of(lettering.typeface, line)) * subpixels / 2;
    for (const char32_t letter : line) stamp(letter, lettering.typeface, left, baseline);
    baseline += leading;
  }
}

void Picture::stamp(char32_t letter, Typeface typeface, int& left, int baseline) {
  FT_GlyphSlot glyph = type_->glyph(typeface, letter, FT_LOAD_RENDER);
  if (glyph == nullptr) return;
  const FT_Bitmap& bitmap = glyph->bitmap;
  const std::span<const unsigned char> cover{bitmap.buffer, static_cast<std::size_t>(bitmap.pitch) * bitmap.rows};
  for (int down = 0; down < static_cast<int>(bitmap.rows); ++down) {
    for (int across = 0; across < static_cast<int>(bitmap.width); ++across) {
      const int x = (left / subpixels) + glyph->bitmap_left + across;
      const int y = baseline - glyph->bitmap_top + down;
      if (x < 0 || x >= width_ || y < 0 || y >= height_) continue;
      std::uint8_t& pixel = ink_[(y * width_) + x];
      pixel = std::max(pixel, cover[(down * bitmap.pitch) + across]);
    }
  }
  left += static_cast<int>(glyph->advance.x);
}

std::string Picture::png() const {
  constexpr std::array paper{0xF7, 0xF0, 0xDD};
  constexpr std::array ink{0x26, 0x21, 0x1A};
  std::vector<std::uint8_t> palette;
  for (int shade = 0; shade <= full_ink; ++shade) {
    for (std::size_t hue = 0; hue < paper.size(); ++hue)
      palette.push_back(static_cast<std::uint8_t>(paper.at(hue) + ((ink.at(hue) - paper.at(hue)) * shade / full_ink)));
  }
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(width_),
                  .height = static_cast<png_uint_32>(height_),
                  .format = PNG_FORMAT_RGB_COLORMAP,
                  .colormap_entries = full_ink + 1};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, ink_.data(), 0, palette.data()) == 0)
    throw std::runtime_error("libpng could not write a picture");
  return bytes.substr(0, size);
}

}  // namespace despatch::gazette
