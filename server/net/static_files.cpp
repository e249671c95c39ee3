#include "server/net/static_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/beast/http/rfc7230.hpp>

namespace despatch::net {
namespace {

std::string type_of(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".svg")) return "image/svg+xml";
  if (name.ends_with(".json")) return "application/json";
  if (name.ends_with(".png")) return "image/png";
  if (name.ends_with(".woff2")) return "font/woff2";
  if (name.ends_with(".webmanifest")) return "application/manifest+json";
  return "application/octet-stream";
}

std::string version_of(std::string_view bytes) {
  return fmt::format("{:x}-{:x}", bytes.size(), std::hash<std::string_view>{}(bytes));
}

// The bundler names each part of the client for its contents, and the other parts import it by that name alone.
bool is_named_for_contents(std::string_view path) { return path.starts_with("/part-"); }

// Whether Accept-Encoding names a coding with a weight above nought.
bool accepts(const Request& request, std::string_view coding) {
  for (const auto& [name, parameters] : boost::beast::http::ext_list{request.header("accept-encoding")}) {
    if (!boost::beast::iequals(name, coding)) continue;
    return parameters.begin() == parameters.end() ||
           parameters.begin()->second.find_first_of("123456789") != std::string_view::npos;
  }
  return false;
}

}  // namespace

StaticFiles::StaticFiles(const embedded::Files& files) {
  for (const auto& [name, bytes] : files) {
    if (name.ends_with(".br") || name.ends_with(".gz")) {
      files_[fmt::format("/{}", name.substr(0, name.size() - 3))].compressed[name.ends_with(".br") ? "br" : "gzip"] =
          bytes;
      continue;
    }
    File& file = files_[fmt::format("/{}", name)];
    file.bytes = bytes;
    file.type = type_of(name);
    file.version = version_of(bytes);
  }
  File& page = files_.at("/index.html");
  for (const auto& [path, file] : files_) {
    const std::size_t link = page.bytes.find(path + '"');
    if (link != std::string::npos && !is_named_for_contents(path))
      page.bytes.insert(link + path.size(), "?" + file.version);
  }
  page.version = version_of(page.bytes);
}

Response StaticFiles::respond(const Request& request) const {
  const auto found = files_.find(request.path == "/" ? "/index.html" : request.path);
  if (found == files_.end()) return failure(Status::not_found, "not_found", "There is nothing at this address.");
  if (request.method != "GET") return wrong_method("GET");
  const File& file = found->second;
  const auto form =
      std::ranges::find_if(file.compressed, [&](const auto& each) { return accepts(request, each.first); });
  const bool plain = form == file.compressed.end();
  const std::string etag = fmt::format(R"("{}{}")", file.version, plain ? "" : form->first);
  const bool never_changes = request.query == file.version || is_named_for_contents(request.path);
  Headers headers{{"etag", etag},
                  {"cache-control", never_changes ? "max-age=31536000, immutable" : "no-cache"},
                  {"vary", "accept-encoding"}};
  if (request.header("if-none-match").find(etag) != std::string_view::npos) return {Status::not_modified, headers};
  headers["content-type"] = file.type;
  if (!plain) headers["content-encoding"] = form->first;
  return {Status::ok, headers, plain ? file.bytes : std::string{form->second}};
}

}  // namespace despatch::net
