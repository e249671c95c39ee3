#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/view/history_queries.hpp"
#include "server/games/game.hpp"
#include "server/games/history_parts.hpp"
#include "server/gazette/issue.hpp"

namespace despatch::games {

// Answers the queries about the past without replaying it. It reads each event once, and files what the event adds to
// those answers as JSON, which a query has only to splice.
class HistoryIndex {
 public:
  // Before the first event.
  explicit HistoryIndex(std::shared_ptr<const World> world);
  // Where another stopped, whose parts are all saved.
  HistoryIndex(std::shared_ptr<const World> world, const HistoryBookmark& bookmark);

  // False, having read nothing, if they hold a rewind and do not start from the first event.
  [[nodiscard]] bool read(std::span<const Event> events);

  [[nodiscard]] HistoryBookmark bookmark() const;
  [[nodiscard]] const std::vector<HistoryPart>& unsaved() const { return unsaved_; }
  void mark_saved() { unsaved_ = {}; }

  // For a query that `needs_history`. `find_saved` may be left out if no part has been saved.
  [[nodiscard]] std::variant<std::string, Refused> answer(SeatId viewer, const view::Query& query,
                                                          const FindParts& find_saved = {}) const;

  [[nodiscard]] Month first_month() const { return campaign_.first_month(); }
  [[nodiscard]] int closed_months() const { return campaign_.month - first_month() + (campaign_.outcome ? 1 : 0); }
  // Of a month so far. It holds no secret, even when the campaign is over.
  [[nodiscard]] gazette::Issue published_issue(Month month, const FindParts& find_saved = {}) const;

 private:
  struct Recalled {
    std::string snapshot;
    Campaign campaign;
  };

  void see(const Campaign& before, const Event& event);
  void rewind_parts(std::size_t count, Month month);
  void close_month(const Campaign& at_its_end);
  void file(std::string name, Month month, std::string line);

  [[nodiscard]] PartLines lines(const PartsWanted& wanted, const FindParts& find_saved) const;
  [[nodiscard]] std::string past_month(SeatId viewer, Month month, const FindParts& find_saved) const;
  [[nodiscard]] std::optional<Campaign> first_snapshot(std::string_view snapshots) const;
  const Recalled& keep_in_mind(std::string snapshot, Campaign campaign) const;
  // Without a reader it has every secret.
  [[nodiscard]] gazette::Issue issue(std::optional<SeatId> reader, Month month, const FindParts& find_saved) const;
  [[nodiscard]] std::string newspaper(SeatId viewer, const query::Gazette& query, const FindParts& find_saved) const;
  [[nodiscard]] std::string dossier(const query::Dossier& query, const FindParts& find_saved) const;
  [[nodiscard]] std::variant<std::string, Refused> battle_replay(const query::BattleReplay& query,
                                                                 const FindParts& find_saved) const;
  [[nodiscard]] std::string ledger(const query::Ledger& query, const FindParts& find_saved) const;
  [[nodiscard]] std::string chronicle(const query::Chronicle& query, const FindParts& find_saved) const;

  Campaign campaign_;
  // The snapshots last written or read, newest first. A club reads the same month together, and they are slow to parse.
  mutable std::vector<Recalled> recalled_;
  std::vector<view::DossierBuilder> dossiers_;
  std::vector<HistoryPart> unsaved_;
};

}  // namespace despatch::games
