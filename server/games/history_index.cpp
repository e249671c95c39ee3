#include "server/games/history_index.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/model/replay.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/text/words.hpp"
#include "core/view/battles/online_view.hpp"
#include "protocol/frames/messages.hpp"
#include "protocol/stored/events.hpp"

namespace despatch::games {
namespace {

namespace part {
constexpr const char* month_end = "month_end";
constexpr const char* before_peace = "before_peace";
constexpr const char* entries = "entries";  // Each line is its readers between spaces, or none for all, a tab and JSON.
constexpr const char* articles = "articles";  // The events that write and withdraw them.
constexpr const char* sheets = "sheets";
constexpr const char* years = "years";
constexpr const char* scores = "scores";
constexpr const char* wars = "wars";
constexpr const char* ends = "ends";
constexpr const char* battles = "battles";
constexpr const char* secrets = "secrets";
std::string replay(BattleId battle) { return fmt::format("replay/{}", battle.value); }
std::string enquiries(AreaId area) { return fmt::format("enquiries/{}", area); }
std::string sightings(AreaId area) { return fmt::format("sightings/{}", area); }
}  // namespace part

// In place, because a ledger's lines may run to hundreds of kilobytes.
void append_list(std::string& json, std::string_view lines) {
  json += '[';
  const std::size_t start = json.size();
  json += lines.substr(0, lines.size() - 1);
  for (auto end = json.find('\n', start); end != std::string::npos; end = json.find('\n', end)) json[end] = ',';
  json += ']';
}

std::string as_list(std::string_view lines) {
  std::string json;
  append_list(json, lines);
  return json;
}

// An object in which each of these parts is a list under its name.
std::string as_lists(PartLines parts, std::initializer_list<const char*> names) {
  constexpr std::size_t room_for_a_name = 32;
  std::size_t bytes = 0;
  for (const char* name : names) bytes += parts[name].size() + room_for_a_name;
  std::string json;
  json.reserve(bytes);
  for (const char* name : names) {
    json.append(json.empty() ? "{\"" : ",\"").append(name).append("\":");
    append_list(json, parts[name]);
  }
  json += '}';
  return json;
}

std::string entry_line(const view::Notice& notice) {
  std::string readers = notice.audience ? " " : "";
  for (const SeatId seat : notice.audience.value_or(std::vector<SeatId>{})) readers.append(seat.text()).append(" ");
  return readers + '\t' + protocol::write_entry(notice.entry);
}

// Without a reader, all of them.
std::vector<std::string_view> entries_for(std::optional<SeatId> reader, std::string_view lines) {
  const std::string as_listed = reader ? fmt::format(" {} ", *reader) : "";
  std::vector<std::string_view> kept;
  while (!lines.empty()) {
    const std::size_t tab = lines.find('\t');
    const std::size_t end = lines.find('\n') + 1;
    if (tab == 0 || lines.substr(0, tab).find(as_listed) != std::string_view::npos)
      kept.push_back(lines.substr(tab + 1, end - tab - 2));
    lines.remove_prefix(end);
  }
  return kept;
}

std::vector<Event> events_in(std::string_view lines) {
  std::vector<Event> events;
  for (std::size_t end = 0; (end = lines.find('\n')) != std::string_view::npos; lines.remove_prefix(end + 1))
    events.push_back(protocol::read_event(lines.substr(0, end)));
  return events;
}

}  // namespace

HistoryIndex::HistoryIndex(std::shared_ptr<const World> world) {
  campaign_.shared_world = std::move(world);
  for (const Area& area : campaign_.scenario().areas) dossiers_.emplace_back(area.id);
}

HistoryIndex::HistoryIndex(std::shared_ptr<const World> world, const HistoryBookmark& bookmark) {
  campaign_.shared_world = std::move(world);
  protocol::read_snapshot(bookmark.snapshot, campaign_);
  for (view::DossierNotes& notes : protocol::read_dossier_notes(bookmark.dossiers))
    dossiers_.emplace_back(std::move(notes));
}

HistoryBookmark HistoryIndex::bookmark() const {
  std::vector<view::DossierNotes> notes;
  notes.reserve(dossiers_.size());
  for (const view::DossierBuilder& builder : dossiers_) notes.push_back(builder.notes());
  return {protocol::write_snapshot(campaign_), protocol::write_piece(notes)};
}

// A rewind takes the index back too.
bool HistoryIndex::read(std::span<const Event> events) {
  struct Place {
    std::size_t parts = 0;
    std::vector<view::DossierBuilder> dossiers;
  };
  std::map<WindowId, std::optional<Place>> kept;
  for (const Event& event : events) {
    if (const auto* rewound = get_if<event::Rewound>(&event)) kept.try_emplace(rewound->to.id);
  }
  if (!kept.empty() && campaign_.club.window != WindowId{}) return false;
  replay(campaign_, events, [&](const Campaign& before, const Event& event) {
    if (const auto opened = kept.find(before.club.window); opened != kept.end() && !opened->second)
      opened->second = Place{unsaved_.size(), dossiers_};
    if (const auto* rewound = get_if<event::Rewound>(&event)) {
      const Place& then = kept.at(rewound->to.id).value();
      rewind_parts(then.parts, rewound->to.month);
      dossiers_ = then.dossiers;
    }
    see(before, event);
  });
  return true;
}

// What members wrote is no move in the game, and what they withdrew must stay so. Only the articles of months that have
// now not begun are lost.
void HistoryIndex::rewind_parts(std::size_t count, Month month) {
  const auto is_undone = [&](const HistoryPart& each) {
    return each.name != part::articles || each.month > month.text();
  };
  const auto since = unsaved_.begin() + static_cast<std::ptrdiff_t>(count);
  unsaved_.erase(std::remove_if(since, unsaved_.end(), is_undone), unsaved_.end());
}

void HistoryIndex::see(const Campaign& before, const Event& event) {
  for (view::DossierBuilder& builder : dossiers_) builder.see(before, event);
  if (const auto notice = view::narrate(before, event); notice && view::is_news(notice->entry))
    file(part::entries, notice->entry.month, entry_line(*notice));
  if (const auto* written = get_if<event::ArticleWritten>(&event))
    file(part::articles, written->month, protocol::write_event(event));
  if (const auto* withdrawn = get_if<event::ArticleWithdrawn>(&event))
    file(part::articles, withdrawn->month, protocol::write_event(event));
  if (const auto* closed = get_if<event::AccountsClosed>(&event))
    file(part::sheets, before.month, protocol::write_piece(closed->sheet));
  if (const auto* set = get_if<event::BudgetSet>(&event)) {
    file(part::years, before.month,
         protocol::write_piece(view::YearOpened{before.month, before.treasury.balance, set->budget}));
  }
  const view::Chronicle added = view::chronicle_of(before, event);
  const auto file_all = [&](const char* name, const auto& items) {
    for (const auto& item : items) file(name, before.month, protocol::write_piece(item));
  };
  file_all(part::wars, added.wars);
  file_all(part::ends, added.ends);
  file_all(part::battles, added.battles);
  file_all(part::secrets, added.secrets);
  if (const auto* decided = get_if<event::BattleDecided>(&event); decided != nullptr && decided->replay) {
    const std::string place = before.world().place_name(by_id(before.battles, decided->battle).engagement.box);
    file(part::replay(decided->battle), before.month,
         protocol::write_piece(view::whole_replay(decided->battle, place, *decided->replay)));
  }
  const auto& sheets = before.treasury.sheets;
  if (holds_alternative<event::OutbreakEnded>(event) && !sheets.empty() && sheets.back()->month == before.month)
    file(part::before_peace, before.month, protocol::write_snapshot(before));
  if (const auto* began = get_if<event::MonthBegan>(&event); began != nullptr && began->month != before.month)
    close_month(before);
}

void HistoryIndex::close_month(const Campaign& at_its_end) {
  file(part::month_end, at_its_end.month, keep_in_mind(protocol::write_snapshot(at_its_end), at_its_end).snapshot);
  file(part::scores, at_its_end.month, protocol::write_piece(view::scores_of(at_its_end)));
  for (view::DossierBuilder& builder : dossiers_) {
    const view::Dossier settled = builder.take_settled(at_its_end);
    for (const Enquiry& enquiry : settled.enquiries)
      file(part::enquiries(settled.area), enquiry.month, protocol::write_piece(enquiry));
    for (const Sighting& sighting : settled.sightings)
      file(part::sightings(settled.area), sighting.month, protocol::write_piece(sighting));
  }
}

void HistoryIndex::file(std::string name, Month month, std::string line) {
  unsaved_.push_back({std::move(name), month.text(), std::move(line) + '\n'});
}

PartLines HistoryIndex::lines(const PartsWanted& wanted, const FindParts& find_saved) const {
  PartLines found = find_saved ? find_saved(wanted) : PartLines{};
  for (const auto& [name, month, line] : unsaved_) {
    if (month >= wanted.from && month <= wanted.to && has(wanted.names, name)) found[name] += line;
  }
  return found;
}

std::variant<std::string, Refused> HistoryIndex::answer(SeatId viewer, const view::Query& query,
                                                        const FindParts& find_saved) const {
  if (const auto* past = std::get_if<query::PastMonth>(&query)) {
    if (const auto unknown = rules::check_month_so_far(campaign_, past->month)) return protocol::refused(*unknown);
    return past_month(viewer, past->month, find_saved);
  }
  if (const auto* paper = std::get_if<query::Gazette>(&query)) {
    if (const auto unknown = rules::check_month_so_far(campaign_, paper->month)) return protocol::refused(*unknown);
    return newspaper(viewer, *paper, find_saved);
  }
  if (const auto* enemy = std::get_if<query::Dossier>(&query)) {
    if (const auto unknown = rules::check_area(campaign_, enemy->area)) return protocol::refused(*unknown);
    return dossier(*enemy, find_saved);
  }
  if (const auto* course = std::get_if<query::Chronicle>(&query)) return chronicle(*course, find_saved);
  if (const auto* battle = std::get_if<query::BattleReplay>(&query)) return battle_replay(*battle, find_saved);
  return ledger(std::get<query::Ledger>(query), find_saved);
}

std::variant<std::string, Refused> HistoryIndex::battle_replay(const query::BattleReplay& query,
                                                               const FindParts& find_saved) const {
  const std::string name = part::replay(query.battle);
  std::string whole =
      std::move(lines({{name}, campaign_.scenario().start.text(), campaign_.month.text()}, find_saved)[name]);
  if (whole.empty()) return protocol::refused(view::no_replay_of(query.battle));
  whole.pop_back();
  return whole;
}

std::string HistoryIndex::past_month(SeatId viewer, Month month, const FindParts& find_saved) const {
  PartLines found =
      lines({{part::month_end, part::before_peace, part::entries}, month.text(), month.text()}, find_saved);
  const view::View known =
      view::past_view(campaign_, viewer, first_snapshot(found[part::month_end]).value_or(campaign_),
                      first_snapshot(found[part::before_peace]));
  const auto entries = entries_for(campaign_.outcome ? std::nullopt : std::optional{viewer}, found[part::entries]);
  return fmt::format(R"({{"view":{},"entries":[{}]}})", protocol::write_piece(known), fmt::join(entries, ","));
}

std::optional<Campaign> HistoryIndex::first_snapshot(std::string_view snapshots) const {
  if (snapshots.empty()) return {};
  const std::string_view first = snapshots.substr(0, snapshots.find('\n'));
  if (const auto known = std::ranges::find(recalled_, first, &Recalled::snapshot); known != recalled_.end())
    return known->campaign;
  Campaign then;
  then.shared_world = campaign_.shared_world;
  protocol::read_snapshot(first, then);
  return keep_in_mind(std::string{first}, std::move(then)).campaign;
}

// A month has at most two: its end, and the moment before a peace.
const HistoryIndex::Recalled& HistoryIndex::keep_in_mind(std::string snapshot, Campaign campaign) const {
  if (recalled_.size() == 2) recalled_.pop_back();
  return *recalled_.insert(recalled_.begin(), {std::move(snapshot), std::move(campaign)});
}

gazette::Issue HistoryIndex::issue(std::optional<SeatId> reader, Month month, const FindParts& find_saved) const {
  PartLines found = lines({{part::month_end, part::entries, part::articles}, month.text(), month.text()}, find_saved);
  const std::optional<Campaign> then = first_snapshot(found[part::month_end]);
  gazette::Issue made{.world = campaign_.shared_world,
                      .view = view::published_view(then ? *then : campaign_),
                      .articles = view::articles_after(events_in(found[part::articles])),
                      .closed = month < first_month() + closed_months(),
                      .secrets_open = !reader};
  for (const std::string_view entry : entries_for(reader, found[part::entries]))
    made.entries.push_back(protocol::read_entry(entry));
  return made;
}

gazette::Issue HistoryIndex::published_issue(Month month, const FindParts& find_saved) const {
  return issue(spectators_gallery, month, find_saved);
}

std::string HistoryIndex::newspaper(SeatId viewer, const query::Gazette& query, const FindParts& find_saved) const {
  if (query.as_published.value_or(false))
    return protocol::write_piece(view::Gazette{gazette::paper_of(published_issue(query.month, find_saved), {})});
  const gazette::Issue own = issue(campaign_.outcome ? std::nullopt : std::optional{viewer}, query.month, find_saved);
  return protocol::write_piece(view::Gazette{gazette::paper_of(own, {gazette::Edition::members}),
                                             view::articles_to_withdraw(campaign_, viewer, query.month, own.articles)});
}

std::string HistoryIndex::dossier(const query::Dossier& query, const FindParts& find_saved) const {
  const auto is_wanted = [&](const view::DossierBuilder& each) { return each.dossier().area == query.area; };
  const view::Dossier& open = std::ranges::find_if(dossiers_, is_wanted)->dossier();
  const Month from = query.from.value_or(campaign_.first_month());
  const std::string enquiries = part::enquiries(query.area);
  const std::string sightings = part::sightings(query.area);
  PartLines found = lines({{enquiries, sightings}, from.text(), campaign_.month.text()}, find_saved);
  const auto list = [&](const std::string& name, const auto& unsettled) {
    for (const auto& item : unsettled) {
      if (item.month >= from) found[name] += protocol::write_piece(item) + '\n';
    }
    return as_list(found[name]);
  };
  return fmt::format(R"({{"area":"{}",{}"deductions":{},"enquiries":{},"sightings":{}}})", query.area,
                     open.range ? fmt::format(R"("range":{},)", protocol::write_piece(*open.range)) : "",
                     protocol::write_piece(open.deductions), list(enquiries, open.enquiries),
                     list(sightings, open.sightings));
}

std::string HistoryIndex::ledger(const query::Ledger& query, const FindParts& find_saved) const {
  PartLines found = lines({{part::sheets, part::years},
                           query.from.value_or(campaign_.first_month()).text(),
                           query.to.value_or(campaign_.month).text()},
                          find_saved);
  return as_lists(std::move(found), {part::sheets, part::years});
}

std::string HistoryIndex::chronicle(const query::Chronicle& query, const FindParts& find_saved) const {
  PartsWanted wanted{{part::scores}, campaign_.scenario().start.text(), campaign_.month.text()};
  if (!query.scores_only.value_or(false)) {
    wanted.names.insert(wanted.names.end(), {part::wars, part::ends, part::battles});
    if (campaign_.outcome) wanted.names.emplace_back(part::secrets);
  }
  PartLines found = lines(wanted, find_saved);
  found[part::scores] += protocol::write_piece(view::scores_of(campaign_)) + '\n';
  return as_lists(std::move(found), {part::scores, part::wars, part::ends, part::battles, part::secrets});
}

}  // namespace despatch::games
