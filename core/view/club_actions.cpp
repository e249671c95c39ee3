#include "core/view/club_actions.hpp"

#include "core/rules/forces/commanders.hpp"
#include "core/rules/politics/cards.hpp"

namespace despatch::view {
namespace {

void add_own_affairs(const Campaign& campaign, SeatId viewer, std::vector<Action>& actions) {
  const Club& club = campaign.club;
  Choices others{.seats = rules::the_house(campaign)};
  std::erase_if(others.seats, [&](SeatId seat) { return seat == viewer || campaign.is_empty(seat); });
  if (rules::is_native_only(campaign, viewer)) others.seats.clear();
  Choices present = others;
  std::erase_if(present.seats, [&](SeatId seat) { return club.absences.contains(seat); });
  Choices sides;
  const std::vector<SideId>& led = campaign.member(viewer).sides;
  for (const Area& area : campaign.scenario().areas) {
    if (!has(led, area.side)) continue;
    sides.areas.push_back(area.id);
    if (!campaign.in_arms(area.id)) continue;
    for (const BoxId box : campaign.world().range_of(area.id)) {
      if (!has(sides.boxes, box)) sides.boxes.push_back(box);
    }
  }
  // The orders already given are in their own section: some may be past sending again, and would hide the action.
  actions.push_back({"Leave standing orders", false, command::SetStandingOrders{}, std::move(sides)});
  actions.push_back(
      {"Give your vote to another member", false,
       command::GiveVote{club.proxies.contains(viewer) ? std::optional{club.proxies.at(viewer)} : std::nullopt},
       std::move(others)});
  actions.push_back({"Go away for a while", false, command::GoAway{}, std::move(present)});
  actions.push_back({"Say that you are back", false, command::ComeBack{}});
}

void add_organising(const Campaign& campaign, std::vector<Action>& actions) {
  const Club& club = campaign.club;
  actions.push_back({"Set the pace", false, command::SetPacing{club.pacing}});
  actions.push_back({club.paused ? "Restart the clock" : "Stop the clock", false, command::SetPaused{!club.paused}});
  actions.push_back({"Extend the deadline", false, command::Extend{club.window, hours(24)}});
  actions.push_back(
      {"Correct a public fact", false, command::Correct{correction::Money{Pounds{1}}, "A slip at the table."}});
  actions.push_back(
      {"Ask the club to rewind", false, command::OpenPetition{request::Rewind{club.window}, "A slip at the table."}});
}

void add_umpiring(const Campaign& campaign, std::vector<Action>& actions) {
  std::vector<CardId> left;
  for (const Card& card : campaign.scenario().cards) {
    if (rules::is_left_to_play(campaign, card)) left.push_back(card.id);
  }
  if (left.empty()) return;
  actions.push_back({"Play a card by hand", false,
                     command::PlayCard{campaign.club.window, campaign.cards.chosen.value_or(left.front())},
                     Choices{.cards = left}});
}

}  // namespace

std::vector<Action> club_candidates(const Campaign& campaign, SeatId viewer) {
  constexpr std::size_t most = 12;
  std::vector<Action> actions;
  actions.reserve(most);
  const Club& club = campaign.club;
  if (campaign.find_member(viewer) != nullptr) add_own_affairs(campaign, viewer, actions);
  if (club.organiser == viewer) add_organising(campaign, actions);
  actions.push_back({"Write for the Gazette", false,
                     command::WriteArticle{campaign.month, ArticleForm::lead, "The month", "All is quiet."}});
  if (viewer == umpires_chair) add_umpiring(campaign, actions);
  if (club.petition) {
    actions.push_back({"Answer the petition", false, command::AnswerPetition{club.petition->id, Vote::abstain}});
    actions.push_back({"Withdraw the petition", false, command::WithdrawPetition{club.petition->id}});
  } else if (club.organiser) {
    actions.push_back(
        {club.umpire ? "Ask the club to change the umpire" : "Ask the club to name an umpire", false,
         command::OpenPetition{request::NameUmpire{club.umpire ? std::nullopt : std::optional<std::string>{"Umpire"}},
                               "To settle our quarrels."}});
  }
  if (club.organiser == viewer) {
    actions.push_back({"Ask the club to delete the campaign", false,
                       command::OpenPetition{request::DeleteCampaign{}, "We have finished with it."}});
  }
  return actions;
}

}  // namespace despatch::view
