#pragma once

#include <map>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Corrections, and what the organiser may do only by a vote of the club.
namespace despatch::rules {

// The petition before the club, or null. Only one to delete the campaign outlasts its end.
const Petition* open_petition(const Campaign& campaign);

// The votes on it of those on the roll, with those that follow a deputy's or a proxy's.
std::map<SeatId, Vote> petition_votes(const Campaign& campaign);

Objection check(const Campaign& campaign, SeatId seat, const command::Correct& correct);
void perform(Turn& turn, SeatId seat, const command::Correct& correct);

Objection check(const Campaign& campaign, SeatId seat, const command::OpenPetition& open);
void perform(Turn& turn, SeatId seat, const command::OpenPetition& open);

Objection check(const Campaign& campaign, SeatId seat, const command::AnswerPetition& answer);
void perform(Turn& turn, SeatId seat, const command::AnswerPetition& answer);

Objection check(const Campaign& campaign, SeatId seat, const command::WithdrawPetition& withdraw);
void perform(Turn& turn, SeatId seat, const command::WithdrawPetition& withdraw);

// Closes it if it is beyond doubt, or has outlasted the campaign.
void recount_petition(Turn& turn);
// Counts it as it stands.
void close_petition(Turn& turn);

}  // namespace despatch::rules
