#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "server/postgres/descriptor.hpp"
#include "server/postgres/process.hpp"

namespace despatch::postgres {

inline constexpr const char* superuser = "despatchbox";
inline constexpr const char* cluster_name = "postgres";

// A data folder that holds a cluster and is locked against other servers. Both are made if they are missing.
class DataFolder {
 public:
  explicit DataFolder(const std::filesystem::path& path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const Descriptor& cluster() const { return cluster_; }
  // Starts one of PostgreSQL's programs on the cluster.
  [[nodiscard]] pid_t start(std::vector<std::string> arguments) const { return start(std::move(arguments), cluster_); }
  [[nodiscard]] std::string log_tail() const;

 private:
  [[nodiscard]] pid_t start(std::vector<std::string> arguments, const Descriptor& folder) const;
  [[nodiscard]] Descriptor open_cluster() const;
  void create_cluster() const;

  std::filesystem::path path_;
  Descriptor lock_;
  std::filesystem::path programs_;
  std::optional<User> user_;  // PostgreSQL will not run as root.
  Descriptor log_;
  Descriptor cluster_;
};

}  // namespace despatch::postgres
