#pragma once

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// The measures by which the House leans on an area's politics: bribes (§9) and forcing the issue (§6.5).
namespace despatch::rules {

Objection check(const Campaign& campaign, const measure::Bribe& bribe);
void enact(Turn& turn, const measure::Bribe& bribe);

Objection check(const Campaign& campaign, const measure::ForceIssue& force);
void enact(Turn& turn, const measure::ForceIssue& force);

Objection check(const Campaign& campaign, const measure::DropIssue& drop);
void enact(Turn& turn, const measure::DropIssue& drop);

}  // namespace despatch::rules
