#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/accounts.hpp"
#include "core/model/deck.hpp"
#include "core/model/house.hpp"
#include "core/model/petitions.hpp"
#include "core/model/province.hpp"
#include "core/model/rewinds.hpp"
#include "core/model/standing_orders.hpp"
#include "core/model/talk.hpp"
#include "core/model/world.hpp"

namespace despatch {

enum class Window : std::uint8_t {
  election,
  division,
  native_orders,
  sitting,
  contact,
  battles,
  emergency,
  ended,
  set_up,
  muster
};
DESPATCH_WORDS(Window, election, division, native_orders, sitting, contact, battles, emergency, ended, set_up, muster)

constexpr bool is_before_posts(Window window) { return window == Window::set_up || window == Window::election; }
constexpr bool is_before_play(Window window) { return is_before_posts(window) || window == Window::muster; }

// §15's A, B and C.
enum class Ending : std::uint8_t { term_served, bankruptcy, empire_lost };
DESPATCH_WORDS(Ending, term_served, bankruptcy, empire_lost)

struct Outcome {
  Ending ending = Ending::term_served;
  std::vector<SeatId> winners;
};
DESPATCH_FIELDS(Outcome, ending, winners)

// The window now open, and who has finished with it.
struct Session {
  Window window = Window::election;
  std::set<SeatId> done;
  std::set<AreaId> asked;  // The native sides that it still waits on.
  std::set<SeatId> calling_time;
};
DESPATCH_FIELDS(Session, window, done, asked, calling_time)

// The game on the table.
struct Game {
  Month month;
  Session session;
  std::optional<Month> opened;  // The first month, if the campaign started from a position.
  std::optional<Outset> outset;
  std::vector<Member> members;
  std::optional<SeatId> chancellor;
  std::optional<SeatId> secretary;
  std::map<SeatId, Ballot> ballots;
  std::optional<CardId> card;  // This month's first.
  std::set<CardId> discards;
  std::map<AreaId, Province> provinces;
  std::vector<Unit> units;
  Fleet fleet;
  Treasury treasury;
  std::vector<Motion> motions;     // This month's.
  std::vector<Measure> works;      // Carried, and waiting for the marches to end.
  std::vector<Enquiry> enquiries;  // This month's, and any still owed an answer.
  std::vector<Battle> battles;     // This month's.
  std::optional<Outcome> outcome;
  std::set<CardId> played_out;  // Cards whose once-only effects have happened.
  std::optional<Call> call;
  std::optional<Siege> siege;
  Structures structures;
  std::map<TroopId, int> names_given;  // How many of each troop's listed names have been used.
  CardsInPlay cards;
  std::vector<Prize> prizes;
};
DESPATCH_FIELDS(Game, month, session, opened, outset, members, chancellor, secretary, ballots, card, discards,
                provinces, units, fleet, treasury, motions, works, enquiries, battles, outcome, played_out, call, siege,
                structures, names_given, cards, prizes)

// Where an organiser who does not play sits. It is no member's seat, and sees only what is public.
inline constexpr SeatId organisers_chair{"organiser"};
// Two more places outside the House. The umpire's sees the game's secrets while the one in it is he whom the club
// named.
inline constexpr SeatId spectators_gallery{"spectator"};
inline constexpr SeatId umpires_chair{"umpire"};

struct PastWindow {
  WindowId id;
  Month month;
  Window window = Window::election;
};
DESPATCH_FIELDS(PastWindow, id, month, window)

// What belongs to the players rather than to the game, and so outlasts a rewind.
struct Club {
  static constexpr std::size_t windows_kept = 16;

  std::map<SeatId, std::string> names;
  WindowId window;
  MotionId last_motion;
  UnitId last_unit;
  QuestionId last_question;
  BattleId last_battle;
  ArticleId last_article;
  std::set<SeatId> bots;            // The seats that bots play.
  std::optional<SeatId> organiser;  // His own seat, or `organisers_chair`. A practice campaign has none.
  std::optional<std::string> umpire;
  Pacing pacing;
  bool paused = false;
  Deadlines deadlines;
  std::map<SeatId, SeatId> proxies;
  std::map<SeatId, Absence> absences;
  std::map<SeatId, Instructions> instructions;
  std::map<SeatId, std::vector<Thread>> inboxes;
  std::optional<Petition> petition;
  PetitionId last_petition;
  std::vector<PastWindow> windows;  // The latest, ending with the open one.
  std::optional<PastWindow> rewind_due;
  int petitions_this_window = 0;
  std::map<SeatId, Instant> removals;       // Until when each seat that the organiser emptied stays on the roll.
  std::set<SeatId> awaiting_latecomers;     // Seats added since the founding, in which no person has yet sat.
  std::map<SeatId, WindowId> fresh_starts;  // When each latecomer's score was last set to nought.
  std::vector<Month> rewinds;               // To which each went, of those that rolled later months afresh.
  std::vector<Disclosure> disclosures;      // In the course of `windows`.
  std::optional<WindowId> last_extended;
  bool deletion_carried = false;
  std::optional<SeatId> in_person;             // The absent member whose own command is being applied.
  std::map<SeatId, std::string> last_holders;  // Who last left each seat or, while a removal counts, who was removed.
  std::set<SeatId> newcomers;  // The places, the organiser's chair among them, taken during this window.
  // Those who gave a proxy or a post to somebody who has left. Release 0.1.0 let it pass to the seat's next holder.
  std::set<SeatId> outlived_proxies;
  std::set<SeatId> outlived_deputies;
  std::map<SeatId, std::string> generals;  // The names under which members take the field.
};
DESPATCH_FIELDS(Club, names, window, last_motion, last_unit, last_question, last_battle, last_article, bots, organiser,
                umpire, pacing, paused, deadlines, proxies, absences, instructions, inboxes, petition, last_petition,
                windows, rewind_due, petitions_this_window, removals, awaiting_latecomers, fresh_starts, rewinds,
                disclosures, last_extended, deletion_carried, in_person, last_holders, newcomers, outlived_proxies,
                outlived_deputies, generals)

struct Campaign : Game {
  // Defined once, because each takes seconds to compile.
  Campaign();
  Campaign(const Campaign& other);
  Campaign(Campaign&& other) noexcept;
  Campaign& operator=(const Campaign& other);
  Campaign& operator=(Campaign&& other) noexcept;
  ~Campaign();

  std::shared_ptr<const World> shared_world;
  Club club;

  [[nodiscard]] const World& world() const { return *shared_world; }
  [[nodiscard]] const Scenario& scenario() const { return world().scenario(); }
  [[nodiscard]] const Tables& rule_tables() const { return scenario().tables; }
  [[nodiscard]] const Prices& prices() const { return scenario().prices; }
  [[nodiscard]] const Vocabulary& words() const { return scenario().words; }
  [[nodiscard]] const Settings& settings() const { return world().settings(); }
  [[nodiscard]] Window window() const { return session.window; }
  [[nodiscard]] Month first_month() const { return opened.value_or(scenario().start); }
  // What the opening says of a member, which may be nothing.
  [[nodiscard]] OpeningMember opening_of(SeatId seat) const;
  // Every die's label begins with this.
  [[nodiscard]] std::string dice_month() const { return dice_label(month, club.rewinds); }

  [[nodiscard]] const Province& province(AreaId area) const { return provinces.at(area); }
  [[nodiscard]] bool in_arms(AreaId area) const { return province(area).outbreak.has_value(); }
  [[nodiscard]] const Outbreak& outbreak(AreaId area) const { return province(area).outbreak.value(); }
  // In the scenario's order.
  [[nodiscard]] std::vector<AreaId> areas_in_arms() const;

  [[nodiscard]] const Member* find_member(SeatId seat) const;
  [[nodiscard]] const Member& member(SeatId seat) const;
  [[nodiscard]] std::string name(SeatId seat) const;
  [[nodiscard]] std::optional<std::string> general_of(SeatId seat) const;
  // Who a bot in that seat is, or would be.
  [[nodiscard]] BotCharacter bot_in(SeatId seat) const;
  // Whether what is now done in a seat is done by a bot for its absent member.
  [[nodiscard]] bool is_minded(SeatId seat) const { return club.absences.contains(seat) && club.in_person != seat; }
  // Who is acting in a seat: "Alice", or "a bot, for Alice".
  [[nodiscard]] std::string author(SeatId seat) const { return (is_minded(seat) ? "a bot, for " : "") + name(seat); }

  // A bot's own seat, or that of a member who is away.
  [[nodiscard]] bool is_bot(SeatId seat) const { return club.bots.contains(seat) || club.absences.contains(seat); }
  // Nobody has yet used its invitation. A campaign without an organiser has none, for its seats are played by link.
  [[nodiscard]] bool is_empty(SeatId seat) const {
    return club.organiser && !club.names.contains(seat) && !club.bots.contains(seat);
  }
  // A person holds the seat, and is not away.
  [[nodiscard]] bool is_person(SeatId seat) const { return !is_bot(seat) && !is_empty(seat); }
  // The person who has an absent member's post.
  [[nodiscard]] std::optional<SeatId> deputy_of(SeatId seat) const;
  // Whose vote a member's follows.
  [[nodiscard]] std::optional<SeatId> holder_of_vote(SeatId seat) const;
  [[nodiscard]] bool has_umpire() const;
};

}  // namespace despatch
