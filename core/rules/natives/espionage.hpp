#pragma once

#include <string>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Spies (§9).
namespace despatch::rules {

std::string wording(const World& world, const Question& question);

// How many more questions one measure may put about an area this month.
int questions_allowed(const Campaign& campaign, AreaId area);

Objection check(const Campaign& campaign, const measure::Spy& spy);
void enact(Turn& turn, SeatId mover, const measure::Spy& spy);

Objection check(const Campaign& campaign, const measure::GrantSpies& grant);
void enact(Turn& turn, const measure::GrantSpies& grant);

Objection check(const Campaign& campaign, SeatId seat, const command::AskSpy& ask);
void perform(Turn& turn, SeatId seat, const command::AskSpy& ask);

Objection check(const Campaign& campaign, SeatId seat, const command::AnswerSpy& answer);
void perform(Turn& turn, SeatId seat, const command::AnswerSpy& answer);

// Objects while an area's commanders owe a spy an answer.
Objection check_nothing_owed(const Campaign& campaign, AreaId area);
void refund_unanswered(Turn& turn);

// Less than nought is a refund.
void pay_spies(Turn& turn, int count);

}  // namespace despatch::rules
