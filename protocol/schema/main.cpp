// Prints one generated description of the formats.

#include <exception>
#include <iostream>
#include <span>
#include <string_view>

#include "core/view/history_queries.hpp"
#include "core/view/log/log.hpp"
#include "core/view/queries.hpp"
#include "core/view/view.hpp"
#include "protocol/http/club_link.hpp"
#include "protocol/http/lobby.hpp"
#include "protocol/http/notices.hpp"
#include "protocol/http/owner.hpp"
#include "protocol/http/people.hpp"
#include "protocol/http/personal.hpp"
#include "protocol/http/photos.hpp"
#include "protocol/http/scenarios.hpp"
#include "protocol/schema/required_fields.hpp"
#include "protocol/schema/shape.hpp"

namespace despatch::schema {
namespace {

Catalogue orders() {
  Catalogue types;
  types.name<Question>("Question");
  types.name<Measure>("Measure");
  types.name<NativeOrder>("NativeOrder");
  types.name<Condition>("Condition");
  types.name<Effect>("Effect");
  types.name<Body>("Body");
  types.name<StandingOrder>("StandingOrder");
  types.name<Correction>("Correction");
  types.name<Request>("Request");
  return types;
}

Catalogue wire() {
  Catalogue types = orders();
  types.name<CompanionEntry>("TableEntry");
  types.name<Command>("Command");
  types.name<view::Query>("Query");
  types.add<view::View, view::Entry, view::Preview, view::Reach, Scenario, Reason>();
  types.add<view::Briefing, view::TableOffers, view::TablePreview>();
  types.add<view::BattleOdds, view::BattleRoute, view::BattleReplay, lobby::OneOffChoices>();
  types.add<view::Outlook, view::Forecast, view::PastMonth, view::Dossier, view::Ledger, view::Chronicle>();
  types.add<notices::NewChannel, notices::Choices, notices::Channels, notices::Confirmation, notices::Feed>();
  types.add<view::Gazette, lobby::Publication>();
  types.add<notices::PushServer, notices::Push, notices::PushedVote, notices::PushCheck, notices::Waiting>();
  types.add<notices::Preferences, notices::SignInCode>();
  types.add<lobby::Visit, lobby::Looked, lobby::Notebook, lobby::NotebookRevision, lobby::RecoveryLink>();
  types.add<lobby::Devices, lobby::NewPassword, lobby::DeleteAccount, lobby::Forgotten, lobby::Recovery,
            lobby::Successor, lobby::CampaignName, lobby::Onlookers>();
  types.add<lobby::ClubLink, lobby::Admission, lobby::Applications>();
  types.add<lobby::ServerReport, lobby::PasswordLinkOrder, lobby::PasswordLink>();
  types.add<lobby::NewPhoto, lobby::Album>();
  types.add<lobby::Scenarios, lobby::ScenarioFile, lobby::ScenarioRevision, lobby::SavedScenario, lobby::ScenarioText,
            lobby::ScenarioVerdict, lobby::ScenarioFormat, lobby::Trial, lobby::TrialTotals>();
  types.add<lobby::Failure, lobby::Session, lobby::SignIn, lobby::SignUp, lobby::SignedUp, lobby::Invitation,
            lobby::InvitedTo, lobby::Accounts, lobby::Permission, lobby::NewCampaign, lobby::Roll, lobby::Listings,
            lobby::SeatToken, lobby::NewPractice, lobby::Practice, lobby::NewTable, lobby::TableLinks, lobby::Tables>();
  return types;
}

Catalogue stored() {
  Catalogue types = orders();
  types.name<Event>("Event");
  types.add<Scenario, Settings>();
  types.require_only(required_in_scenario());
  return types;
}

int print(std::string_view what) {
  if (what == "typescript") {
    std::cout << typescript(wire());
  } else if (what == "protocol") {
    std::cout << json_schema(wire(), "Despatch Box commands, queries, views and routes");
  } else if (what == "stored") {
    std::cout << json_schema(stored(), "Despatch Box events, scenarios and settings");
  } else {
    std::cerr << "usage: describe_formats typescript|protocol|stored\n";
    return 2;
  }
  return 0;
}

}  // namespace
}  // namespace despatch::schema

int main(int count, char** arguments) try {
  const std::span words{arguments, static_cast<std::size_t>(count)};
  return despatch::schema::print(words.size() == 2 ? words[1] : "");
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
