#include <algorithm>
#include <boost/describe/enum_to_string.hpp>

#include "core/tactics/companion/entries.hpp"
#include "core/tactics/mechanics/forces.hpp"
#include "core/tactics/mechanics/river.hpp"

namespace despatch::tactics {
namespace {

constexpr std::size_t longest_name = 60;
constexpr int most_hands = 40;

std::string shown(bool flag) { return flag ? "yes" : "no"; }
std::string shown(int number) { return std::to_string(number); }
std::string shown(Figures figures) { return shown(figures.value); }
template <class Word>
  requires std::is_enum_v<Word>
std::string shown(Word word) {
  return boost::describe::enum_to_string(word, "");
}

// Sets the fields that differ, and lists them.
class Amender {
 public:
  Amender(EntryContext& context, const entry::Amend& amend)
      : context_(&context), piece_(&context.piece(amend.piece)), amend_(&amend) {}

  std::string headline() {
    const std::string name = piece_->name;
    rename();
    set("cover", piece_->cover, amend_->cover);
    set("officer", piece_->officer, amend_->officer);
    const bool recounted = amend_->ammunition && amend_->ammunition != piece_->ammunition;
    const entry::Amend& a = *amend_;
    if (a.mount || a.formation || a.firearms || a.lancers || a.fierce || a.in_building) amend(troops_of(*piece_));
    if (a.gun || a.limbered || a.gunners || a.taken) amend(body<piece::Gun>(*piece_, "a gun"));
    if (a.handlers || a.detailed) amend(body<piece::Train>(*piece_, "a train"));
    if (a.crew) amend(body<piece::Boat>(*piece_, "a boat"));
    // Last, because a change of weapon fills the boxes.
    if (recounted) {
      require_between(*a.ammunition, 0, full_ammunition(context_->scenario(), *piece_), "Its ammunition");
      set("ammunition", piece_->ammunition, a.ammunition);
    }
    return changes_.empty() ? "" : fmt::format("{}: {}.", name, fmt::join(changes_, ", "));
  }

 private:
  template <class Value>
  bool set(std::string_view label, Value& field, const std::optional<Value>& value) {
    if (!value || *value == field) return false;
    field = *value;
    changes_.push_back(fmt::format("{} {}", label, shown(field)));
    return true;
  }

  void rename() {
    if (!amend_->name || amend_->name == piece_->name) return;
    const std::string& name = *amend_->name;
    const auto characters = std::ranges::count_if(name, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
    const bool is_one_line = std::ranges::none_of(name, [](unsigned char byte) { return byte < ' '; });
    if (name.find_first_not_of(' ') == std::string::npos || std::cmp_greater(characters, longest_name) || !is_one_line)
      throw Refusal{Reason::bad_text, fmt::format("A name is one line of 1 to {} characters.", longest_name)};
    piece_->name = name;
    changes_.push_back("now called " + name);
  }

  void rearm() {
    piece_->ammunition = full_ammunition(context_->scenario(), *piece_);
    piece_->resupply.reset();
  }

  void amend(piece::Boat& boat) {
    require_between(amend_->crew.value(), 0, full_crew(true), "Its crew");
    set("crew", boat.crew, amend_->crew);
  }

  void amend(piece::Troops& troops) {
    require(!amend_->mount || (amend_->mount == Mount::foot) == (troops.mount == Mount::foot),
            "Horses may be changed for camels, but neither for feet. To dismount is a move.");
    set("mount", troops.mount, amend_->mount);
    Formation formation = troops.formation;
    if (set("formation", formation, amend_->formation)) form(*context_, *piece_, formation);
    if (set("firearms", troops.firearms, amend_->firearms)) rearm();
    require(amend_->lancers != true || troops.mount != Mount::foot, "Only mounted troops are lancers.");
    set("lancers", troops.lancers, amend_->lancers);
    set("fierce", troops.fierce, amend_->fierce);
    if (set("in a building", troops.in_building, amend_->in_building)) house(*piece_, troops.in_building);
  }

  void amend(piece::Gun& gun) {
    if (amend_->gun && amend_->gun != gun.type) {
      require(!gun.jammed_in && (context_->table().one_off || context_->scene().turn == 1),
              "Guns are chosen before they come into action.");
      if (amend_->gun == GunKind::machine) exchange_for_machine_gun(gun);
      set("type", gun.type, amend_->gun);
      rearm();
    }
    set("limbered", gun.limbered, amend_->limbered);
    if (amend_->gunners) require_between(amend_->gunners->value, 0, most_hands, "Its gunners");
    set("gunners", gun.gunners, amend_->gunners);
    set("taken", gun.taken, amend_->taken);
  }

  // In a campaign it is served by the troops who bring it.
  void exchange_for_machine_gun(piece::Gun& gun) const {
    require(context_->tactics().machine_gun.has_value(), "This scenario has no machine guns.");
    if (context_->table().one_off) return;
    std::optional<PeopleId> owners;
    for (const Piece& piece : context_->table().pieces) {
      if (piece.party != piece_->party) continue;
      const auto* troops = as<piece::Troops>(piece);
      if (troops != nullptr && find_people(context_->scenario(), piece.party, troops->people).value().machine_gun)
        owners = troops->people;
      const auto* other_gun = as<piece::Gun>(piece);
      require(other_gun == nullptr || other_gun->type != GunKind::machine,
              "Only one gun may be exchanged for a machine gun (§11.2).");
    }
    require(owners.has_value(), "None of these troops brings a machine gun (§11.2).");
    require(!gun.aboard, "A gunboat's guns cannot be exchanged for machine guns (§10.3).");
    gun.people = *owners;
  }

  void amend(piece::Train& train) {
    if (amend_->handlers) require_between(amend_->handlers->value, 0, most_hands, "Its handlers");
    set("handlers", train.handlers, amend_->handlers);
    if (!amend_->detailed || amend_->detailed == train.detailed) return;
    require(train.escort.has_value(), "Give {} an escort, from which to detail men.", piece_->name);
    Piece& escort = context_->piece(*train.escort);
    const Figures free = in_the_ranks(troops_of(escort)) + train.detailed;
    require_between(amend_->detailed->value, 0, free.value, "The figures detailed");
    require_leaders_free(*piece_, *amend_->detailed);
    require(amend_->detailed < train.detailed || (!escort.doings.fired && escort.doings.fought.empty()),
            "{} has been in action this turn, so its men lead no animals until the next.", escort.name);
    set("troops leading it", train.detailed, amend_->detailed);
  }

  EntryContext* context_;
  Piece* piece_;
  const entry::Amend* amend_;
  std::vector<std::string> changes_;
};

}  // namespace

std::string enter(EntryContext& context, const entry::Amend& amend) { return Amender{context, amend}.headline(); }

}  // namespace despatch::tactics
