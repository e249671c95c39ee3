#include "server/store/photos.hpp"

#include "protocol/stored/base64.hpp"

#define PHOTOS_OF_CAMPAIGN \
  "SELECT id, battle, article, caption, author, width, height, seat, account, bytes FROM photos WHERE campaign = $1 "

namespace despatch::store {
namespace {

Value photo_subject(std::optional<int> number) { return number ? Value{std::to_string(*number)} : std::nullopt; }

Photo read_photo(const Row& row) {
  const auto number = [&](std::size_t column) { return static_cast<int>(row.number(column)); };
  const auto subject = [&](std::size_t column) {
    return row.values.at(column) ? std::optional{number(column)} : std::nullopt;
  };
  return {{row.text(0), subject(1), subject(2), row.text(3), row.text(4), number(5), number(6)},
          row.text(7),
          row.values.at(8),
          number(9)};
}

}  // namespace

std::vector<Photo> photos_of(Connection& db, const std::string& campaign) {
  return all_of(db.query(PHOTOS_OF_CAMPAIGN "ORDER BY position", {campaign}), read_photo);
}

std::optional<Photo> find_photo(Connection& db, const std::string& campaign, const std::string& id) {
  return first_of(db.query(PHOTOS_OF_CAMPAIGN "AND id = $2", {campaign, id}), read_photo);
}

std::optional<std::string> jpeg_of(Connection& db, const std::string& campaign, const std::string& id) {
  return first_of<std::string>(db.query("SELECT jpeg FROM photos WHERE campaign = $1 AND id = $2", {campaign, id}),
                               [](const Row& row) { return protocol::from_base64(row.text(0)).value(); });
}

void put_photo(Connection& db, const std::string& campaign, const Photo& photo, std::string_view jpeg) {
  const lobby::Photo& shown = photo.shown;
  db.query(
      R"(INSERT INTO photos (campaign, id, battle, article, caption, author, seat, account, width, height, bytes, jpeg)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
         ON CONFLICT (campaign, id) DO UPDATE SET caption = $5)",
      {campaign, shown.id, photo_subject(shown.battle), photo_subject(shown.article), shown.caption, shown.author,
       photo.seat, photo.account, shown.width, shown.height, photo.bytes, protocol::to_base64(jpeg)});
}

void remove_photo(Connection& db, const std::string& campaign, const std::string& id) {
  db.query("DELETE FROM photos WHERE campaign = $1 AND id = $2", {campaign, id});
}

PhotoUsage photo_usage(Connection& db, const std::string& campaign, const std::optional<std::string>& account) {
  const Rows sums = db.query(R"(SELECT count(*), coalesce(sum(bytes), 0),
                                       (SELECT coalesce(sum(bytes), 0) FROM photos WHERE account = $2)
                                FROM photos WHERE campaign = $1)",
                             {campaign, account});
  return {sums.at(0).number(0), sums.at(0).number(1), sums.at(0).number(2)};
}

}  // namespace despatch::store
