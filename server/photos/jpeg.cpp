#include "server/photos/jpeg.hpp"

#include <fmt/core.h>
#include <turbojpeg.h>

#include <algorithm>
#include <memory>

namespace despatch::photos {
namespace {

// Each scan of a progressive file is a pass over the whole picture, however few its bytes. Cameras write about ten.
constexpr int most_scans = 64;

using Handle = std::unique_ptr<void, decltype(&tjDestroy)>;

const unsigned char* bytes_of(std::string_view file) { return reinterpret_cast<const unsigned char*>(file.data()); }

BadPicture damaged() { return BadPicture{"That picture is cut off or damaged. Save it again, or choose another."}; }

void check_size(std::string_view file) {
  if (file.size() > most_file_bytes) throw BadPicture{"That picture is larger than 1 MiB. Scale it down first."};
}

// Never too few, for picture data cannot hold a marker.
int count_scans(std::string_view file) {
  constexpr std::string_view start_of_scan = "\xFF\xDA";
  int scans = 0;
  for (auto at = file.find(start_of_scan); at != std::string_view::npos; at = file.find(start_of_scan, at + 1)) ++scans;
  return scans;
}

struct Header {
  int width = 0;
  int height = 0;
  int sampling = 0;
};

Header read_header(const Handle& handle, std::string_view file) {
  if (!file.starts_with("\xFF\xD8\xFF")) throw BadPicture{"That file is not a JPEG picture."};
  Header picture;
  int colours = 0;
  const int failed = tjDecompressHeader3(handle.get(), bytes_of(file), file.size(), &picture.width, &picture.height,
                                         &picture.sampling, &colours);
  if (failed != 0 || picture.width == 0) throw damaged();
  if (std::max(picture.width, picture.height) > longest_side) {
    throw BadPicture{fmt::format("That picture is {} by {} pixels. Scale it down to {} or fewer each way.",
                                 picture.width, picture.height, longest_side)};
  }
  if (colours == TJCS_CMYK || colours == TJCS_YCCK)
    throw BadPicture{"That picture is in a printer's colours, CMYK. Save it in RGB."};
  if (count_scans(file) > most_scans)
    throw BadPicture{fmt::format("That picture has more than {} scans. Save it as an ordinary JPEG.", most_scans)};
  return picture;
}

}  // namespace

Picture rewrite(std::string_view file) {
  check_size(file);
  const Handle handle{tjInitTransform(), tjDestroy};
  if (!handle) throw std::bad_alloc{};
  const auto [width, height, sampling] = read_header(handle, file);
  tjtransform plain_copy{.op = TJXOP_NONE, .options = TJXOPT_COPYNONE | TJXOPT_PROGRESSIVE};
  // Given the largest buffer that it could need, the library never replaces it.
  Picture picture{std::string(tjBufSize(width, height, sampling), '\0'), width, height};
  auto* written = reinterpret_cast<unsigned char*>(picture.jpeg.data());
  unsigned long size = picture.jpeg.size();
  if (tjTransform(handle.get(), bytes_of(file), file.size(), 1, &written, &size, &plain_copy,
                  TJFLAG_STOPONWARNING | TJFLAG_NOREALLOC) != 0) {
    throw damaged();
  }
  picture.jpeg.resize(size);
  picture.jpeg.shrink_to_fit();
  check_size(picture.jpeg);
  return picture;
}

}  // namespace despatch::photos
