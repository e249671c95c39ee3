#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/fields.hpp"

// The bodies of the routes under /api/campaigns/ID/photos. A photograph is of one battle or one article.
namespace despatch::lobby {

struct NewPhoto {
  std::optional<int> battle;
  std::optional<int> article;
  std::optional<std::string> caption;
  std::string jpeg;  // In base64.
};
DESPATCH_FIELDS(NewPhoto, battle, article, caption, jpeg)

struct Photo {
  std::string id;
  std::optional<int> battle;
  std::optional<int> article;
  std::string caption;
  std::string author;
  int width = 0;
  int height = 0;
  bool may_remove = false;
};
DESPATCH_FIELDS(Photo, id, battle, article, caption, author, width, height, may_remove)

struct Album {
  std::vector<Photo> photos;  // Oldest first.
  bool may_add = false;
  int bytes = 0;
  int most_bytes = 0;
};
DESPATCH_FIELDS(Album, photos, may_add, bytes, most_bytes)

}  // namespace despatch::lobby
