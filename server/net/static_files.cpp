#include "server/net/static_files.hpp"

#include <fmt/format.h>

namespace despatch::net {
namespace {

std::string type_of(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".svg")) return "image/svg+xml";
  return "application/octet-stream";
}

}  // namespace

StaticFiles::StaticFiles(const embedded::Files& files) {
  for (const auto& [name, bytes] : files) {
    const std::string etag = fmt::format(R"("{:x}-{:x}")", bytes.size(), std::hash<std::string_view>{}(bytes));
    files_.emplace(fmt::format("/{}", name), File{bytes, type_of(name), etag});
  }
}

Response StaticFiles::respond(const Request& request) const {
  const auto found = files_.find(request.path == "/" ? "/index.html" : request.path);
  if (found == files_.end()) return failure(Status::not_found, "not_found", "There is nothing at this address.");
  if (request.method != "GET") return wrong_method("GET");
  const File& file = found->second;
  Headers headers{{"etag", file.etag}, {"cache-control", "no-cache"}};
  if (request.header("if-none-match").find(file.etag) != std::string_view::npos) return {Status::not_modified, headers};
  headers["content-type"] = file.type;
  return {Status::ok, headers, std::string{file.bytes}};
}

}  // namespace despatch::net
