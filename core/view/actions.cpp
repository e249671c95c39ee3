#include "core/view/actions.hpp"

#include <algorithm>

#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/battles/battles.hpp"
#include "core/rules/battles/contact.hpp"
#include "core/rules/battles/quick_battles.hpp"
#include "core/rules/engine/decide.hpp"
#include "core/rules/engine/windows.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/forces/field_orders.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/parliament/divisions.hpp"
#include "core/rules/parliament/motions.hpp"
#include "core/text/words.hpp"
#include "core/view/battles/online_view.hpp"
#include "core/view/club_actions.hpp"
#include "core/view/naming_actions.hpp"
#include "core/view/suggested_orders.hpp"
#include "core/view/to_do.hpp"

namespace despatch::view {
namespace {

constexpr std::size_t usual_actions = 8;

// Puts forward every action that a window might allow, and keeps those that the rules would accept.
class ActionList {
 public:
  ActionList(CommonFacts& common, SeatId viewer)
      : common_(&common), campaign_(&common.campaign()), viewer_(viewer), window_(campaign_->club.window) {
    actions_.reserve(usual_actions);
  }

  void set_up() {
    const SetUp known = set_up_of(*campaign_, viewer_);
    if (known.draft) {
      add({"Set up the position", true, command::SaveSetUp{window_, known.draft->opening, known.draft->revision}});
      add({"Announce the position", false, command::AnnouncePosition{window_, known.draft->opening}});
    }
    for (const Muster& side : known.musters) {
      add({fmt::format("Enter the forces of the {}", side_name(side.area)), !side.entered,
           command::EnterForces{window_, side.area, side.forces}});
    }
  }

  void election() {
    Choices choices{.seats = rules::all_seats(*campaign_)};
    for (const Post& post : campaign_->scenario().posts) {
      if (post.rank != Rank::premier) choices.posts.push_back(post.id);
    }
    const auto cast = campaign_->ballots.find(viewer_);
    const bool has_voted = cast != campaign_->ballots.end();
    const Ballot ballot = has_voted ? cast->second : Ballot{};
    add({has_voted ? "Change your ballot"
                   : fmt::format("Vote for {} and choose your post", words::with_article(world().words().premier)),
         !has_voted, command::CastBallot{window_, ballot.candidates, ballot.posts}, choices});
  }

  void answers_owed() {
    for (const Enquiry& enquiry : campaign_->enquiries) {
      if (enquiry.answer) continue;
      const bool holds_up = campaign_->window() == Window::sitting || campaign_->session.asked.contains(enquiry.area);
      add({"Answer a spy: " + enquiry.wording, holds_up, command::AnswerSpy{enquiry.id, false}});
    }
  }

  void native_orders(AreaId area, const Dice& dice) {
    add({fmt::format("Give the {} their orders", side_name(area)), false,
         command::NativeOrders{window_, area, suggested_orders(*campaign_, area, dice)},
         Choices{.boxes = world().boxes_of(area)}});
    sign_off(area, "orders");
  }

  void contact(AreaId area) {
    const std::set<BoxId> boxes = rules::boxes_in_contact(*campaign_, area);
    if (!boxes.empty()) {
      const int most = campaign_->province(area).attacks == Attacks::one ? 1 : static_cast<int>(boxes.size());
      add({fmt::format("Choose where the {} attack", side_name(area)), false,
           command::Attack{window_, area, {*boxes.begin()}},
           Choices{.boxes = {boxes.begin(), boxes.end()}, .most = most}});
    }
    sign_off(area, "attacks");
  }

  void divisions() {
    for (const Motion& motion : campaign_->motions) business(motion);
  }

  void sitting() {
    motions();
    for (const AreaId area : campaign_->areas_in_arms()) field_command(area);
    if (rules::is_awaited(*campaign_, viewer_))
      add({"Say that you are done with this sitting", true, command::Done{window_}});
  }

  void battle(const Battle& battle, const Dice& dice) {
    const std::string place = world().place_name(battle.engagement.box);
    const auto party = rules::party_of(*campaign_, battle, viewer_);
    if (battle.online) {
      if (party)
        std::ranges::move(online_actions(rules::online_field(*campaign_, battle), {*party, viewer_}, place),
                          std::back_inserter(actions_));
      return;
    }
    const bool awaited = rules::is_awaited_in(*campaign_, battle, viewer_);
    const std::optional<BattleResult> played = rules::result_at_table(*campaign_, battle);
    const bool wants_report = played && battle.status == BattleStatus::unfought;
    const BattleResult reported = battle.report ? battle.report->result : BattleResult{};
    answers_to_report(battle);
    if (party && battle.status != BattleStatus::decided) {
      add({fmt::format("Send a plan to fight quickly at {}", place), awaited && !wants_report,
           command::QuickBattle{battle.id, rules::plan_in_silence(*campaign_, battle, *party, dice)},
           Choices{.tactics = tactics_of(*party)}});
      offer_online(battle, *party, place);
    }
    if (!battle.table)
      add({fmt::format("Open the table companion for {}", place), false, command::OpenTable{battle.id}});
    add({fmt::format("Report the result at {} from the table", place), awaited && wants_report,
         command::ReportBattle{battle.id,
                               battle.status == BattleStatus::reported ? reported : played.value_or(reported)}});
    dispute(battle);
  }

  void answers_to_report(const Battle& battle) {
    if (!battle.report) return;
    const std::string place = world().place_name(battle.engagement.box);
    const bool awaited =
        campaign_->find_member(viewer_) != nullptr && rules::is_awaited_in(*campaign_, battle, viewer_);
    add({fmt::format("Confirm the result at {}", place), awaited,
         command::ConfirmBattle{battle.id, battle.report->result}});
    add({fmt::format("Dispute the result at {}", place), false, command::DisputeBattle{battle.id}});
    add({fmt::format("Withdraw the dispute at {}", place), false, command::WithdrawDispute{battle.id}});
  }

  void dispute(const Battle& battle) {
    if (!battle.report) return;
    add({fmt::format("Settle the dispute at {}", world().place_name(battle.engagement.box)), false,
         command::SettleBattle{battle.id, battle.report->result}});
  }

  void in_the_window(const Dice& dice) {
    const Window window = campaign_->window();
    set_up();
    answers_owed();
    if (window == Window::election) election();
    divisions();
    if (window == Window::sitting) sitting();
    for (const AreaId area : campaign_->areas_in_arms()) {
      if (!rules::leads(*campaign_, viewer_, area)) continue;
      if (window == Window::native_orders) native_orders(area, dice);
      if (window == Window::contact) contact(area);
    }
    for (const Battle& each : campaign_->battles) battle(each, dice);
  }

  void from_outside() {
    set_up();
    for (const Battle& each : campaign_->battles) {
      answers_to_report(each);
      dispute(each);
    }
  }

  void calling_time() {
    const bool is_final = rules::may_close_window(*campaign_, viewer_);
    if (is_final || !campaign_->session.calling_time.contains(viewer_)) {
      add({fmt::format("{} {}", is_final ? "As organiser, close" : "Call time on", words::window(campaign_->window())),
           false, command::CallTime{window_}});
    }
  }

  void about_the_club() {
    for (Action& action : club_candidates(*campaign_, viewer_)) add(std::move(action));
  }

  void speech() { add({"Speak to the " + world().words().house, false, command::Say{Channel::house, "Hear, hear!"}}); }

  void at_any_time() {
    Choices anyone{.seats = rules::the_house(*campaign_)};
    std::erase_if(anyone.seats, [&](SeatId seat) { return campaign_->is_empty(seat); });
    add({"Appoint the Chancellor", false, command::Appoint{Office::chancellor, campaign_->chancellor.value_or(viewer_)},
         anyone});
    add({"Appoint the Secretary", false, command::Appoint{Office::secretary, campaign_->secretary.value_or(viewer_)},
         anyone});
    add({"Write in the minutes", false, command::Annotate{"Noted."}});
    speech();
    for (Action& action : naming_candidates(*campaign_, viewer_)) add(std::move(action));
  }

  [[nodiscard]] std::vector<Action> actions() && {
    mark_to_do(*campaign_, viewer_, actions_);
    return std::move(actions_);
  }

 private:
  [[nodiscard]] const World& world() const { return campaign_->world(); }
  [[nodiscard]] const std::string& side_name(AreaId area) const { return world().side_of(area).name; }

  void add(Action&& action) {
    if (!rules::objection_to(*campaign_, viewer_, action.suggestion)) actions_.push_back(std::move(action));
  }

  void sign_off(AreaId area, std::string_view what) {
    if (!campaign_->session.asked.contains(area)) return;
    add({fmt::format("Sign off the {} of the {}", what, side_name(area)), true, command::Done{window_, area}});
  }

  void offer_online(const Battle& battle, Party party, const std::string& place) {
    const std::optional<OnlineOffer>& offer = battle.online_offer;
    if (offer && offer->by == party) return;
    add({fmt::format("{} to fight online at {}", offer ? "Agree" : "Offer", place), offer.has_value(),
         command::FightOnline{battle.id}});
  }

  void proposal(const Motion& motion) {
    const int number = motion.id.value;
    if (rules::acts_as_premier(*campaign_, viewer_)) {
      if (!rules::check_may_call(*campaign_, viewer_, motion.id) && common_->is_in_order(motion))
        actions_.push_back({fmt::format("Call motion {}", number), false, command::CallMotion{motion.id}});
      add({fmt::format("Decline motion {}", number), false, command::DeclineMotion{motion.id}});
    }
    if (!rules::check_may_second(*campaign_, viewer_, motion.id) && common_->is_in_order(motion))
      actions_.push_back({fmt::format("Second motion {}", number), false, command::SecondMotion{motion.id}});
  }

  void business(const Motion& motion) {
    const int number = motion.id.value;
    if (motion.status == MotionStatus::open) {
      add({fmt::format("Vote on motion {}", number), rules::owes_a_vote(*campaign_, motion, viewer_),
           command::CastVote{motion.id, Vote::yea}});
    } else if (motion.status == MotionStatus::proposed || motion.status == MotionStatus::declined) {
      proposal(motion);
    }
    if (motion.mover == viewer_)
      add({fmt::format("Withdraw motion {}", number), false, command::WithdrawMotion{motion.id}});
  }

  void motions() {
    if (!rules::has_vote(*campaign_, viewer_) || rules::is_stretched(*campaign_)) return;
    const Offers& open = common_->offers();
    motion<command::TableMotion>(
        rules::acts_as_premier(*campaign_, viewer_) ? "Table a motion" : "Table a money motion", open);
    motion<command::ProposeMotion>("Propose a motion from the floor", open);
  }

  template <class Kind>
  void motion(const char* label, const Offers& open) {
    constexpr bool tabled = std::is_same_v<Kind, command::TableMotion>;
    const rules::Mover mover{*campaign_, viewer_};
    if (mover.check({}, tabled)) return;
    Offers mine;
    mine.reserve(open.size());
    std::ranges::copy_if(open, std::back_inserter(mine),
                         [&](const auto& offer) { return !mover.check_his_to_move({&offer->suggestion, 1}, tabled); });
    if (mine.empty()) return;
    const Kind suggestion{window_, {mine.front()->suggestion}};
    actions_.push_back({label, false, suggestion, std::nullopt, std::move(mine)});
  }

  void field_command(AreaId area) {
    const Outbreak& outbreak = campaign_->outbreak(area);
    if (const auto granted = outbreak.spies_granted.find(viewer_); granted != outbreak.spies_granted.end()) {
      add({fmt::format("Ask a spy about the {}", side_name(area)), false,
           command::AskSpy{window_, area, question::MoreThan{Figures{100}}},
           Choices{.boxes = world().range_of(area), .most = granted->second}});
    }
    const std::vector<SeatId>& officers = common_->imperial_commanders(area);
    if (!has(officers, viewer_)) return;
    const Choices marchers{.boxes = world().boxes_of(area),
                           .units = rules::units_under(*campaign_, viewer_, officers.front(), area)};
    if (!marchers.units.empty()) {
      const Unit& first = by_id(campaign_->units, marchers.units.front());
      const Box& place = world().box(first.position.box);
      const std::vector<BoxId>& near = world().vessel(first.troop) == nullptr ? place.neighbours : place.rivers;
      const auto next = std::ranges::find_first_of(near, world().boxes_of(area));
      add({fmt::format("Order a march in {}", world().area(area).name), false,
           command::OrderMarch{window_, area, {{first.id}, next == near.end() ? first.position.box : *next}},
           marchers});
    }
    Choices ordered;
    for (const FieldOrder& order : outbreak.field_orders) {
      if (has(marchers.units, order.unit)) ordered.units.push_back(order.unit);
    }
    if (!ordered.units.empty()) {
      add({fmt::format("Cancel a march in {}", world().area(area).name), false,
           command::CancelMarch{window_, area, {ordered.units.front()}}, ordered});
    }
    if (officers.front() != viewer_) return;
    std::set<BoxId> occupied = outbreak.searches;
    for (const Unit* unit : rules::units_in(*campaign_, area)) occupied.insert(unit->position.box);
    add({fmt::format("Order searches for the {}", side_name(area)), false,
         command::OrderSearch{window_, area, occupied}, Choices{.boxes = world().range_of(area)}});
  }

  CommonFacts* common_;
  const Campaign* campaign_;
  SeatId viewer_;
  WindowId window_;
  std::vector<Action> actions_;
};

}  // namespace

std::vector<Action> actions(const Campaign& campaign, SeatId viewer, const Dice& dice) {
  CommonFacts common{campaign};
  return actions(common, viewer, dice);
}

std::vector<Action> actions(CommonFacts& common, SeatId viewer, const Dice& dice) {
  std::vector<Action> all;
  for (const ActionGroup group : action_groups)
    std::ranges::move(actions_in(group, common, viewer, dice), std::back_inserter(all));
  return all;
}

std::vector<Action> actions_in(ActionGroup group, CommonFacts& common, SeatId viewer, const Dice& dice) {
  ActionList list{common, viewer};
  const bool is_member = common.campaign().find_member(viewer) != nullptr;
  switch (group) {
    case ActionGroup::window: is_member ? list.in_the_window(dice) : list.from_outside(); break;
    case ActionGroup::any_time: is_member ? list.at_any_time() : list.speech(); break;
    case ActionGroup::calling_time: list.calling_time(); break;
    case ActionGroup::club: list.about_the_club(); break;
  }
  return std::move(list).actions();
}

}  // namespace despatch::view
