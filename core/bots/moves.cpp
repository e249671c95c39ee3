#include "core/bots/moves.hpp"

#include <algorithm>

#include "core/bots/player.hpp"

namespace despatch::bots {
namespace {

const Player& player_for(const SeatContext& context, Styles styles, Style style) {
  if (styles.substitute && styles.substitute->seat.value_or(context.view.me) == context.view.me)
    return *styles.substitute->player;
  return style == Style::random ? random_player() : sensible_player();
}

// When a bot acts, and when it leaves a matter to the people at the table.
class MoveChooser {
 public:
  MoveChooser(const SeatContext& context, Styles styles)
      : context_(&context),
        imperial_(&player_for(context, styles, styles.imperial)),
        native_(&player_for(context, styles, styles.native)) {
    for (const view::Seat& member : view().members) {
      if (!member.bot) people_.push_back(member.seat);
    }
  }

  Commands moves() && {
    const bool awaited = context_->awaited;
    switch (view().calendar.window) {
      case Window::election:
        if (awaited) elect();
        break;
      case Window::division:
      case Window::emergency: vote(); break;
      case Window::sitting: sit(awaited); break;
      case Window::native_orders:
      case Window::contact:
        if (awaited) lead_natives();
        break;
      case Window::battles: fight(); break;
      case Window::muster: leave_forces_to_the_dice(); break;
      case Window::set_up:
      case Window::ended: return {};
    }
    if (moves_.empty() && people_call_time() && !view().calendar.calling_time.contains(view().me) &&
        !would_rush_a_vote())
      send(command::CallTime{context_->window()});
    return std::move(moves_);
  }

  Commands last_votes() && {
    people_.clear();
    vote();
    return std::move(moves_);
  }

 private:
  // While a deputy has the post, the bot in an absent member's seat does only what the deputy may not.
  [[nodiscard]] const view::Seat* deputy() const {
    const auto& away = context_->member(view().me).away;
    return away && away->deputy && context_->is_person(*away->deputy) ? &context_->member(*away->deputy) : nullptr;
  }

  [[nodiscard]] bool is_left_to_the_deputy(const Command& order) const {
    return deputy() != nullptr &&
           visit(
               [&](const auto& each) {
                 if constexpr (is_one_of<std::remove_cvref_t<decltype(each)>, command::OrderMarch,
                                         command::OrderSearch>) {
                   return has(context_->politics(each.area).rising.value().imperial_commanders, deputy()->seat);
                 } else {
                   return true;
                 }
               },
               order);
  }

  [[nodiscard]] const view::View& view() const { return context_->view; }

  // Bots count towards the majority that calls time, so they must follow the people's.
  [[nodiscard]] bool people_call_time() const {
    const auto calls = [&](SeatId seat) { return view().calendar.calling_time.contains(seat); };
    return 2 * std::ranges::count_if(people_, calls) > std::ssize(people_);
  }

  // Whether the people who have neither voted nor called time could still defeat a motion that the rest would carry.
  [[nodiscard]] bool hangs_on_the_silent(const Motion& motion) const {
    if (motion.status != MotionStatus::open || motion.needs == Majority::two_thirds_to_refuse) return false;
    Tally people;
    int silent = 0;
    for (const view::Seat& member : view().members) {
      if (member.votes == 0) continue;
      const int weight = motion.weights.contains(member.seat) ? motion.weights.at(member.seat) : 1;
      const auto cast = motion.votes.find(member.seat);
      if (cast == motion.votes.end()) {
        const SeatId voter = member.proxy.value_or(member.seat);
        if (has(people_, voter) && !view().calendar.calling_time.contains(voter)) silent += weight;
      } else if (!motion.bots_votes.contains(member.seat) && cast->second != Vote::abstain) {
        (cast->second == Vote::yea ? people.yeas : people.nays) += weight;
      }
    }
    const int odds = motion.needs == Majority::two_thirds ? 2 : 1;
    return people.yeas > 0 && people.yeas >= odds * people.nays && people.yeas < odds * (people.nays + silent);
  }

  // Bots' calls must not close a division before the people who could defeat it have been heard.
  [[nodiscard]] bool would_rush_a_vote() const {
    return std::ranges::any_of(view().motions, [&](const Motion& motion) { return hangs_on_the_silent(motion); });
  }

  bool send(Command command) {
    if (!context_->allows(command)) return false;
    moves_.push_back(std::move(command));
    return true;
  }

  // Among people a bot leaves them the choice of Prime Minister and the pick of the posts.
  void elect() {
    const Ballot ballot = people_.empty() ? imperial_->ballot(*context_) : Ballot{};
    send(command::CastBallot{context_->window(), ballot.candidates, ballot.posts});
  }

  // Whether every vote is cast. People vote first, so that no division closes before they have seen it.
  bool vote() {
    if (context_->member(view().me).votes == 0 || context_->member(view().me).proxy) return true;
    bool finished = true;
    for (const Motion& motion : view().motions) {
      if (motion.status != MotionStatus::open || motion.votes.contains(view().me)) continue;
      if (has(view().affairs.club_matters, motion.id)) continue;
      const auto has_voted = [&](SeatId seat) {
        return motion.votes.contains(seat) || context_->member(seat).proxy || context_->member(seat).votes == 0;
      };
      if (std::ranges::all_of(people_, has_voted) || people_call_time()) {
        const Opinion opinion = imperial_->vote(*context_, motion);
        send(command::CastVote{motion.id, opinion.vote, opinion.reason});
      } else {
        finished = false;
      }
    }
    return finished;
  }

  [[nodiscard]] bool a_bot_presides() const {
    return std::ranges::any_of(view().members, [&](const view::Seat& member) {
      return context_->is_premier(member.seat) && member.bot && !(member.away && member.proxy);
    });
  }

  // A person is always heard. What can no longer be put is declined, so that no bot waits for it.
  void preside(const Motion& motion) {
    if (motion.status != MotionStatus::proposed || holds<measure::NoConfidence>(motion.measures)) return;
    const Commands answer = context_->is_person(motion.mover) ? Commands{command::CallMotion{motion.id}}
                                                              : imperial_->consider(*context_, motion);
    const std::size_t before = moves_.size();
    for (const Command& move : answer) send(move);
    if (moves_.size() == before) send(command::DeclineMotion{motion.id});
  }

  // It leaves the first word to a bot in the chair, and does not force another bot's motion past a person's refusal.
  void weigh_seconding(const Motion& motion) {
    const bool is_censure = holds<measure::NoConfidence>(motion.measures);
    const bool is_due = a_bot_presides() && !is_censure ? motion.status == MotionStatus::declined
                                                        : motion.status == MotionStatus::proposed;
    if (!is_due || motion.mover == view().me) return;
    // When to stop is the people's affair, in which a bot has no vote.
    if (holds<measure::EndCampaign>(motion.measures)) return;
    if (context_->is_person(motion.mover)) {
      const Opinion opinion = imperial_->vote(*context_, motion);
      if (opinion.vote == Vote::yea || opinion.keen) send(command::SecondMotion{motion.id});
      return;
    }
    for (const Command& move : imperial_->consider(*context_, motion)) send(move);
  }

  // Whether more will come of this sitting before the window waits on a person: a call from the chair, or a spy's news.
  [[nodiscard]] bool expects_news() const {
    return std::ranges::any_of(view().motions, [&](const Motion& motion) {
      if (motion.status == MotionStatus::proposed)
        return a_bot_presides() && !holds<measure::NoConfidence>(motion.measures);
      return motion.status == MotionStatus::open && !moves_.empty() &&
             holds<measure::Spy, measure::GrantSpies>(motion.measures);
    });
  }

  void sit(bool awaited) {
    if (deputy() == nullptr) {
      for (const Motion& motion : view().motions)
        context_->is_premier(view().me) ? preside(motion) : weigh_seconding(motion);
    }
    if (!awaited || !moves_.empty()) return;
    if (deputy() == nullptr) {
      for (Command& motion : imperial_->business(*context_)) send(std::move(motion));
    }
    if (!moves_.empty()) return;
    // Done is refused while a partner owes a spy his answer.
    const command::Done done{context_->window()};
    if (!vote() || expects_news() || !context_->allows(done)) return;
    for (Command& order : imperial_->last_orders(*context_)) {
      if (!is_left_to_the_deputy(order)) send(std::move(order));
    }
    if (!holds<command::AskSpy>(moves_)) moves_.emplace_back(done);
  }

  // Unless a person leads the side too, or an umpire may enter its forces.
  void leave_forces_to_the_dice() {
    for (const view::Muster& side : view().set_up.musters) {
      const std::vector<SeatId>& leaders = context_->politics(side.area).rising.value().native_commanders;
      if (!side.entered && !view().affairs.umpire && !context_->has_a_person(leaders))
        send(command::EnterForces{context_->window(), side.area, {}});
    }
  }

  void lead_natives() {
    for (const view::NativeSide& side : view().sides) {
      const view::Rising& rising = context_->politics(side.area).rising.value();
      if (context_->has_a_person(rising.native_commanders) || rising.native_commanders.front() != view().me) continue;
      if (view().calendar.window == Window::contact) {
        const std::set<BoxId> boxes = native_->attacks(*context_, side);
        if (boxes != side.attacks) send(command::Attack{context_->window(), side.area, boxes});
      } else if (side.sheet.orders.empty()) {
        send(command::NativeOrders{context_->window(), side.area, native_->native_orders(*context_, side)});
      }
      send(command::Done{context_->window(), side.area});
    }
  }

  void fight() {
    for (const view::Fight& battle : view().battles) {
      if (battle.status == BattleStatus::decided) continue;
      const Engagement& field = battle.engagement;
      std::optional<Party> party;
      if (has(field.imperial_commanders, view().me)) party = Party::imperial;
      if (has(field.native_commanders, view().me)) party = Party::native;
      if (battle.online || battle.online_offer) {
        if (party) fight_online(battle, *party);
        continue;
      }
      // No bot was at the table, so among people it has no word to say on a result.
      if ((!party || battle.status == BattleStatus::reported) && !is_bots_only()) continue;
      if (party && !is_mine_to_answer(battle, *party)) continue;
      if (auto move = (party == Party::native ? native_ : imperial_)->fight(*context_, battle, party))
        send(std::move(*move));
    }
  }

  // It takes up any offer, and gives the orders that its staff suggest.
  void fight_online(const view::Fight& battle, Party party) {
    const Engagement& met = battle.engagement;
    if (context_->has_a_person(party == Party::native ? met.native_commanders : met.imperial_commanders)) return;
    if (battle.online_offer == other(party)) send(command::FightOnline{battle.id});
    if (!battle.online) return;
    for (view::Action& action : context_->actions()) {
      const auto* const orders = get_if<command::BattleOrders>(&action.suggestion);
      if (action.awaited && orders != nullptr && orders->battle == battle.id) send(std::move(action.suggestion));
    }
  }

  [[nodiscard]] bool is_bots_only() const {
    return std::ranges::all_of(view().members, [](const view::Seat& member) { return member.bot && !member.away; });
  }

  [[nodiscard]] bool is_mine_to_answer(const view::Fight& battle, Party party) const {
    const Engagement& field = battle.engagement;
    if (context_->has_a_person(party == Party::native ? field.native_commanders : field.imperial_commanders))
      return false;
    return battle.status == BattleStatus::reported ? !battle.report.value().agreed.contains(party)
                                                   : !battle.plans_in.contains(party);
  }

  const SeatContext* context_;
  const Player* imperial_;
  const Player* native_;
  std::vector<SeatId> people_;  // An empty seat counts as a person's.
  Commands moves_;
};

}  // namespace

Commands moves(const SeatContext& context, Styles styles) { return MoveChooser{context, styles}.moves(); }

Commands last_votes(const SeatContext& context) { return MoveChooser{context, {}}.last_votes(); }

}  // namespace despatch::bots
