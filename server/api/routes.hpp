#pragma once

#include <string>

#include "server/api/call.hpp"
#include "server/store/accounts.hpp"
#include "server/store/campaigns.hpp"

// Each returns the JSON of its answer, or throws a Rejection.
namespace despatch::accounts {

std::string show_session(Call& call);
std::string sign_in(Call& call);
std::string sign_out(Call& call);
std::string list_sign_ins(Call& call);
std::string end_sign_in(Call& call);

std::string change_password(Call& call);
std::string ask_for_recovery(Call& call);
std::string recover(Call& call);

std::string sign_up(Call& call);
std::string list_accounts(Call& call);
std::string set_permission(Call& call);

std::string preview_invitation(Call& call);
std::string accept_invitation(Call& call);

std::string list_campaigns(Call& call);
std::string create_campaign(Call& call);

std::string list_seats(Call& call);
std::string renew_invitation(Call& call);
std::string revoke_invitation(Call& call);
std::string renew_seat_token(Call& call);
std::string revoke_seat_token(Call& call);

std::string remove_member(Call& call);
std::string leave_campaign(Call& call);
std::string add_late_seat(Call& call);
std::string hand_over(Call& call);
std::string delete_account(Call& call);

std::string show_onlookers(Call& call);
std::string renew_spectators_link(Call& call);
std::string revoke_spectators_link(Call& call);
std::string invite_umpire(Call& call);
std::string revoke_umpires_invitation(Call& call);

std::string give_seat_to_bot(Call& call);
std::string start_practice(Call& call);

std::string download_record(Call& call);

std::string list_tables(Call& call);
std::string create_table(Call& call);
std::string renew_table_links(Call& call);
std::string delete_table(Call& call);

// Rejects one that is too short.
std::string new_password_hash(const std::string& password);
// Rejects anyone but a member who gives his own.
void confirm_password(const Call& call, const std::string& password);
std::optional<store::Credentials> credentials_named(store::Connection& db, const std::string& name);

// Call these two inside a transaction. The first spends an invitation; the second tells the game who sits in a place.
lobby::InvitedTo take_seat(Call& call, const store::TokenHash& token, const lobby::Account& account);
void record_member(Call& call, const store::Place& place, const std::string& name);

// Each of these four rejects the request if there is none.
store::Heading locked_heading(store::Connection& db, const std::string& campaign);
// Of the campaign that the path names, if the caller organises it. It is locked too.
store::Heading organisers_heading(const Call& call);
store::Place place_in_house(store::Connection& db, const std::string& campaign, const std::string& seat);
store::Place own_place(store::Connection& db, const std::string& campaign, const lobby::Account& account);

bool has_ended(store::Connection& db, const std::string& campaign);
// The seat that the path names. Rejects anyone but its campaign's organiser.
store::Place organisers_place(const Call& call);
// Gives a free seat a new link in place of any earlier one.
lobby::Seat invite(const Call& call, const store::Place& place);

}  // namespace despatch::accounts
