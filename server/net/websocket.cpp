#include "server/net/websocket.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

namespace despatch::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;
using namespace std::chrono_literals;

// Far above the protocol's limit on a frame, so that one a little too long gets a refusal and not a closed socket.
constexpr std::size_t max_message_bytes = std::size_t{1024} * 1024;
constexpr std::size_t max_outbox_bytes = std::size_t{4} * 1024 * 1024;
// Or the slow readers of one address could hold 800 MB.
constexpr std::size_t crowded_above_bytes = std::size_t{64} * 1024 * 1024;
constexpr std::size_t max_crowded_outbox_bytes = std::size_t{256} * 1024;
constexpr std::size_t chunk_bytes = std::size_t{64} * 1024;
constexpr auto silence_timeout = 40s;  // Beast pings half way through, well inside a proxy's usual 60 s.
constexpr auto handshake_timeout = 10s;
constexpr auto close_timeout = 2s;

class WebSocket final : public Socket, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(asio::ip::tcp::socket socket, OpenConnections& connections)
      : stream_(std::move(socket)),
        close_timer_(stream_.get_executor()),
        all_unsent_bytes_(&connections.unsent_bytes()),
        entry_(connections, [this] { close(CloseCode::going_away); }) {
    stream_.set_option(websocket::stream_base::timeout{handshake_timeout, silence_timeout, true});
    // `read` keeps the limit. Beast's own resets the connection while the peer is still sending, and the reset can
    // overtake the close code.
    stream_.read_message_max(0);
    stream_.auto_fragment(false);
    stream_.text(true);
  }

  WebSocket(const WebSocket&) = delete;
  WebSocket(WebSocket&&) = delete;
  WebSocket& operator=(const WebSocket&) = delete;
  WebSocket& operator=(WebSocket&&) = delete;
  ~WebSocket() override { *all_unsent_bytes_ -= outbox_bytes_; }

  Task<bool> accept(const RawRequest& upgrade) {
    beast::error_code error;
    co_await stream_.async_accept(upgrade, asio::redirect_error(asio::use_awaitable, error));
    if (error) drop();
    co_return !error;
  }

  Task<std::optional<Message>> read() override {
    Message message;
    auto buffer = asio::dynamic_buffer(message.bytes);
    beast::error_code error;
    while (!ending_) {
      co_await stream_.async_read_some(buffer, chunk_bytes, asio::redirect_error(asio::use_awaitable, error));
      if (error) drop();
      if (message.bytes.size() > max_message_bytes) close(CloseCode::too_big);
      if (stream_.is_message_done()) break;
    }
    if (ending_) co_return std::nullopt;
    message.is_text = stream_.got_text();
    co_return message;
  }

  void send(std::string text) override {
    if (ending_) return;
    const std::size_t most = *all_unsent_bytes_ > crowded_above_bytes ? max_crowded_outbox_bytes : max_outbox_bytes;
    // One frame always goes, however large, or a big view would shut its seat out for good.
    if (outbox_bytes_ + text.size() > most && !outbox_.empty()) return drop();
    outbox_bytes_ += text.size();
    *all_unsent_bytes_ += text.size();
    outbox_.push_back(std::move(text));
    if (outbox_.size() == 1) write_next();
  }

  void close(CloseCode code) override {
    if (ending_) return;
    if (!stream_.is_open()) return drop();
    ending_ = true;
    close_code_ = code;
    close_timer_.expires_after(close_timeout);
    close_timer_.async_wait([self = shared_from_this()](beast::error_code) { self->drop(); });
    if (outbox_.empty()) write_next();
  }

 private:
  void write_next() {
    if (!outbox_.empty()) {
      stream_.async_write(asio::buffer(outbox_.front()),
                          [self = shared_from_this()](beast::error_code error, std::size_t) { self->written(error); });
    } else if (close_code_) {
      const websocket::close_reason reason{static_cast<std::uint16_t>(*close_code_)};
      stream_.async_close(reason, [self = shared_from_this()](beast::error_code) { self->drop(); });
    }
  }

  void written(const beast::error_code& error) {
    if (error) return drop();
    outbox_bytes_ -= outbox_.front().size();
    *all_unsent_bytes_ -= outbox_.front().size();
    outbox_.pop_front();
    write_next();
  }

  void drop() {
    ending_ = true;
    close_timer_.cancel();
    beast::error_code ignored;
    stream_.next_layer().close(ignored);
  }

  websocket::stream<asio::ip::tcp::socket, false> stream_;
  asio::steady_timer close_timer_;
  std::deque<std::string> outbox_;  // The first is being written.
  std::size_t outbox_bytes_ = 0;
  bool ending_ = false;
  std::optional<CloseCode> close_code_;
  std::size_t* all_unsent_bytes_;
  OpenConnections::Entry entry_;
};

}  // namespace

Task<std::shared_ptr<Socket>> accept_websocket(asio::ip::tcp::socket socket, const RawRequest& upgrade,
                                               OpenConnections& connections) {
  if (connections.is_closing()) co_return nullptr;
  const auto opened = std::make_shared<WebSocket>(std::move(socket), connections);
  const bool accepted = co_await opened->accept(upgrade);
  if (!accepted) co_return nullptr;
  co_return opened;
}

}  // namespace despatch::net
