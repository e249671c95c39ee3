#include "server/notify/messages.hpp"

#include <fmt/format.h>

#include <set>
#include <string_view>
#include <utility>

#include <boost/algorithm/string/replace.hpp>
#include "protocol/codec/writer.hpp"
#include "server/net/url.hpp"
#include "server/notify/freshness.hpp"
#include "server/notify/push.hpp"
#include "server/notify/text.hpp"

namespace despatch::notify {
namespace {

using store::Notice;
using store::OutboxBatch;

std::string as_it_is(std::string_view text) { return std::string{text}; }

std::string in_the_clubs_zone(const Notice& notice) {
  const std::int64_t time = notice.deadline.value();
  return fmt::format("{} {} {}", written_time("%A", time, notice.time_zone),
                     std::stoi(written_time("%d", time, notice.time_zone)),
                     written_time("%B %Y, %H:%M %Z", time, notice.time_zone));
}

// How one service wants its text.
struct Style {
  std::size_t most_bytes = 0;
  std::string (*escape)(std::string_view) = as_it_is;
  std::string (*link)(std::string_view) = as_it_is;
  std::string (*deadline)(const Notice&) = in_the_clubs_zone;
};

std::string for_slack(std::string_view text) {
  std::string escaped{text};
  boost::replace_all(escaped, "&", "&amp;");
  boost::replace_all(escaped, "<", "&lt;");
  boost::replace_all(escaped, ">", "&gt;");
  return escaped;
}

constexpr Style mail_style{.most_bytes = 100'000};
constexpr Style ntfy_style{.most_bytes = 4000};
constexpr Style slack_style{.most_bytes = 4000, .escape = for_slack, .link = for_slack};
// Its limit is in characters, of which there are never more than bytes.
constexpr Style discord_style{
    .most_bytes = 2000,
    .escape = [](std::string_view text) { return backslashed(text, R"(\*_~`|<>[]#-@:)"); },
    .link = [](std::string_view url) { return fmt::format("<{}>", url); },
    .deadline = [](const Notice& notice) { return fmt::format("<t:{0}:F> (<t:{0}:R>)", notice.deadline.value()); }};

std::string title_of(const Notice& notice) {
  return notice.campaign ? notice.campaign_name + ": " + notice.headline : notice.headline;
}

std::string link_of(const Notice& notice, const Sender& sender) {
  return sender.origin + "/#" + (notice.campaign ? "campaign=" + *notice.campaign + "&" : "") + notice.place;
}

// One that is too long loses the end of its words, and keeps its mentions, deadline and link.
std::string paragraph_of(const Notice& notice, const Sender& sender, const Style& style) {
  constexpr std::string_view ellipsis = "…";
  constexpr std::size_t longest_character = 4;
  // Discord and Slack write a mention alike, and no other service is given ids.
  const std::string mentions =
      notice.mentions.empty() ? "" : fmt::format("\n<@{}>", fmt::join(notice.mentions, "> <@"));
  const std::string foot = mentions + (notice.deadline ? "\nDeadline: " + style.deadline(notice) : "") + "\n" +
                           style.link(link_of(notice, sender));
  const std::string words = without_controls(title_of(notice) + "\n" + notice.text);
  std::string kept;
  for (const std::string_view piece : pieces_of(words, longest_character)) {
    const std::string escaped = style.escape(piece);
    if (kept.size() + escaped.size() + ellipsis.size() + foot.size() > style.most_bytes)
      return kept.append(ellipsis).append(foot);
    kept += escaped;
  }
  return kept + foot;
}

struct Digest {
  std::string title;
  std::string text;
  std::size_t notices = 0;
  std::set<std::string> mentions;
};

Digest digest_of(const OutboxBatch& batch, const Sender& sender, const Style& style) {
  Digest digest;
  for (const Notice& notice : batch.notices) {
    const std::string next = (digest.notices == 0 ? "" : "\n\n") + paragraph_of(notice, sender, style);
    if (digest.notices > 0 && digest.text.size() + next.size() > style.most_bytes) break;
    digest.text += next;
    digest.mentions.insert(notice.mentions.begin(), notice.mentions.end());
    ++digest.notices;
  }
  // A burst ends with what is to be done now.
  digest.title = title_of(batch.notices.at(digest.notices - 1));
  if (digest.notices > 1) digest.title += fmt::format(" (and {} more)", digest.notices - 1);
  return digest;
}

Message mail(const OutboxBatch& batch, const Sender& sender, std::int64_t now) {
  constexpr std::size_t letters_a_line = 76;
  const Digest digest = digest_of(batch, sender, mail_style);
  std::string body = fmt::format(
      "Date: {date}\r\nFrom: Despatch Box <{from}>\r\nTo: <{to}>\r\nSubject: {subject}\r\n"
      "Message-ID: <{channel}.{first}.{last}{domain}>\r\nAuto-Submitted: auto-generated\r\n"
      "List-Unsubscribe: <{origin}/api/unsubscribe/{token}>\r\nList-Unsubscribe-Post: List-Unsubscribe=One-Click\r\n"
      "MIME-Version: 1.0\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n\r\n",
      fmt::arg("date", written_time("%a, %d %b %Y %H:%M:%S +0000", now)), fmt::arg("from", sender.mail_from),
      fmt::arg("to", batch.address), fmt::arg("subject", header_value(digest.title, "\r\n ")),
      fmt::arg("channel", batch.channel), fmt::arg("first", batch.notices.front().id),
      fmt::arg("last", batch.notices.at(digest.notices - 1).id),
      fmt::arg("domain", sender.mail_from.substr(sender.mail_from.find('@'))), fmt::arg("origin", sender.origin),
      fmt::arg("token", batch.unsubscribe_token));
  const std::string text = fmt::format("{}\n\n-- \nTo stop notices to this address:\n{}/#unsubscribe={}\n", digest.text,
                                       sender.origin, batch.unsubscribe_token);
  const std::string encoded = base64(boost::replace_all_copy(text, "\n", "\r\n"));
  for (const std::string_view line : pieces_of(encoded, letters_a_line)) body.append(line).append("\r\n");
  return {.is_mail = true,
          .to = batch.address,
          .body = std::move(body),
          .from_host = net::read_url(sender.origin).value().host,
          .notices = digest.notices};
}

// The URL that Discord hands out has no version, and so gets an old one, which gives its waits in milliseconds.
std::string with_discords_version(std::string url) {
  const std::size_t api = url.find("/api/");
  const std::size_t webhooks = url.find("/webhooks/", api);
  if (webhooks != std::string::npos) url.replace(api, webhooks - api, "/api/v10");
  return url;
}

// Without `wait`, Discord reports success for a message that it then fails to save. Flag 4 turns off link previews.
Message discord(const OutboxBatch& batch, const Sender& sender) {
  constexpr std::size_t longest_thread_name = 100;
  const Digest digest = digest_of(batch, sender, discord_style);
  const std::string users =
      digest.mentions.empty() ? "" : fmt::format(R"(,"users":["{}"])", fmt::join(digest.mentions, R"(",")"));
  const std::string fields =
      R"("content":)" + codec::quoted(digest.text) + R"(,"allowed_mentions":{"parse":[])" + users + R"(},"flags":4)";
  const std::string thread = codec::quoted(pieces_of(digest.title, longest_thread_name).front());
  return {.to = with_discords_version(batch.address) + (batch.address.find('?') == std::string::npos ? "?" : "&") +
                "wait=true",
          .headers = {"Content-Type: application/json", fmt::format("User-Agent: DiscordBot ({}, 1)", sender.origin)},
          .body = "{" + fields + "}",
          .body_for_a_forum = "{" + fields + R"(,"thread_name":)" + thread + "}",
          .notices = digest.notices};
}

Message slack(const OutboxBatch& batch, const Sender& sender) {
  const Digest digest = digest_of(batch, sender, slack_style);
  return {.to = batch.address,
          .headers = {"Content-Type: application/json"},
          .body = R"({"text":)" + codec::quoted(digest.text) +
                  R"(,"mrkdwn":false,"unfurl_links":false,"unfurl_media":false})",
          .notices = digest.notices,
          .rest_seconds = 1};
}

Message ntfy(const OutboxBatch& batch, const Sender& sender) {
  const Digest digest = digest_of(batch, sender, ntfy_style);
  return {.to = batch.address,
          .headers = {"Content-Type: text/plain; charset=utf-8", "X-Title: " + header_value(digest.title, " "),
                      "X-Click: " + link_of(batch.notices.at(digest.notices - 1), sender)},
          .body = digest.text,
          .notices = digest.notices};
}

// One that asks for something replaces the last with the same link. News replaces nothing.
std::string tag_of(const Notice& notice) {
  const std::string link = link_of(notice, {});
  if (!notice.campaign || notice.occasion == "club") return fmt::format("{}&notice={}", link, notice.id);
  return notice.occasion == "letter" ? link + "&letters" : link;
}

// A phone shows only the first few lines. Even if every byte is escaped, this fits the 4,096 of a push.
Message push(const OutboxBatch& batch, const Sender& sender, std::int64_t now) {
  constexpr std::size_t most_bytes = 1000;
  const Notice& notice = batch.notices.front();
  const std::string text = without_controls(notice.text);
  notices::Push payload{
      .title = without_controls(title_of(notice)),
      .body = text.size() > most_bytes ? std::string{pieces_of(text, most_bytes).front()} + "…" : text,
      .link = link_of(notice, {}),
      .tag = tag_of(notice),
      .occasion = notice.occasion,
      .badge = batch.badge};
  if (notice.withdraws) {
    payload.title = without_controls(notice.campaign_name) + ": No longer waiting on you";
    payload.body = without_controls(notice.headline);
    payload.withdraws = true;
  } else if (notice.matter) {
    payload.matter = MatterId{notice.campaign.value(), notice.seat.value(), *notice.matter}.text();
  }
  return push_message(batch, payload, sender, now);
}

}  // namespace

Message compose(const OutboxBatch& batch, const Sender& sender, std::int64_t now) {
  if (batch.service == "email") return mail(batch, sender, now);
  if (batch.service == "push") return push(batch, sender, now);
  if (batch.service == "discord") return discord(batch, sender);
  return batch.service == "slack" ? slack(batch, sender) : ntfy(batch, sender);
}

}  // namespace despatch::notify
