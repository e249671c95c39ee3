#include "core/audit/audit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace despatch::audit {
namespace {

constexpr int battle_seed_sides = 10'000'000;

}  // namespace

std::string Audit::label_of(const std::string& purpose) const { return dice_label(month_, rewinds_) + "/" + purpose; }

int Audit::face_of(const std::string& purpose, int sides) {
  const std::string label = label_of(purpose);
  if (!sides_.contains(label) || sides_.at(label) != sides)
    problems_.push_back(fmt::format("the record has no roll \"{}\" of {} sides", label, sides));
  compared_ = true;
  return dice_->roll(label, sides);
}

int Audit::compare(const std::string& purpose, int shown) {
  const int face = face_of(purpose);
  if (face != shown)
    problems_.push_back(
        fmt::format("this shows {} for the roll \"{}\", but the seed gives {}", shown, label_of(purpose), face));
  return face;
}

void Audit::require_follows(bool follows, const std::string& purpose, const char* result) {
  if (!follows)
    problems_.push_back(fmt::format("the {} does not follow from the roll \"{}\"", result, label_of(purpose)));
}

void Audit::see(const event::Rolled& rolled) {
  ++rolls_;
  sides_[rolled.label] = rolled.sides;
  last_roll_ = rolled.label;
  // Escaped, so that a forged label cannot write lines of its own in the verdict.
  const std::string name = fmt::format("the roll {:?}", rolled.label);
  if (rolled.sides < 1) return problems_.push_back(name + " has no sides");
  if (!rolled.label.starts_with(label_of(""))) problems_.push_back(name + " is not of this month, " + month_.text());
  if (const int face = dice_->roll(rolled.label, rolled.sides); face != rolled.face)
    problems_.push_back(fmt::format("{} is recorded as {}, but the seed gives {}", name, rolled.face, face));
}

void Audit::see(const event::Founded& founded) { seats_ = founded.seats; }

void Audit::see(const event::MemberAdmitted& admitted) { seats_.push_back(admitted.member.seat); }

void Audit::see(const event::PositionSet& set) {
  if (under_way_) problems_.emplace_back("a position is set only before play");
  month_ = set.opening.month.value_or(month_);
  discards_ = set.opening.drawn;
  for (std::size_t place = 0; place < std::min(seats_.size(), set.opening.members.size()); ++place) {
    if (const auto year = set.opening.members[place].commission) commissions_[seats_[place]] = *year;
  }
}

void Audit::see(const event::MonthBegan& began) {
  month_ = began.month;
  sides_.clear();
  under_way_ = true;
}

void Audit::see(const event::WindowOpened& opened) { at_opening_[opened.id] = {month_, discards_}; }

void Audit::see(const event::Rewound& rewound) {
  const auto then = at_opening_.find(rewound.to.id);
  if (then == at_opening_.end()) return problems_.push_back(fmt::format("window {} never opened", rewound.to.id.value));
  if (ended_) problems_.emplace_back("an ended campaign cannot be rewound");
  month_ = then->second.first;
  if (rewound.rolls_afresh) rewinds_.push_back(month_);
  discards_ = then->second.second;
  refights_.forget_unfinished();
  plans_.clear();
  sides_.clear();
  at_opening_[rewound.reopened] = {month_, discards_};
}

void Audit::see(const event::CampaignEnded& /*ended*/) { ended_ = true; }

void Audit::see(const event::PostTaken& taken) {
  if (under_way_ || !taken.commission) return;
  if (const auto given = commissions_.find(taken.seat);
      given != commissions_.end() && given->second == taken.commission->year)
    return;
  compare(fmt::format("commission/{}", taken.seat.text()),
          taken.commission->year - scenario_->tables.first_commission_year);
}

void Audit::see(const event::BudgetSet& set) {
  const Pounds budget = scenario_->tables.budget.at(compare("budget", set.die) - 1);
  require_follows(set.budget == budget + settings_->extra_budget.value_or(Pounds{}), "budget", "budget");
}

void Audit::see(const event::DeckReshuffled& /*reshuffled*/) {
  for (const Card& card : scenario_->cards) {
    if (is_shuffled_back(card)) discards_.erase(card.id);
  }
}

void Audit::see(const event::CardChosen& chosen) {
  if (chosen.card) announced_.insert(*chosen.card);
}

void Audit::see(const event::CardDrawn& drawn) {
  if (drawn.source == CardSource::deck) {
    check_draw(drawn.card);
  } else {
    check_fall(drawn);
  }
  discards_.insert(drawn.card);
}

void Audit::check_fall(const event::CardDrawn& drawn) {
  const Card* const card = find_id(scenario_->cards, drawn.card);
  const bool is_left = card != nullptr && (is_shuffled_back(*card) || !discards_.contains(card->id));
  if (is_left && (drawn.source == CardSource::umpire ? announced_.contains(card->id) : is_in_season(*card, month_)))
    return;
  problems_.push_back(
      fmt::format("nothing lets the card \"{}\" fall without a draw in {}", drawn.card.text(), month_.text()));
}

void Audit::check_draw(CardId drawn) {
  std::vector<const Card*> deck;
  for (const Card& card : scenario_->cards) {
    if (is_in_the_deck(card) && !discards_.contains(card.id)) deck.push_back(&card);
  }
  // A practice campaign of release 0.1.0 drew its first card from those without effects.
  const auto roll = sides_.find(label_of("card"));
  if (month_ == scenario_->start && (roll == sides_.end() ? 1 : roll->second) != std::ssize(deck))
    std::erase_if(deck, [](const Card* card) { return !card->effects.empty(); });
  const int place = deck.size() > 1 ? face_of("card", static_cast<int>(deck.size())) : 1;
  require_follows(!deck.empty() && deck.at(place - 1)->id == drawn, "card", "card");
}

void Audit::see(const event::LevelSet& set) {
  if (!set.roll) return;
  const std::vector<PoliticalRow>& table = scenario_->tables.politics;
  const std::string purpose = fmt::format("politics/{}", set.area.text());
  std::int64_t sum = compare(purpose, set.roll->die);
  for (const Modifier& modifier : set.roll->modifiers) sum += modifier.add;
  sum = std::max<std::int64_t>(sum, set.roll->at_least.value_or(1));
  const auto total = static_cast<int>(std::clamp<std::int64_t>(sum, 1, std::ssize(table)));
  require_follows(set.roll->total == total && set.level == table.at(total - 1).level, purpose, "political level");
}

void Audit::see(const event::EnvoyAttacked& attacked) {
  const std::string purpose = fmt::format("envoy/{}", attacked.area.text());
  const bool killed = compare(purpose, attacked.die) >= scenario_->tables.envoy_killed_on;
  require_follows(attacked.successor_due.has_value() == killed, purpose, "envoy's fate");
}

void Audit::see(const event::LevyRaised& levy) {
  const Area* const area = find_id(scenario_->areas, levy.area);
  const Side* const side = area == nullptr ? nullptr : &by_id(scenario_->sides, area->side);
  const auto purpose = [&](const char* table) { return fmt::format("{}/{}", table, levy.area.text()); };
  if (side != nullptr && levy.dice.size() == 1 && !side->reinforcement.empty()) {
    const Strength& row = side->reinforcement.at(compare(purpose("reinforcement"), levy.dice[0]) - 1);
    require_follows(levy.strength == times(row, 1), purpose("reinforcement"), "levy");
  } else if (side != nullptr && levy.dice.size() == 2 && !side->mobilisation.empty()) {
    const Strength& row = side->mobilisation.at(compare(purpose("cadre"), levy.dice[0]) - 1);
    const int multiple = multiple_for(*side, compare(purpose("multiple"), levy.dice[1]));
    require_follows(levy.strength == times(row, multiple), purpose("cadre"), "levy");
  } else {
    problems_.emplace_back("no table of the scenario raises this levy");
  }
}

void Audit::see(const event::ForceDwindled& dwindled) {
  if (dwindled.die) compare(fmt::format("attrition/{}/{}", dwindled.area.text(), dwindled.force.value), *dwindled.die);
}

void Audit::see(const event::SuccessRolled& rolled) {
  const char* const party = rolled.party == Party::native ? "native" : "imperial";
  for (std::size_t index = 0; index < rolled.dice.size(); ++index)
    compare(fmt::format("success/{}/{}/{}", rolled.area.text(), party, index + 1), rolled.dice[index]);
  std::int64_t earned = 0;
  for (const Success& success : rolled.successes) earned += success.dice;
  if (earned != std::ssize(rolled.dice))
    problems_.push_back(fmt::format("the successes earn {} dice, but {} are shown", earned, rolled.dice.size()));
}

void Audit::see(const event::Searched& searched) {
  compare(fmt::format("search/{}", searched.box.text()), searched.die);
}

void Audit::see(const event::BattleBegan& began) {
  engagements_[began.id] = began.engagement;
  plans_.erase(began.id);
}

void Audit::see(const event::PlanSent& sent) { plans_[sent.battle][sent.party] = sent.plan; }

void Audit::see(const event::BattleReported& reported) {
  if (reported.clears_plans) plans_.erase(reported.battle);
}

void Audit::see(const event::CompanionOpened& opened) {
  if (opened.clears_plans) plans_.erase(opened.battle);
}

Meeting Audit::meeting_in(BattleId battle) {
  const Engagement* const met = &engagements_.at(battle);
  return {met, [this, battle, met](Party party, const std::vector<Plan>& good) {
            if (plans_[battle].contains(party)) return plans_[battle][party];
            const std::string lot =
                fmt::format("battle/{}/{}/plan", met->box.text(), party == Party::native ? "native" : "imperial");
            return good.at(good.size() > 1 ? face_of(lot, static_cast<int>(good.size())) - 1 : 0);
          }};
}

const Engagement* Audit::engagement_of(BattleId battle) {
  const auto found = engagements_.find(battle);
  if (found != engagements_.end()) return &found->second;
  problems_.push_back(fmt::format("battle {} never began", battle.value));
  return nullptr;
}

int Audit::seed_of(const Engagement& engagement, const std::string& purpose) {
  return face_of(fmt::format("battle/{}/{}", engagement.box.text(), purpose), battle_seed_sides);
}

void Audit::note(Refights::Problem problem) {
  if (problem) problems_.push_back(std::move(*problem));
}

void Audit::see(const event::OnlineBattleBegan& began) {
  if (const Engagement* const met = engagement_of(began.battle))
    note(refights_.begin(meeting_in(began.battle), began, seed_of(*met, "ground")));
}

void Audit::see(const event::RoundFought& fought) {
  const std::optional<int> round = refights_.round_of(fought.battle);
  if (!round) return problems_.push_back(fmt::format("battle {} is not online", fought.battle.value));
  note(refights_.play(fought, seed_of(engagements_.at(fought.battle), fmt::format("round/{}", *round))));
}

// A battle that was reported from a table has no story, and no roll for its fortune.
void Audit::see(const event::BattleDecided& decided) {
  const Engagement* const met = engagement_of(decided.battle);
  if (met == nullptr) return;
  if (refights_.round_of(decided.battle)) return note(refights_.end_online(decided));
  const bool was_rolled_for =
      std::exchange(last_roll_, {}) == label_of(fmt::format("battle/{}/fortune", met->box.text()));
  if (was_rolled_for || !decided.story.empty() || decided.replay)
    note(refights_.fight_quickly(meeting_in(decided.battle), decided, seed_of(*met, "fortune")));
}

std::vector<std::string> Audit::examine(const Event& event) {
  visit([this](const auto& fact) { this->see(fact); }, event);
  if (std::exchange(compared_, false)) ++results_;
  return std::exchange(problems_, {});
}

}  // namespace despatch::audit
