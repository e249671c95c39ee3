#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/fields.hpp"
#include "core/model/one_off_forces.hpp"
#include "core/model/pacing.hpp"
#include "core/model/settings.hpp"

// The bodies of the HTTP routes under /api.
namespace despatch::lobby {

struct Failure {
  std::string code;
  std::string message;
  std::optional<std::vector<std::string>> faults;  // Of a scenario, each with its place.
};
DESPATCH_FIELDS(Failure, code, message, faults)

struct Account {
  std::string id;
  std::string name;
  bool owner = false;
  bool may_organise = false;
  std::optional<bool> provisional;  // Present only if it was made from a club's link, and waits for its first seat.
};
DESPATCH_FIELDS(Account, id, name, owner, may_organise, provisional)

struct Session {
  std::optional<Account> account;
  bool has_owner = false;
};
DESPATCH_FIELDS(Session, account, has_owner)

struct SignIn {
  std::string name;
  std::string password;
};
DESPATCH_FIELDS(SignIn, name, password)

// `token` is the owner's phrase, or is from the owner's link, an invitation or a club's link.
struct SignUp {
  std::string token;
  std::string name;
  std::string password;
};
DESPATCH_FIELDS(SignUp, token, name, password)

struct SignedUp {
  Account account;
  std::optional<std::string> campaign;  // The one that the link was to.
};
DESPATCH_FIELDS(SignedUp, account, campaign)

struct Invitation {
  std::string token;
};
DESPATCH_FIELDS(Invitation, token)

struct InvitedTo {
  std::string campaign;
  std::string name;
  std::string organiser;
  std::optional<bool> umpire;  // Present only if it is to the umpire's chair.
  std::optional<bool> taken;   // Present only if the caller has used it, and sits there still.
  std::optional<bool> seated;  // Present only if it is unused, and the caller has another seat there.
};
DESPATCH_FIELDS(InvitedTo, campaign, name, organiser, umpire, taken, seated)

struct Accounts {
  std::vector<Account> accounts;
};
DESPATCH_FIELDS(Accounts, accounts)

struct Permission {
  bool may_organise = false;
};
DESPATCH_FIELDS(Permission, may_organise)

struct NewCampaign {
  std::string name;
  Settings settings;
  bool organiser_plays = false;
  std::optional<std::string> scenario;  // The bytes of a club's own file, in base64.
  std::optional<Pacing> pacing;
  // In place of `scenario`, the id of a built-in one or of one that he has saved.
  std::optional<std::string> built_in;
  std::optional<std::string> saved;
  std::optional<bool> set_up;  // Play waits for the organiser to set up a position.
};
DESPATCH_FIELDS(NewCampaign, name, settings, organiser_plays, scenario, pacing, built_in, saved, set_up)

struct CampaignName {
  std::string name;
};
DESPATCH_FIELDS(CampaignName, name)

struct NewPractice {
  static constexpr bool sparse = true;

  // With neither he is the general in the theatre of the war.
  bool premier = false;
  bool native = false;  // A member who leads the natives in it.
};
DESPATCH_FIELDS(NewPractice, premier, native)

struct Practice {
  std::string campaign;
  std::string seat;
};
DESPATCH_FIELDS(Practice, campaign, seat)

// `link` is given only in the answer that makes it: the server keeps just its hash.
struct Seat {
  std::string seat;
  std::optional<std::string> member;
  bool invited = false;
  std::optional<std::string> link;
  std::optional<bool> bot;  // Present only where a bot sits.
};
DESPATCH_FIELDS(Seat, seat, member, invited, link, bot)

struct Roll {
  std::string campaign;
  std::string name;
  std::vector<Seat> seats;
};
DESPATCH_FIELDS(Roll, campaign, name, seats)

struct Listing {
  std::string campaign;
  std::string name;
  bool organiser = false;
  std::optional<std::string> seat;
  std::string month;
  std::string window;
  bool awaited = false;
  std::optional<std::int64_t> deadline;  // In seconds since 1970.
  std::optional<bool> practice;          // Present only for a practice against bots.
  std::optional<bool> spectators;        // Present only while a spectators' link is open.
  std::optional<bool> hidden;            // Present only if he has put it out of his sight.
  std::optional<int> applicants;         // Present only for its organiser, while some wait to be admitted.
};
DESPATCH_FIELDS(Listing, campaign, name, organiser, seat, month, window, awaited, deadline, practice, spectators,
                hidden, applicants)

struct Listings {
  std::vector<Listing> campaigns;
};
DESPATCH_FIELDS(Listings, campaigns)

// A one-off battle. With neither `online` nor `first_battle` it is an empty table for the companion.
struct NewTable {
  std::string name;
  std::optional<OneOffForces> online;
  std::optional<bool> first_battle;  // The ready-made one against a bot, for the guide.
};
DESPATCH_FIELDS(NewTable, name, online, first_battle)

struct OneOffChoice {
  std::string id;
  std::string name;
};
DESPATCH_FIELDS(OneOffChoice, id, name)

// The peoples of each side, and the arms, from which an online one-off's armies are made.
struct OneOffChoices {
  std::vector<OneOffChoice> imperial;
  std::vector<OneOffChoice> native;
  std::vector<OneOffChoice> arms;
};
DESPATCH_FIELDS(OneOffChoices, imperial, native, arms)

// Each link opens one side. They are given only in the answer that makes them.
struct TableLinks {
  std::string table;
  std::string imperial;
  std::string native;
};
DESPATCH_FIELDS(TableLinks, table, imperial, native)

struct TableListing {
  std::string table;
  std::string name;
  std::optional<bool> online;  // Absent for a table.
};
DESPATCH_FIELDS(TableListing, table, name, online)

struct Tables {
  std::vector<TableListing> tables;
};
DESPATCH_FIELDS(Tables, tables)

// A token with which a program plays one seat.
struct SeatToken {
  std::string token;
};
DESPATCH_FIELDS(SeatToken, token)

}  // namespace despatch::lobby
