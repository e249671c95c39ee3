#include "server/backup/backup_file.hpp"

#include <fmt/format.h>

#include <limits>
#include <stdexcept>

#include "protocol/codec/encode.hpp"
#include "protocol/codec/node.hpp"

namespace despatch::backup {
namespace {

constexpr std::string_view table_opening = R"(["table",)";
constexpr std::string_view checksum_opening = R"(["sha256",)";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::string last_line(const transfer::Checksum& checksum) {
  return fmt::format(R"({}"{}"])", checksum_opening, checksum.hexadecimal());
}

std::string table_named_by(std::string_view line) {
  std::string name;
  codec::Document{line}.root().each_item([&](const codec::Node& item) { name = item.string(); });
  return name;
}

}  // namespace

BackupWriter::BackupWriter(const std::filesystem::path& path, store::SchemaVersion schema) : file_(path) {
  add_line(fmt::format(R"({{"backup_format":{},"schema":{}}})", backup_format, schema));
}

void BackupWriter::begin_table(std::string_view name) {
  add_line(fmt::format("{}{}]", table_opening, codec::encode(std::string{name})));
}

void BackupWriter::add_line(std::string_view line) {
  checksum_.add(line).add("\n");
  file_.write(line);
  file_.write("\n");
}

void BackupWriter::finish() {
  add_line(last_line(checksum_));
  file_.finish();
}

BackupReader::BackupReader(std::filesystem::path path) : path_(std::move(path)), file_(path_, std::ios::binary) {
  if (!file_) refuse("cannot be opened");
  try {
    read_header();
  } catch (const codec::DecodeError&) {
    refuse("is not a backup as `despatchbox backup` wrote it");
  }
}

void BackupReader::refuse(std::string_view problem) const {
  throw std::runtime_error(fmt::format("{} {}. Nothing was restored.", path_.string(), problem));
}

// Without what an editor or a copy through Windows may add.
std::optional<std::string> BackupReader::next_line() {
  for (std::string line; std::getline(file_, line);) {
    if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
    line.erase(line.find_last_not_of(" \t\r") + 1);
    if (!line.empty()) return line;
  }
  return std::nullopt;
}

void BackupReader::read_header() {
  constexpr auto highest = std::numeric_limits<int>::max();
  const std::string line = next_line().value_or("");
  checksum_.add(line).add("\n");
  const codec::Document header{line};
  if (header.root().at("backup_format").integer(1, highest) <= backup_format)
    schema_ = header.root().at("schema").integer(1, highest);
  if (schema_ == 0 || schema_ > store::known_schema()) refuse("needs a newer despatchbox than this one");
}

std::optional<BackupReader::Row> BackupReader::next_row() try {
  while (auto line = next_line()) {
    if (line->starts_with(checksum_opening)) {
      if (*line != last_line(checksum_)) refuse("has been altered: its checksum is wrong");
      if (next_line()) refuse("has been altered: something follows its checksum");
      return std::nullopt;
    }
    checksum_.add(*line).add("\n");
    if (!line->starts_with(table_opening)) return Row{table_, std::move(*line)};
    table_ = table_named_by(*line);
  }
  refuse("is cut off: it does not end with its checksum");
} catch (const codec::DecodeError&) {
  refuse("is cut off or damaged: the name of a table cannot be read");
}

}  // namespace despatch::backup
