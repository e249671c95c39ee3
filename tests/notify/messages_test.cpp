#include "server/notify/messages.hpp"

#include <doctest/doctest.h>

#include <string>

#include <boost/algorithm/string/erase.hpp>
#include <sstream>
#include "protocol/codec/node.hpp"
#include "server/notify/calendar.hpp"

namespace despatch::notify {
namespace {

constexpr std::int64_t noon_on_1_january_2030 = 1'893'499'200;
constexpr std::int64_t noon_on_1_july_2030 = 1'909'137'600;
const std::string link = "https://club.example.org/#campaign=c1&page=desk";

store::Notice notice(const std::string& text, std::optional<std::int64_t> deadline = {}) {
  return {1, "c1", "Tuesdays", "Your move", text, "page=desk", deadline, "Europe/London"};
}

Message message(const std::string& service, const std::vector<store::Notice>& notices) {
  return compose({.service = service, .address = "https://example.org/hook?thread_id=7", .notices = notices},
                 {.origin = "https://club.example.org"}, 0);
}

std::string field(const Message& sent, const char* name) { return codec::Document{sent.body}.root().at(name).string(); }

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int count = 0; count < times; ++count) all += text;
  return all;
}

TEST_CASE("a deadline is written in the club's zone, in winter and in summer") {
  CHECK(message("ntfy", {notice("Go.", noon_on_1_january_2030)}).body ==
        "Tuesdays: Your move\nGo.\nDeadline: Tuesday 1 January 2030, 12:00 GMT\n" + link);
  CHECK(message("ntfy", {notice("Go.", noon_on_1_july_2030)}).body ==
        "Tuesdays: Your move\nGo.\nDeadline: Monday 1 July 2030, 13:00 BST\n" + link);
}

TEST_CASE("Discord gets no markup but ours, and is asked to wait") {
  const Message sent = message("discord", {notice("@everyone [a](b) **c** <@1>", noon_on_1_july_2030)});
  CHECK(sent.to == "https://example.org/hook?thread_id=7&wait=true");
  CHECK(field(sent, "content") ==
        "Tuesdays\\: Your move\n\\@everyone \\[a\\](b) \\*\\*c\\*\\* \\<\\@1\\>\n"
        "Deadline: <t:1909137600:F> (<t:1909137600:R>)\n<" +
            link + ">");
}

TEST_CASE("Slack gets its three control characters as entities") {
  CHECK(field(message("slack", {notice("<!channel> &amp; co")}), "text") ==
        "Tuesdays: Your move\n&lt;!channel&gt; &amp;amp; co\nhttps://club.example.org/#campaign=c1&amp;page=desk");
}

TEST_CASE("a notice that is too long is cut between characters and keeps its link") {
  for (const std::string lead : {"", "a", "ab", "abc"}) {
    const store::Notice endless = notice(lead + repeated("🐘", 3000));
    const std::string content = field(message("discord", {endless}), "content");
    CHECK(content.size() <= 2000);
    CHECK(content.ends_with("🐘…\n<" + link + ">"));
    const std::string body = message("ntfy", {endless}).body;
    CHECK(body.size() <= 4096);
    CHECK(body.ends_with("🐘…\n" + link));
  }
}

TEST_CASE("a burst that does not fit leaves whole notices for the next message") {
  const std::vector burst(3, notice(repeated("a", 800)));
  CHECK(message("discord", burst).notices == 2);
  CHECK(message("ntfy", burst).notices == 3);
}

TEST_CASE("a calendar escapes its text, and folds it between characters at 75 bytes") {
  const std::string feed =
      icalendar({{"one", noon_on_1_july_2030, "a;b,c\\d\nEND:VEVENT " + repeated("é", 60), link}}, 0);
  CHECK(feed.find("\r\nDTSTART:20300701T120000Z\r\n") != std::string::npos);
  CHECK(boost::erase_all_copy(feed, "\r\n ")
            .find("\r\nSUMMARY:a\\;b\\,c\\\\d\\nEND:VEVENT " + repeated("é", 60) + "\r\n") != std::string::npos);
  CHECK(feed.find("\r\n \xa9") == std::string::npos);  // The second byte of é.
  std::istringstream lines{feed};
  for (std::string line; std::getline(lines, line);) CHECK(line.size() <= 75 + std::string{"\r"}.size());
  for (const char* line : {"X-WR-CALNAME:Despatch Box", "REFRESH-INTERVAL;VALUE=DURATION:PT1H", "UID:one@despatchbox"})
    CHECK(feed.find(std::string{"\r\n"} + line + "\r\n") != std::string::npos);
  CHECK(feed.find("X-LIC-ERROR") == std::string::npos);
}

TEST_CASE("a calendar with nothing to come still has a component") {
  CHECK(icalendar({}, 0).find("\r\nBEGIN:VTIMEZONE\r\nTZID:UTC\r\n") != std::string::npos);
}

}  // namespace
}  // namespace despatch::notify
