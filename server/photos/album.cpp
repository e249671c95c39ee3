#include "server/photos/album.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/names/names.hpp"
#include "protocol/stored/export/checksum.hpp"
#include "server/photos/jpeg.hpp"

namespace despatch::photos {
namespace {

constexpr std::size_t longest_caption = 200;
constexpr int megabyte = 1'000'000;

std::string checked_caption(std::string typed) {
  const auto too_long = [] {
    return BadPicture{fmt::format("Keep the caption to {} characters or fewer.", longest_caption)};
  };
  if (typed.size() > longest_caption * 20) throw too_long();
  std::ranges::replace_if(typed, [](char letter) { return letter == '\t' || letter == '\n' || letter == '\r'; }, ' ');
  std::string caption = names::tidy(typed);
  if (names::count_characters(caption) > longest_caption) throw too_long();
  if (names::hidden_character(caption))
    throw BadPicture{"The caption holds a character that cannot be seen. Type it afresh."};
  return caption;
}

}  // namespace

Prepared prepare(const transfer::Photo& given) {
  constexpr std::size_t id_length = 24;
  if (given.battle.has_value() == given.article.has_value())
    throw BadPicture{"A photograph is of either a battle or an article."};
  std::string caption = checked_caption(given.caption);
  Picture picture = rewrite(given.jpeg);
  const std::string subject = fmt::format("{} {} ", given.battle.value_or(0), given.article.value_or(0));
  std::string id = transfer::Checksum{}.add(subject).add(picture.jpeg).hexadecimal().substr(0, id_length);
  store::Photo photo{.shown = {std::move(id), given.battle, given.article, std::move(caption), given.author,
                               picture.width, picture.height},
                     .seat = given.seat,
                     .bytes = static_cast<int>(picture.jpeg.size())};
  return {std::move(photo), std::move(picture.jpeg)};
}

void check_room(store::Connection& db, const std::string& campaign, const store::Photo& photo) {
  const store::PhotoUsage used = store::photo_usage(db, campaign, photo.account);
  if (used.in_campaign >= most_in_a_campaign || used.bytes_in_campaign + photo.bytes > most_bytes_in_a_campaign) {
    throw NoRoom{
        fmt::format("The campaign's album is full: it holds {} photographs or {} MB. Remove one on the History page.",
                    most_in_a_campaign, most_bytes_in_a_campaign / megabyte)};
  }
  if (used.bytes_of_account + photo.bytes > most_bytes_of_an_account) {
    throw NoRoom{fmt::format("Your photographs in all campaigns may come to {} MB. Remove one first.",
                             most_bytes_of_an_account / megabyte)};
  }
}

}  // namespace despatch::photos
