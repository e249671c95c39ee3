#pragma once

#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Corrections, and what the organiser may do only with two-thirds of the club.
namespace despatch::rules {

// The people in the House. A bot has no opinion on the club's affairs.
std::vector<SeatId> petition_voters(const Campaign& campaign);

Objection check(const Campaign& campaign, SeatId seat, const command::Correct& correct);
void perform(Turn& turn, SeatId seat, const command::Correct& correct);

Objection check(const Campaign& campaign, SeatId seat, const command::OpenPetition& open);
void perform(Turn& turn, SeatId seat, const command::OpenPetition& open);

Objection check(const Campaign& campaign, SeatId seat, const command::AnswerPetition& answer);
void perform(Turn& turn, SeatId seat, const command::AnswerPetition& answer);

Objection check(const Campaign& campaign, SeatId seat, const command::WithdrawPetition& withdraw);
void perform(Turn& turn, SeatId seat, const command::WithdrawPetition& withdraw);

// Counts it as it stands.
void close_petition(Turn& turn);

}  // namespace despatch::rules
