#pragma once

#include <vector>

#include "protocol/stored/export/campaign_export.hpp"

namespace despatch::games {

// Gives the log entries of a campaign's whole history their facts and authors, from its events. No entry is added,
// dropped, moved or given other readers, so every reader's numbers hold. One that no event accounts for is left alone.
void retell_log(const protocol::GameDefinition& definition, std::vector<transfer::Commit>& commits);

}  // namespace despatch::games
