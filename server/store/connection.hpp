#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>

#include "server/store/errors.hpp"
#include "server/store/values.hpp"

namespace despatch::store {

// SQL that is fixed at compile time, so that no user's text can be part of it.
struct Statement {
  consteval Statement(const char* text) : sql(text) {}

  const char* sql;
};

// A server limits how long it waits for a lock and how long a transaction may stand idle, so that a link which is cut
// in the middle of one cannot hold up the others. A migration or a backup takes as long as it takes.
enum class Waits : std::uint8_t { limited, unlimited };

// One thread's link to PostgreSQL, opened on first use and again after a failure. Every call blocks.
class Connection {
 public:
  explicit Connection(std::string url, Waits waits = Waits::limited);
  Connection(const Connection&) = delete;
  Connection(Connection&&) = delete;
  Connection& operator=(const Connection&) = delete;
  Connection& operator=(Connection&&) = delete;
  ~Connection();

  // Runs a prepared statement. Outside `transaction` it commits by itself, in the same round trip.
  Rows query(Statement statement, std::initializer_list<Parameter> parameters = {});
  // Commits what `body` does, unless it throws.
  void transaction(const std::function<void()>& body);
  // Runs several statements, inside `transaction`.
  void script(const std::string& sql);

 private:
  struct Link;
  Link& link();
  void attempt(const std::function<void()>& call);

  std::string url_;
  Waits waits_;
  std::unique_ptr<Link> link_;
};

}  // namespace despatch::store
