#pragma once

#include <cstdint>
#include <string>

#include "core/model/fields.hpp"
#include "core/model/ids.hpp"
#include "core/model/month.hpp"

// What members write for the Gazette. The state keeps none of it: it is read from the history.
namespace despatch {

enum class ArticleForm : std::uint8_t { lead, despatch };
DESPATCH_WORDS(ArticleForm, lead, despatch)

namespace command {

// It takes the place of what the sender has already written in that form for that month.
struct WriteArticle {
  Month month;
  ArticleForm form = ArticleForm::lead;
  std::string title;
  std::string text;  // Markdown.
};
DESPATCH_FIELDS(WriteArticle, month, form, title, text)

struct WithdrawArticle {
  Month month;
  SeatId writer;
  ArticleId article;
};
DESPATCH_FIELDS(WithdrawArticle, month, writer, article)

}  // namespace command

namespace event {

struct ArticleWritten {
  ArticleId article;  // A revision goes on under the number of the first draft.
  Month month;
  SeatId seat;
  std::string author;
  ArticleForm form = ArticleForm::lead;
  std::string title;
  std::string text;
};
DESPATCH_FIELDS(ArticleWritten, article, month, seat, author, form, title, text)

// It has no effect unless that article is of that month and that writer.
struct ArticleWithdrawn {
  ArticleId article;
  Month month;
  SeatId writer;
  SeatId by;
};
DESPATCH_FIELDS(ArticleWithdrawn, article, month, writer, by)

}  // namespace event
}  // namespace despatch
