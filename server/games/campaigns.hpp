#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "core/model/leaving.hpp"
#include "core/model/pacing.hpp"
#include "core/model/settings.hpp"
#include "protocol/http/lobby.hpp"
#include "protocol/stored/game_definition.hpp"
#include "protocol/stored/versions.hpp"
#include "server/games/game.hpp"

namespace despatch {
struct Scenario;
}  // namespace despatch

namespace despatch::games {

struct NewGame {
  protocol::GameDefinition definition;
  Step first;
};

// Where the opening position comes from.
enum class Start : std::uint8_t { scenario, set_up };

// A campaign with a fresh seed, of a scenario that `scenario::load` has accepted.
std::variant<NewGame, Refused> found_campaign(const Settings& settings, const Scenario& scenario,
                                              Start start = Start::scenario);

// A practice campaign, with its posts dealt and a war under way.
NewGame found_practice();
// In a practice campaign: the premier, the general who has the war on his hands, or one who leads the natives in it.
enum class Role : std::uint8_t { premier, general, native };
std::string practice_seat(Role role);
// A practice campaign with one person, and a bot in every other seat.
NewGame found_solo_practice(std::string_view seat, std::string_view name);

// A step that says where a campaign's organiser sits: in that seat, or in his chair if he does not play.
Step name_organiser(const Game& campaign, std::string_view seat, const Now& now);
void name_organiser(NewGame& founding, std::string_view seat, const Now& now);
// Makes a command part of the founding, unless it is refused.
std::optional<Refused> send_at_founding(NewGame& founding, std::string_view seat, std::string_view command,
                                        const Now& now);

// Steps of which the whole club is told, in the log and by notice.
Step announce(const Game& campaign, const std::string& text, const Now& now);
// A bot keeps a member's seat until another person takes it. An organiser who leaves his own goes to his chair.
Step unseat(const Game& campaign, std::string_view seat, const std::string& text, const Now& now,
            Leaving how = Leaving::gave_up);
// Afterwards `seats` has one more. It has no events if the House is full or the campaign over.
Step add_seat(const Game& campaign, const Now& now);

// The name that the club has voted for, if it has.
std::optional<std::string> umpire_named(const Game& campaign);
Pacing pacing_of(const Game& campaign);
// Whether the club has voted to delete it.
bool deletion_carried(const Game& campaign);
bool is_named_umpire(const Game& campaign, std::string_view name);
// Who sits in a place, as the log would name him.
std::string name_in(const Game& campaign, std::string_view seat);
// Whether it has given out that number, even if a rewind or a withdrawal has since taken the thing away.
bool has_begun_battle(const Game& campaign, int battle);
bool has_had_article(const Game& campaign, int article);

struct SeatChange {
  std::string seat;
  std::optional<std::string> person;  // Absent if a bot or nobody has it now.
};

// Each time that a seat changes hands in those stored events of a campaign.
std::vector<SeatChange> seat_changes(const std::vector<std::string>& events);

// An empty table or an online battle, under the built-in scenario's tactics and with a fresh seed.
std::variant<NewGame, Refused> found_one_off(const lobby::NewTable& form);
lobby::OneOffChoices one_off_choices();

// The seat that a game's organiser opens if he has none of his own.
std::string organisers_seat(protocol::GameKind kind);

// The game before its first event.
std::shared_ptr<const Game> open_campaign(const protocol::GameDefinition& definition);

// The game at a snapshot, or null if another version of the program wrote it: then replay from the start.
std::shared_ptr<const Game> resume_campaign(const protocol::GameDefinition& definition, std::string_view snapshot);

}  // namespace despatch::games
