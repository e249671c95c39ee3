#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/world.hpp"
#include "core/view/history_queries.hpp"
#include "protocol/http/photos.hpp"

// The Gazette: a month's news as HTML, for the client, the printer, the public site, its feed and a blog.
namespace despatch::gazette {

// All that one month's paper is made from.
struct Issue {
  std::shared_ptr<const World> world;
  view::View view;                   // A `published_view`.
  std::vector<view::Entry> entries;  // Those that the reader may see.
  std::vector<view::Article> articles;
  bool closed = false;        // The month is over.
  bool secrets_open = false;  // The campaign is over.
};

// The public's has no secret papers, no notices of the club's own affairs, and no member's reason for a vote.
enum class Edition : std::uint8_t { members, published };

// All but the edition are for the public site. The client puts in the name and the photographs for itself.
struct Printing {
  Edition edition = Edition::published;
  std::string campaign;
  std::string link;
  std::vector<lobby::Photo> photographs;  // Of the whole campaign.
};

// The month's news in a few words each, the weightiest first. There is always one.
std::vector<std::string> headlines_of(const Issue& issue);
bool prints(const Issue& issue, const lobby::Photo& photograph);

// One <article>. It leaves empty elements for the map and the battles' plans, which the browser draws.
std::string paper_of(const Issue& issue, const Printing& printing);

}  // namespace despatch::gazette
