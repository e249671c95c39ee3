#include <doctest/doctest.h>

#include <exception>

#include "tools/cases/run.hpp"

// A wrong or careless case must fail, and say why.
namespace despatch::cases {
namespace {

std::string faults_of(const std::string& body) try {
  std::string faults;
  for (const Verdict& verdict : run_cases(R"({"cases": [{"rule": "§1", "name": "x", )" + body + "}]}")) {
    for (const std::string& fault : verdict.faults) faults += fault + "\n";
  }
  return faults;
} catch (const std::exception& error) {
  return error.what();
}

void fails(const std::string& body, const std::string& clue) {
  const std::string faults = faults_of(body);
  CHECK_MESSAGE(faults.find(clue) != std::string::npos, body, " gave: ", faults);
}

void unmet(const std::string& expectation, const std::string& clue) {
  fails(R"("expect": {)" + expectation + "}", clue);
}

void misstep(const std::string& step, const std::string& clue) { fails(R"("steps": [)" + step + "]", clue); }

TEST_CASE("a true case holds, comments and all") {
  CHECK(faults_of(R"(/* §16 */ "expect": {"units#": 40, "units[position.box=england]#": 9, "card": null})").empty());
}

TEST_CASE("a mismatch gives its place, what was expected and what was found") {
  unmet(R"("provinces.sudan": {"level": 3})", "provinces.sudan.level: expected 3, found 0.");
  unmet(R"("units[position.box=england]#": 8)", "expected 8, found 9");
  unmet(R"("units[position.box=england].figures": 20)", "expected 20, found 12");
  unmet(R"("units[position.box=sudan_8].figures": [20])", "expected [20], found [20,20]");
  unmet(R"("units[position.box=sudan_8]": [{"figures": 20}, {"figures": 1}])", "[item 2].figures");
  unmet(R"("provinces.sudan.outbreak": {"domination": 0})", "found null");
  unmet(R"("provinces.sudan.last_roll": null)", "expected null");
  unmet(R"("view.prime_minister.calendar.window": "ended")", "found \"sitting\"");
  fails(
      R"("position": {"window": "sitting", "levels": {"sudan": 4}, "forces": {"sudan": ["9 infantry 2 cavalry at sudan_1"]}},
           "expect": {"provinces.sudan.outbreak.army.forces.strength": {"infantry": 9}})",
      "\"cavalry\":2");
}

TEST_CASE("an expectation that names nothing is an error, even where it asks for nothing") {
  unmet("", "names nothing");
  unmet(R"("fleet": {})", "names nothing");
  unmet(R"("outcom": null)", "unknown field \"outcom\"");
  unmet(R"("provinces.soudan": null)", "nothing is called \"soudan\"");
  unmet(R"("provinces.sudan.outbreak.capital": null)", "nothing there");
  unmet(R"("units[id=99].march": null)", "nothing there");
  unmet(R"("units[id=99]": {"march": null})", "no such thing");
  unmet(R"("motions[staus=open]#": 0)", "unknown field \"staus\"");
  unmet(R"("motions[status=opened]#": 0)", "is not one of");
  unmet(R"("events[kind=roled]#": 0)", "is not one of");
  unmet(R"("units[position.box=egpyt_9]#": 0)", "egpyt_9");
  unmet(R"("card#": 0)", "only a list");
  unmet(R"("motions[last]": null)", "empty");
  fails(R"("steps": [{"until": "next_month"}])", "expects nothing");
}

TEST_CASE("a misspelt or repeated key is an error") {
  fails(R"("expects": {"units#": 40})", "\"expects\"");
  fails(R"("position": {"level": {}})", "\"level\"");
  fails(R"("position": {"settings": {"fogg": "hidden"}})", "\"fogg\"");
  fails(R"("position": {"set": {"treasury.balanse": 1}})", "\"balanse\"");
  fails(R"("position": {"units": ["1 british_infantry at london"]})", "no box \"london\"");
  fails(R"("position": {"units": ["1 british_infantry at england inside"]})", "NUMBER KIND at BOX");
  fails(R"("position": {"units": ["1 british_infantry 0 british_cavalry at england"]})", "NUMBER KIND at BOX");
  misstep(R"({"untill": "sitting"})", "\"untill\"");
  misstep(R"({"until": "sitting", "refused": "not_yours"})", "\"refused\"");
  misstep(R"({"until": "siting"})", "\"siting\"");
  unmet(R"("units#": 1, "units#": 40)", "twice");
  unmet("\n\n,", "line 3");
}

TEST_CASE("a scripted die must be rolled, and must fit") {
  fails(R"("dice": {"envoy/sudan": 4}, "expect": {"units#": 40})", "never rolled: envoy/sudan");
  fails(R"("dice": {"politics/sudan": 7}, "expect": {"units#": 40})", "cannot show 7");
}

TEST_CASE("a step must be accepted or refused as the case says") {
  const std::string bribe = R"({"carry": [{"kind": "bribe", "area": "sudan"}])";
  misstep(bribe + "}", "Step 1: It was refused as area_at_peace");
  misstep(bribe + R"(, "refused": "area_at_war"})", "It was refused as area_at_peace");
  misstep(R"({"by": "prime_minister", "send": {"kind": "done"}, "refused": "not_yours"})", "It was accepted");
  misstep(bribe + R"(, "refused": "area_at_peace", "because": "no such words"})", "for another reason");
  misstep(R"({"by": "prime_minister", "send": {"kind": "done"}, "because": "why"})", "only a refusal has a reason");
  misstep(R"({"by": "prime_minister", "suggested": "report_battle"})", "offered no such action");
  misstep(R"({"by": "prime_minister", "ask": {"kind": "briefing", "battle": 1, "party": "native"}})",
          "refused as unknown_id");
  misstep(R"({"until": "battles"})", "did not open");
}

TEST_CASE("each row of examples is a case") {
  const std::string counted = R"("expect": {"units[position.box=<box>]#": "<units>"}, "examples": )";
  CHECK(faults_of(counted + R"([["box", "units"], ["england", 9], ["malta", 0]])").empty());
  fails(counted + R"([["box", "units"], ["england", 9], ["malta", 1]])", "expected 1, found 0");
  fails(counted + R"([["box", "units"], ["england"]])", "not as long");
  fails(counted + R"([["box", "units", "spare"], ["england", 9, 1]])", "<spare> is not used");
}

}  // namespace
}  // namespace despatch::cases
