#pragma once

#include <map>
#include <string>
#include <string_view>

#include "protocol/embedded.hpp"
#include "server/net/message.hpp"

namespace despatch::net {

// Serves each file at /NAME, and index.html at / too.
class StaticFiles {
 public:
  explicit StaticFiles(const embedded::Files& files);

  [[nodiscard]] Response respond(const Request& request) const;

 private:
  struct File {
    std::string_view bytes;
    std::string type;
    std::string etag;
  };

  std::map<std::string, File> files_;
};

}  // namespace despatch::net
