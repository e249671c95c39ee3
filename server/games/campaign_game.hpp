#pragma once

#include <memory>
#include <vector>

#include "core/model/events.hpp"
#include "protocol/stored/keyed_dice.hpp"
#include "server/games/campaign_views.hpp"
#include "server/games/game.hpp"

namespace despatch::games {

// A campaign, as the host sees it.
class CampaignGame final : public Game, public std::enable_shared_from_this<CampaignGame> {
 public:
  CampaignGame(Campaign campaign, std::shared_ptr<const protocol::KeyedDice> dice, CampaignViews views = {})
      : campaign_(std::move(campaign)), dice_(std::move(dice)), views_(std::move(views)) {}

  [[nodiscard]] const Campaign& campaign() const { return campaign_; }
  [[nodiscard]] const protocol::KeyedDice& dice() const { return *dice_; }
  // Those events, and the bots' moves and the deadlines that follow. Time matters only once there is an organiser or a
  // standing order.
  [[nodiscard]] Step step(const std::vector<Event>& events, const Now& now = {}) const;

  [[nodiscard]] std::vector<std::string> seats() const override;
  [[nodiscard]] std::variant<Step, Refused> decide(std::string_view seat, std::string_view command,
                                                   const Now& now) const override;
  [[nodiscard]] Step seat_member(std::string_view seat, std::string_view name, const Now& now) const override;
  [[nodiscard]] Step seat_bot(std::string_view seat, const Now& now) const override;
  [[nodiscard]] std::optional<UnixTime> alarm() const override;
  [[nodiscard]] bool wants_history() const override { return campaign_.club.rewind_due.has_value(); }
  [[nodiscard]] Step run_due(const Now& now, const std::vector<std::string>& history) const override;
  void show(std::string_view seat, const protocol::SectionSink& sink) const override;
  void rebuild(const std::vector<std::string>& seats, const SeatsSink& sink) const override;
  [[nodiscard]] std::variant<std::string, Refused> answer(std::string_view seat, std::string_view query) const override;
  [[nodiscard]] bool asks_of_history(std::string_view query) const override;
  [[nodiscard]] std::shared_ptr<const World> world() const override { return campaign_.shared_world; }
  [[nodiscard]] Standing standing(std::string_view seat, const Now& now) const override;
  [[nodiscard]] std::string snapshot() const override;
  [[nodiscard]] std::shared_ptr<const Game> after(const std::vector<std::string>& events) const override;

 private:
  Campaign campaign_;
  std::shared_ptr<const protocol::KeyedDice> dice_;
  CampaignViews views_;
};

// Throws for a one-off battle.
inline const CampaignGame& as_campaign(const Game& game) { return dynamic_cast<const CampaignGame&>(game); }

}  // namespace despatch::games
