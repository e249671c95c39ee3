#pragma once

#include <string>

#include "core/rules/engine/turn.hpp"

// From a bare table to the first month: the position, then the posts, then the natives' forces.
namespace despatch::rules {

bool opens_independent(const Area& area, const OpeningArea& given);
bool assigns_posts(const Opening& opening);

// The scenario's deployment (§16).
void deploy(Turn& turn);

// Lays out a sound position and announces it. Then it opens the election, or gives out the posts and begins play.
void open_from(Turn& turn, const Opening& opening, bool brought_in = false);

// For a campaign whose posts are dealt.
void begin_play(Turn& turn);

// Whether the opening has settled this month's level there.
bool is_level_given(const Campaign& campaign, AreaId area);

// The announcement, for an opening whose month is filled in.
std::string wording(const Campaign& campaign, const Opening& opening);

}  // namespace despatch::rules
