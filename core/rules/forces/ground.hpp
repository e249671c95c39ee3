#pragma once

#include <optional>
#include <set>
#include <vector>

#include "core/model/campaign.hpp"

// Who stands where. All of it is public. Units at sea stand nowhere, and gunboats count only where they are named.
namespace despatch::rules {

std::vector<const Unit*> units_at(const Campaign& campaign, BoxId box);
std::vector<const Unit*> units_in(const Campaign& campaign, AreaId area);
std::vector<const Unit*> units_on_border(const Campaign& campaign, AreaId area);
std::vector<const Unit*> gunboats_at(const Campaign& campaign, BoxId box);
std::set<UnitId> ids_of(const std::vector<const Unit*>& units);
Presence presence_of(const Campaign& campaign, const std::vector<const Unit*>& units);

bool has_railway(const Campaign& campaign, BoxId from, BoxId to);
bool has_walls(const Campaign& campaign, BoxId box);
// The area whose natives hold a box's city or fort.
std::optional<AreaId> native_garrison(const Campaign& campaign, BoxId box);
bool is_inside(const Campaign& campaign, const Unit& unit);
bool has_imperial_garrison(const Campaign& campaign, BoxId box);

// Whether Imperial troops may enter (§6.5).
bool is_open(const Province& province);
bool is_open(const Campaign& campaign, AreaId area);
bool is_open(const Campaign& campaign, BoxId box);

}  // namespace despatch::rules
