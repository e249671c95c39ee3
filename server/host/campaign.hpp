#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "server/host/archive.hpp"
#include "server/host/gallery.hpp"
#include "server/host/queue.hpp"
#include "server/host/staff.hpp"

namespace despatch::host {

// The server stopped before it could learn whether a commit was stored, so its command must get no answer.
class Unresolved : public std::exception {};

// One live campaign. Each task waits for its turn, and throws store::Unavailable if it should be tried again later.
// Arguments must outlive the task. All but `join`, `refresh` and `ring` are for seats that have joined.
class Campaign {
 public:
  // `check_passes` runs before viewers are shown anything that was stored from outside the queue.
  Campaign(std::string id, Staff& staff, std::function<net::Task<>()> check_passes)
      : id_(std::move(id)), staff_(&staff), check_passes_(std::move(check_passes)) {}

  net::Task<> join(const std::shared_ptr<Viewer>& viewer);
  // Shows the viewers what has been stored from outside the queue.
  net::Task<> refresh();
  // Does what has fallen due: deadlines, standing orders and a rewind.
  net::Task<> ring(const games::Now& as_of);
  // When this ends without a refusal the command is stored, and every viewer has been sent his update.
  net::Task<std::optional<protocol::Refused>> command(const Viewer& sender, const store::CommandKey& key,
                                                      const std::string& json);
  net::Task<std::variant<std::string, protocol::Refused>> answer(const std::string& seat, const std::string& json);
  net::Task<frames::Entries> log(const std::string& seat, std::optional<std::int64_t> before);

  [[nodiscard]] const games::Game& game() const { return *now_.game; }
  // Whether that is a commit of which it has not heard, and will not hear through what it is doing.
  [[nodiscard]] bool lags_behind(store::Sequence latest) const;
  // Whether somebody else has lately written to it.
  [[nodiscard]] bool is_shared() const { return std::chrono::steady_clock::now() < shared_until_; }

  // Lets the present turn end, and gives no more.
  void close();
  [[nodiscard]] bool is_busy() const { return queue_.is_busy(); }

 private:
  struct Proposal {
    std::shared_ptr<const games::Game> game;
    store::Commit commit;
    Gallery::Views views;
  };

  Proposal propose(const games::Step& step, std::optional<store::CommandKey> key);
  std::variant<Proposal, protocol::Refused> decide(const store::CommandKey& key, const std::string& json);
  net::Task<bool> enact(const Proposal& proposal);
  net::Task<bool> append(const store::Commit& commit);
  net::Task<> load();
  net::Task<> catch_up();
  net::Task<frames::Entries> read_log(const std::string& seat, std::optional<std::int64_t> before);
  void snapshot_if_due();

  std::string id_;
  Staff* staff_;
  std::function<net::Task<>()> check_passes_;
  Queue queue_;
  Queue history_queue_;  // So that the historians take campaigns in rotation.
  int writes_ = 0;
  int refreshes_ = 0;
  std::chrono::steady_clock::time_point shared_until_;
  Moment now_;
  Gallery gallery_;
};

}  // namespace despatch::host
