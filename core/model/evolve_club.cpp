#include "core/model/evolve_club.hpp"

#include <algorithm>
#include <stdexcept>

namespace despatch {
namespace {

template <class Value>
void set_or_erase(std::map<SeatId, Value>& map, SeatId seat, const std::optional<Value>& value) {
  if (value) {
    map[seat] = *value;
  } else {
    map.erase(seat);
  }
}

}  // namespace

void ClubEvolution::operator()(const event::Said& e) const {
  for (const Member& member : campaign_->members) {
    if (member.seat == e.seat || (e.audience && !has(*e.audience, member.seat))) continue;
    ++thread(member.seat, e.channel, e.channel == Channel::letter ? Addressee{e.seat.text()} : e.to).heard;
  }
  const std::optional<SeatId>& organiser = club_->organiser;
  if (!e.audience && organiser && organiser != e.seat && campaign_->find_member(*organiser) == nullptr)
    ++thread(*organiser, e.channel, e.to).heard;
  if (e.channel != Channel::letter) return;
  ++thread(e.seat, e.channel, e.to).exchanged;
  ++thread(SeatId{e.to.value().text()}, e.channel, Addressee{e.seat.text()}).exchanged;
}

void ClubEvolution::operator()(const event::Read& e) const {
  Thread& read = thread(e.seat, e.channel, e.to);
  // An older program counted the letters of a seat's earlier holders too.
  read.read = std::min(e.through, read.heard);
}

void ClubEvolution::operator()(const event::Unseated& e) const {
  if (e.dismisses_umpire) club_->umpire.reset();
  if (const auto left = club_->names.extract(e.seat); left && !club_->removals.contains(e.seat))
    club_->last_holders[e.seat] = left.mapped();
  forget_letters_of(e.seat);
  outlive_trusts_in(e.seat);
  club_->instructions.erase(e.seat);
  club_->generals.erase(e.seat);
  club_->proxies.erase(e.seat);
  club_->absences.erase(e.seat);
  if (club_->petition) club_->petition->votes.erase(e.seat);
  if (campaign_->find_member(e.seat) != nullptr) club_->bots.insert(e.seat);
}

void ClubEvolution::operator()(const event::RemovalCounted& e) const { set_or_erase(club_->removals, e.seat, e.until); }

void ClubEvolution::operator()(const event::StartedAfresh& e) const {
  Member& member = campaign_->members.at(&campaign_->member(e.seat) - campaign_->members.data());
  member.points = member.months_as_premier = 0;
  club_->fresh_starts[e.seat] = club_->window;
}

void ClubEvolution::operator()(const event::MemberAdmitted& e) const {
  club_->awaiting_latecomers.insert(e.member.seat);
  auto& members = campaign_->members;
  const auto place = std::ranges::find(members, e.member.seat, &Member::seat);
  if (place == members.end()) {
    members.push_back(e.member);
  } else {
    *place = e.member;
  }
}

void ClubEvolution::operator()(const event::PacingSet& e) const {
  club_->pacing = e.pacing;
  if (!e.restarts_clocks) return;
  Deadlines& clock = club_->deadlines;
  clock.closes.reset();
  clock.reminder.reset();
  clock.petition.reset();
  clock.divisions.clear();
  clock.stretched = false;
}

void ClubEvolution::operator()(const event::ClockSet& e) const {
  club_->deadlines = e.deadlines;
  if (e.why == event::ClockChange::extended) club_->last_extended = club_->window;
}

void ClubEvolution::operator()(const event::InstructionsSet& e) const {
  set_or_erase(club_->instructions, e.seat,
               e.instructions.orders.empty() ? std::nullopt : std::optional{e.instructions});
}

void ClubEvolution::operator()(const event::VoteGiven& e) const {
  set_or_erase(club_->proxies, e.seat, e.to);
  club_->outlived_proxies.erase(e.seat);
}

void ClubEvolution::operator()(const event::AbsenceSet& e) const {
  set_or_erase(club_->absences, e.seat, e.absence);
  club_->outlived_deputies.erase(e.seat);
}

void ClubEvolution::operator()(const event::TrustEnded& e) const {
  if (e.trust == event::Trust::proxy) {
    club_->proxies.erase(e.seat);
  } else {
    club_->absences.at(e.seat).deputy.reset();
  }
}

void ClubEvolution::operator()(const event::InPerson& e) const { club_->in_person = e.seat; }

void ClubEvolution::operator()(const event::GeneralNamed& e) const { set_or_erase(club_->generals, e.seat, e.name); }

void ClubEvolution::operator()(const event::Corrected& e) const {
  if (const auto* set = std::get_if<correction::SetArea>(&e.correction)) {
    campaign_->provinces.at(set->area).level = set->level;
    campaign_->provinces.at(set->area).independent = set->independent;
  }
  if (const auto* set = std::get_if<correction::SetTracks>(&e.correction)) {
    Outbreak& outbreak = campaign_->provinces.at(set->area).outbreak.value();
    outbreak.independence = set->independence;
    outbreak.domination = set->domination;
  }
  if (const auto* set = std::get_if<correction::SetPoints>(&e.correction))
    std::ranges::find(campaign_->members, set->seat, &Member::seat)->points = set->points;
}

void ClubEvolution::operator()(const event::PetitionOpened& e) const {
  club_->petition = e.petition;
  club_->last_petition = e.petition.id;
  ++club_->petitions_this_window;
}

void ClubEvolution::operator()(const event::PetitionSettled& e) const {
  if (!club_->petition) throw std::out_of_range("no petition is open");
  club_->petition.reset();
  club_->deadlines.petition.reset();
  if (e.umpire) club_->umpire = e.umpire->name;
  if (e.deletes) club_->deletion_carried = true;
  if (e.rewind) club_->rewind_due = by_id(club_->windows, *e.rewind);
}

void ClubEvolution::operator()(const event::Rewound& e) const {
  club_->rewind_due.reset();
  if (e.rolls_afresh) club_->rewinds.push_back(e.to.month);
  for (Disclosure& known : club_->disclosures) {
    if (known.window >= e.to.id) known.window = e.reopened;
  }
  std::erase_if(club_->windows, [&](const PastWindow& past) { return past.id >= e.to.id; });
  note_window({e.reopened, e.to.month, e.to.window});
}

void ClubEvolution::note_window(const PastWindow& opened) const {
  club_->window = opened.id;
  club_->petitions_this_window = 0;
  club_->newcomers.clear();
  club_->windows.push_back(opened);
  if (club_->windows.size() > Club::windows_kept) club_->windows.erase(club_->windows.begin());
  std::erase_if(club_->disclosures, [&](const Disclosure& known) { return known.window < club_->windows.front().id; });
}

void ClubEvolution::forget_letters_of(SeatId seat) const {
  for (auto& [owner, inbox] : club_->inboxes) {
    if (owner == seat) std::erase_if(inbox, [](const Thread& each) { return each.channel == Channel::letter; });
    for (Thread& each : inbox) {
      if (each.to == Addressee{seat.text()}) each.exchanged = 0;
    }
  }
}

void ClubEvolution::outlive_trusts_in(SeatId holder) const {
  for (const auto& [seat, given_to] : club_->proxies) {
    if (given_to == holder) club_->outlived_proxies.insert(seat);
  }
  for (const auto& [seat, absence] : club_->absences) {
    if (absence.deputy == holder) club_->outlived_deputies.insert(seat);
  }
}

Thread& ClubEvolution::thread(SeatId seat, Channel channel, std::optional<Addressee> to) const {
  std::vector<Thread>& inbox = club_->inboxes[seat];
  const auto found =
      std::ranges::find_if(inbox, [&](const Thread& each) { return each.channel == channel && each.to == to; });
  return found != inbox.end() ? *found : inbox.emplace_back(Thread{channel, to});
}

}  // namespace despatch
