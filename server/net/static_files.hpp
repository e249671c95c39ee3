#pragma once

#include <map>
#include <string>
#include <string_view>

#include "protocol/codec/embedded.hpp"
#include "server/net/message.hpp"

namespace despatch::net {

// Serves each file at /NAME, and index.html at / too. NAME.br and NAME.gz are its compressed forms. The page asks for
// the others as /NAME?VERSION, which a browser may keep for good.
class StaticFiles {
 public:
  explicit StaticFiles(const embedded::Files& files);

  [[nodiscard]] Response respond(const Request& request) const;

 private:
  struct File {
    std::string bytes;
    std::string type;
    std::string version;
    std::map<std::string, std::string_view> compressed;  // By content coding.
  };

  std::map<std::string, File> files_;
};

}  // namespace despatch::net
