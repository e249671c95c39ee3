#include "server/store/connection.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

#include <pqxx/pqxx>
#include <string_view>
#include <unordered_map>

namespace despatch::store {
namespace {

// Later lines of a message quote rows, which may hold secrets.
std::string first_line(std::string_view message) { return std::string{message.substr(0, message.find('\n'))}; }

// Without these, a link that is cut without a word blocks its thread for hours. A Unix socket ignores them.
void enable_keepalive(int socket) {
  const auto set = [&](int option, int value) { setsockopt(socket, IPPROTO_TCP, option, &value, sizeof value); };
  set(TCP_KEEPIDLE, 10);
  set(TCP_KEEPINTVL, 2);
  set(TCP_USER_TIMEOUT, 20'000);
}

// An idle link has nothing to read unless the server has said goodbye.
bool has_hung_up(int socket) {
  pollfd watch{.fd = socket, .events = POLLIN};
  return socket < 0 || poll(&watch, 1, 0) > 0;
}

// Link, rollback, resource, operator and system errors, a lock or idle timeout, and a standby's refusal to write.
bool is_transient(const std::string& state) {
  const std::string group = state.substr(0, 2);
  return group == "08" || group == "40" || group == "53" || group == "57" || group == "58" || state == "55P03" ||
         state == "25P03" || state == "25006";
}

// In libpqxx 7.8 the older call does not link unless the library too was compiled as C++20.
auto parameters_of(const std::vector<const char*>& texts) {
#if PQXX_VERSION_MAJOR * 100 + PQXX_VERSION_MINOR >= 706
  pqxx::params parameters;
  for (const char* text : texts) {
    if (text == nullptr) {
      parameters.append();
    } else {
      parameters.append(pqxx::zview{text});
    }
  }
  return parameters;
#else
  return pqxx::prepare::make_dynamic_params(texts.cbegin(), texts.cend());
#endif
}

Rows rows_of(const pqxx::result& result) {
  Rows rows;
  for (const auto& source : result) {
    Row& row = rows.emplace_back();
    for (const auto& field : source) {
      row.values.push_back(field.is_null() ? Value{} : Value{std::string{field.c_str(), field.size()}});
    }
  }
  return rows;
}

}  // namespace

struct Connection::Link {
  Link(const std::string& url, Waits waits) : connection(url) {
    enable_keepalive(connection.sock());
    pqxx::nontransaction{connection}.exec(
        "SET client_encoding = 'UTF8'; SET client_min_messages = error;"
        "SET default_transaction_isolation = 'read committed';"
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';"
        // The older method took a tenth of PostgreSQL's time in play.
        "SELECT set_config(name, 'lz4', false) FROM pg_settings"
        " WHERE name = 'default_toast_compression' AND source = 'default' AND 'lz4' = ANY (enumvals)");
    if (waits == Waits::unlimited) return;
    // A lock is awaited for longer than an abandoned transaction can hold it. An operator's own settings stand.
    pqxx::nontransaction{connection}.exec(
        "SELECT set_config(name, value, false) FROM (VALUES ('idle_in_transaction_session_timeout', '10s'),"
        "('lock_timeout', '15s')) AS limits (name, value) WHERE current_setting(name) = '0'");
  }

  const std::string& prepare(Statement statement) {
    const auto [place, added] = prepared.try_emplace(statement.sql);
    if (added) {
      place->second = "s" + std::to_string(prepared.size());
      connection.prepare(place->second, statement.sql);
    }
    return place->second;
  }

  pqxx::connection connection;
  std::optional<pqxx::work> work;
  std::unordered_map<const char*, std::string> prepared;
  // A failed link is never used again: libpqxx 6 would reconnect silently and lose the settings above.
  bool failed = false;
};

Connection::Connection(std::string url, Waits waits) : url_(std::move(url)), waits_(waits) {}

Connection::~Connection() = default;

Connection::Link& Connection::link() {
  if (link_ && (link_->work || (!link_->failed && !has_hung_up(link_->connection.sock())))) return *link_;
  link_.reset();
  try {
    link_ = std::make_unique<Link>(url_, waits_);
  } catch (const std::exception& error) {
    std::string message = first_line(error.what());
    // libpq quotes a URL that it cannot read, password and all.
    if (const auto place = message.find(url_); place != std::string::npos) message.replace(place, url_.size(), "...");
    throw Unavailable("Cannot reach PostgreSQL: " + message);
  }
  return *link_;
}

void Connection::attempt(const std::function<void()>& call) {
  try {
    call();
  } catch (const pqxx::unique_violation& error) {
    throw Duplicate(first_line(error.what()));
  } catch (const pqxx::failure& error) {
    link_->failed = true;
    const std::string message = "PostgreSQL: " + first_line(error.what());
    const auto* refusal = dynamic_cast<const pqxx::sql_error*>(&error);
    const std::string state = refusal != nullptr ? std::string{refusal->sqlstate()} : "";
    if (state.empty() || state.starts_with("57P") || !link_->connection.is_open()) throw InDoubt(message);
    if (is_transient(state)) throw Unavailable(message);
    throw std::runtime_error(message);
  }
}

Rows Connection::query(Statement statement, std::initializer_list<Parameter> parameters) {
  std::vector<const char*> texts;
  for (const auto& [value] : parameters) {
    if (value && value->find('\0') != std::string::npos) throw std::invalid_argument("PostgreSQL cannot hold a NUL");
    texts.push_back(value ? value->c_str() : nullptr);
  }
  Link& open = link();
  Rows rows;
  attempt([&] {
    const std::string& name = open.prepare(statement);
    const auto run = [&](pqxx::transaction_base& scope) {
      rows = rows_of(scope.exec_prepared(name, parameters_of(texts)));
    };
    if (open.work) return run(*open.work);
    pqxx::nontransaction alone{open.connection};
    run(alone);
  });
  return rows;
}

void Connection::transaction(const std::function<void()>& body) {
  Link& open = link();
  attempt([&] { open.work.emplace(open.connection); });
  try {
    body();
    attempt([&] { open.work->commit(); });
  } catch (...) {
    open.work.reset();
    throw;
  }
  open.work.reset();
}

void Connection::script(const std::string& sql) {
  Link& open = link();
  attempt([&] { open.work.value().exec(sql); });
}

}  // namespace despatch::store
