#include <doctest/doctest.h>

#include <string>

#include "protocol/codec/node.hpp"
#include "protocol/codec/writer.hpp"
#include "protocol/frames/messages.hpp"

namespace despatch::protocol {
namespace {

// Fails unless the command is refused in words that hold `clue`.
void refused(const std::string& command, const std::string& clue) {
  try {
    read_command(command);
    FAIL_CHECK("accepted: ", command);
  } catch (const codec::DecodeError& error) {
    const std::string message = error.what();
    CHECK_MESSAGE(message.find(clue) != std::string::npos, message, " does not mention ", clue);
    CHECK_MESSAGE(message.find('\xFF') == std::string::npos, "the message echoes a bad byte");
    CHECK(message.size() < 300);
  }
}

std::string vote_on(const std::string& motion) {
  return R"({"kind":"cast_vote","motion":)" + motion + R"(,"vote":"yea"})";
}

std::string say(const std::string& text) { return R"({"kind":"say","channel":"house","text":")" + text + R"("})"; }

TEST_CASE("a command is read, and written as it came") {
  const auto vote = get<command::CastVote>(read_command(vote_on("3")));
  CHECK(vote.motion.value == 3);
  CHECK(vote.vote == Vote::yea);
  CHECK(write_command(vote) == vote_on("3"));
}

TEST_CASE("text keeps its quotes, controls and accents") {
  const Command said = read_command(write_command(read_command(say(R"(\"£\" \\ \n \u0001 \ud83d\udc18)"))));
  CHECK(get<command::Say>(said).text == "\"£\" \\ \n \x01 🐘");
}

TEST_CASE("an unknown kind, field or word is refused by name") {
  refused(R"({"kind":"cast_votes","motion":3,"vote":"yea"})", "cast_votes");
  refused(R"({"kind":"cast_vote","motion":3,"vote":"yea","seat":"x"})", "\"seat\"");
  refused(R"({"kind":"cast_vote","motion":3,"vote":"aye"})", "yea, nay, abstain");
  refused(R"({"kind":"table_motion","window":1,"measures":[{"kind":"bribe","arena":"x"}]})", "measures[0]");
  refused(R"({"kind":")" + std::string(5000, 'x') + R"("})", "unknown kind");
}

TEST_CASE("a missing field is refused by name") {
  refused(R"({"motion":3,"vote":"yea"})", "\"kind\"");
  refused(R"({"kind":"cast_vote","motion":3})", "\"vote\"");
}

TEST_CASE("a value of the wrong type is refused, never converted") {
  for (const char* motion : {"\"3\"", "3.5", "3e0", "true", "null", "[3]", "{}"}) refused(vote_on(motion), "motion");
  refused(R"({"kind":"answer_spy","question":1,"answer":1})", "true or false");
  refused(R"({"kind":"attack","window":1,"area":"x","boxes":"y"})", "a list");
  refused(R"({"kind":7})", "a string");
  refused("[]", "an object");
}

TEST_CASE("a number out of range is refused, never wrapped") {
  for (const char* motion : {"4294967299", "-4294967293", "9223372036854775808", "18446744073709551615"}) {
    refused(vote_on(motion), "a number from");
  }
  refused(vote_on("18446744073709551619"), "motion");
  refused(vote_on("1e999"), "too large");
}

TEST_CASE("an id is short and plain") {
  for (const std::string& seat : {std::string{}, std::string{"Seat"}, std::string{"a b"}, std::string(32, 'a')}) {
    refused(R"({"kind":"appoint","office":"secretary","seat":")" + seat + R"("})", "is no id");
  }
}

TEST_CASE("deep nesting is refused before it can exhaust the stack") {
  refused(vote_on(std::string(200'000, '[') + std::string(200'000, ']')), "deep");
}

TEST_CASE("a field given twice is refused") {
  refused(R"({"kind":"cast_vote","motion":3,"vote":"yea","vote":"nay"})", "twice");
  refused(R"({"kind":"cast_vote","motion":3,"vote":"yea","v\u006fte":"nay"})", "twice");
}

TEST_CASE("text is written as JSON whatever its letters, and bad UTF-8 never goes out") {
  CHECK(codec::quoted("£5 for Tewfik’s 𝄞") == "\"£5 for Tewfik’s 𝄞\"");
  CHECK(codec::quoted("£\"\\\n\x01") == R"("£\"\\\n\u0001")");
  // Cut short, too long a form, half of a surrogate pair, and past the last code point.
  for (const char* bad : {"a\xC2", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    const std::string written = codec::quoted(bad);
    CHECK(written.find("\uFFFD") != std::string::npos);
    CHECK_NOTHROW(codec::Document{written});
  }
}

TEST_CASE("bad UTF-8, and anything else that is not JSON, is refused") {
  for (const char* text : {"\xFF", "\xC0\xAF", "\xE2\x82", "\xED\xA0\x80", "\\ud800"}) refused(say(text), "not JSON");
  refused("", "not JSON");
  refused(vote_on("3") + "x", "not JSON");
  refused(vote_on("3") + std::string(1, '\0') + "x", "not JSON");
}

}  // namespace
}  // namespace despatch::protocol
