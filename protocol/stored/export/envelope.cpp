#include "protocol/stored/export/envelope.hpp"

#include <array>
#include <limits>

#include "protocol/stored/export/campaign_export.hpp"
#include "protocol/stored/export/checksum.hpp"

namespace despatch::transfer {
namespace {

// Of the compact form with its fields in order, so that the file's layout does not count.
std::string checksum_of(const codec::Node& campaign) { return Checksum{}.add(campaign.dump()).hexadecimal(); }

}  // namespace

std::string seal(std::string_view campaign) {
  return fmt::format("{{\"export_format\":{},\n\"sha256\":\"{}\",\n\"campaign\":{}}}\n", export_format,
                     checksum_of(codec::Document{campaign}.root()), campaign);
}

codec::Node unseal(const codec::Node& root) {
  const auto format = root.find("export_format");
  if (!format) throw codec::DecodeError("It is not a campaign's export.");
  if (const auto version = format->integer(1, std::numeric_limits<int>::max()); version > export_format) {
    throw codec::DecodeError(fmt::format(
        "It is in format {}, and this program reads format {}. Use a newer despatchbox.", version, export_format));
  }
  root.refuse_fields_other_than(std::array<std::string_view, 3>{"export_format", "sha256", "campaign"});
  const codec::Node campaign = root.at("campaign");
  if (root.at("sha256").string() != checksum_of(campaign))
    throw codec::DecodeError("It has been altered: its checksum is wrong.");
  return campaign;
}

}  // namespace despatch::transfer
