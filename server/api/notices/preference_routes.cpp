#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "protocol/http/notices.hpp"
#include "protocol/names/names.hpp"
#include "server/api/routes.hpp"
#include "server/games/time_zones.hpp"
#include "server/store/notices/channels.hpp"

namespace despatch::api {
namespace {

net::HttpError bad_preference(const char* message) { return {net::Status::bad_request, "bad_request", message}; }

void check_quiet_hours(const notices::QuietHours& quiet) {
  constexpr int minutes_a_day = 24 * 60;
  if (std::min(quiet.from, quiet.until) < 0 || std::max(quiet.from, quiet.until) >= minutes_a_day)
    throw bad_preference("Give each time in minutes after midnight, from 0 to 1439.");
  if (quiet.from == quiet.until) throw bad_preference("Quiet hours must begin and end at different times.");
  if (!games::time_zones().knows(quiet.time_zone))
    throw bad_preference("That time zone is unknown here. Name one such as Europe/London.");
}

struct IdForm {
  std::string_view first_letters;
  std::string_view letters;
  std::size_t shortest = 0;
  const char* advice = nullptr;
};
constexpr std::size_t longest_chat_id = 20;
constexpr IdForm discord_form{"123456789", "0123456789", 17,
                              "A Discord user ID is a number of 17 to 20 digits. It is not your user name."};
constexpr IdForm slack_form{"UW", "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", 9,
                            "A Slack member ID looks like U012AB3CDE. It is not your display name."};

// It goes into messages unescaped. A pasted mention, such as <@123>, has the id inside it.
std::optional<std::string> checked_id(const std::optional<std::string>& given, const IdForm& form) {
  std::string id = boost::to_upper_copy(boost::trim_copy_if(names::tidy(given.value_or("")), boost::is_any_of("<@!>")));
  if (id.empty()) return {};
  if (id.size() < form.shortest || id.size() > longest_chat_id || id.find_first_of(form.first_letters) != 0 ||
      id.find_first_not_of(form.letters) != std::string::npos)
    throw bad_preference(form.advice);
  return id;
}

std::string show_preferences(RequestContext& context) {
  return codec::encode(store::preferences_of(context.db(), context.member().id));
}

std::string save_preferences(RequestContext& context) {
  const lobby::Account account = context.member();
  auto form = context.body<notices::Preferences>();
  if (form.quiet) check_quiet_hours(*form.quiet);
  form.discord_id = checked_id(form.discord_id, discord_form);
  form.slack_id = checked_id(form.slack_id, slack_form);
  store::set_preferences(context.db(), account.id, form);
  return codec::encode(form);
}

}  // namespace

std::vector<Route> preference_routes() {
  return {
      Route{"GET", "/api/account/notices", show_preferences},
      Route{"PUT", "/api/account/notices", save_preferences},
  };
}

}  // namespace despatch::api
