#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/model/one_off.hpp"
#include "core/rules/battles/one_off_online.hpp"
#include "protocol/stored/keyed_dice.hpp"
#include "server/games/campaigns.hpp"

namespace despatch::games {

// A one-off battle, as the host sees it.
class OneOffGame final : public Game, public std::enable_shared_from_this<OneOffGame> {
 public:
  // What never changes in a game.
  struct Setup {
    explicit Setup(const protocol::GameDefinition& definition);

    std::string name;
    Scenario scenario;
    protocol::KeyedDice dice;
    std::optional<Party> bot;
    bool guided = false;
  };

  static std::string settings_for(std::string_view name, const std::optional<OneOffForces>& online, bool guided);
  static std::shared_ptr<const OneOffGame> open(const protocol::GameDefinition& definition, one_off::State state);

  OneOffGame(std::shared_ptr<const Setup> setup, one_off::State state)
      : setup_(std::move(setup)), state_(std::move(state)) {}

  [[nodiscard]] std::vector<std::string> seats() const override;
  [[nodiscard]] std::variant<Step, Refused> decide(std::string_view seat, std::string_view command,
                                                   const Now& now) const override;
  [[nodiscard]] Step seat_member(std::string_view seat, std::string_view name, const Now& now) const override;
  [[nodiscard]] Step seat_bot(std::string_view seat, const Now& now) const override;
  void show(std::string_view seat, const protocol::SectionSink& sink) const override;
  void rebuild(const std::vector<std::string>& seats, const SeatsSink& sink) const override;
  [[nodiscard]] std::variant<std::string, Refused> answer(std::string_view seat, std::string_view query) const override;
  [[nodiscard]] Standing standing(std::string_view seat, const Now& now) const override;
  [[nodiscard]] std::string snapshot() const override;
  [[nodiscard]] std::shared_ptr<const Game> after(const std::vector<std::string>& events) const override;

  [[nodiscard]] Step step(const std::vector<Event>& events) const;

 private:
  [[nodiscard]] rules::OnlineField online() const;
  [[nodiscard]] rules::Commander commander(std::string_view seat) const;
  void show_table(const protocol::SectionSink& sink) const;

  std::shared_ptr<const Setup> setup_;
  one_off::State state_;
};

}  // namespace despatch::games
