#include "core/rules/natives/espionage.hpp"

#include <algorithm>

#include "core/rules/battles/engagements.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/treasury/treasury.hpp"

namespace despatch::rules {
namespace {

constexpr int most_questions_at_once = 20;
constexpr int most_questions_on_file = 500;
constexpr std::size_t longest_question = 500;

bool is_led_by_bots(const Campaign& campaign, AreaId area) {
  return std::ranges::all_of(native_commanders(campaign, area), [&](SeatId seat) { return campaign.is_bot(seat); });
}

Objection check_question(const Campaign& campaign, AreaId area, const Question& asked) {
  const auto check_place = [&](std::optional<BoxId> box) {
    return box ? check_in_range(campaign, area, *box) : Objection{};
  };
  return std::visit(Overloaded{[&](const question::MoreThan& q) -> Objection {
                                 if (q.figures >= Figures{}) return check_place(q.box);
                                 return refuse(Reason::bad_number, "A number of figures cannot be negative.");
                               },
                               [&](const question::AnyOfArm& q) {
                                 const auto unknown = check_arm(campaign, q.arm);
                                 return unknown ? unknown : check_place(q.box);
                               },
                               [&](const question::AnyGuns& q) { return check_place(q.box); },
                               [&](const question::AnyoneIn& q) -> Objection {
                                 if (q.boxes.empty()) return refuse(Reason::bad_number, "Name at least one box.");
                                 for (const BoxId box : q.boxes) {
                                   if (auto objection = check_place(box)) return objection;
                                 }
                                 return {};
                               },
                               [&](const question::FreeText& q) -> Objection {
                                 if (!is_led_by_bots(campaign, area)) return check_text(q.text, longest_question);
                                 return refuse(Reason::out_of_order,
                                               "Only bots lead that side, so ask one of the set questions.");
                               }},
                    asked);
}

Objection check_questions_left(const Campaign& campaign, AreaId area, int count) {
  if (auto objection = check_in_arms(campaign, area)) return objection;
  if (auto objection = check_count(count, most_questions_at_once, "questions")) return objection;
  const int allowed = questions_allowed(campaign, area);
  if (count <= allowed) return {};
  return refuse(Reason::no_spies_left, "This campaign allows {} more about {} this month.",
                words::counted(allowed, "question"), campaign.world().area(area).name);
}

// Empty for a question that only the native commanders can answer.
std::optional<bool> truth(const Campaign& campaign, AreaId area, const Question& asked) {
  const auto forces_at = [&](std::optional<BoxId> box) {
    std::vector<Force> forces = campaign.outbreak(area).army.forces;
    std::erase_if(forces, [&](const Force& force) { return box && force.box != box; });
    return forces;
  };
  const auto at = [&](std::optional<BoxId> box) {
    Strength strength;
    for (const Force& force : forces_at(box)) strength = plus(strength, force.strength);
    return strength;
  };
  using Answer = std::optional<bool>;
  return std::visit(
      Overloaded{
          [&](const question::MoreThan& q) -> Answer { return total(at(q.box)) > q.figures; },
          [&](const question::AnyOfArm& q) -> Answer { return figures_of(at(q.box), q.arm) > Figures{}; },
          [&](const question::AnyGuns& q) -> Answer { return native_guns(campaign, area, forces_at(q.box)) > 0; },
          [&](const question::AnyoneIn& q) -> Answer {
            return std::ranges::any_of(q.boxes, [&](BoxId box) { return !at(box).empty(); });
          },
          [&](const question::FreeText&) -> Answer { return {}; }},
      asked);
}

void give_answer(Turn& turn, QuestionId id, bool answer) {
  turn.emit(event::QuestionAnswered{id, answer});
  if (turn->window() != Window::sitting) return;
  turn.emit(event::AskedAgain{imperial_commanders(*turn, by_id(turn->enquiries, id).area)});
}

void put_question(Turn& turn, SeatId asker, AreaId area, const Question& asked) {
  const QuestionId id = turn->club.last_question.next();
  pay_spies(turn, 1);
  turn.emit(event::QuestionAsked{{id, area, turn->month, asker, asked, wording(turn->world(), asked)}});
  if (const auto answer = truth(*turn, area, asked)) {
    give_answer(turn, id, *answer);
  } else {
    turn.emit(event::AskedAgain{native_commanders(*turn, area)});
  }
}

int spies_left(const Campaign& campaign, AreaId area, SeatId officer) {
  const auto& granted = campaign.outbreak(area).spies_granted;
  return granted.contains(officer) ? granted.at(officer) : 0;
}

}  // namespace

std::string wording(const World& world, const Question& question) {
  const auto where = [&](std::optional<BoxId> box) { return box ? "at " + world.place_name(*box) : "in all"; };
  const auto anywhere = [&](std::optional<BoxId> box) { return box ? " " + where(box) : ""; };
  return std::visit(
      Overloaded{[&](const question::MoreThan& q) {
                   return fmt::format("Have they more than {} {}?", words::counted(q.figures.value, "figure"),
                                      where(q.box));
                 },
                 [&](const question::AnyOfArm& q) {
                   return fmt::format("Have they any {}{}?", world.arm(q.arm).name, anywhere(q.box));
                 },
                 [&](const question::AnyGuns& q) { return fmt::format("Have they any guns{}?", anywhere(q.box)); },
                 [&](const question::AnyoneIn& q) {
                   return fmt::format("Are any of them at {}?", words::places(world, q.boxes, "or"));
                 },
                 [&](const question::FreeText& q) { return "“" + q.text + "”"; }},
      question);
}

void pay_spies(Turn& turn, int count) { charge(turn, Expense::spies, "Spies", count, turn->prices().spy); }

int questions_allowed(const Campaign& campaign, AreaId area) {
  auto asked = std::ranges::count_if(campaign.enquiries, [&](const Enquiry& enquiry) {
    return enquiry.area == area && enquiry.month == campaign.month && (!enquiry.answer || enquiry.refunded);
  });
  // The rest are counted where a rewind cannot take them back.
  for (const Disclosure& known : campaign.club.disclosures) {
    if (known.kind == Disclosed::answer && known.month == campaign.month && known.subject == Subject{area.text()})
      asked += known.count;
  }
  const int cap = std::min(campaign.settings().spies_per_area.value_or(most_questions_on_file),
                           campaign.rule_tables().spies_per_area.value_or(most_questions_on_file));
  const int by_setting = cap - static_cast<int>(asked);
  const int by_file = most_questions_on_file - static_cast<int>(campaign.enquiries.size());
  return std::min({by_setting, by_file, most_questions_at_once});
}

Objection check(const Campaign& campaign, const measure::Spy& spy) {
  if (auto objection = check_questions_left(campaign, spy.area, static_cast<int>(spy.questions.size())))
    return objection;
  for (const Question& question : spy.questions) {
    if (auto objection = check_question(campaign, spy.area, question)) return objection;
  }
  return {};
}

void enact(Turn& turn, SeatId mover, const measure::Spy& spy) {
  for (const Question& question : spy.questions) put_question(turn, mover, spy.area, question);
}

Objection check(const Campaign& campaign, const measure::GrantSpies& grant) {
  if (auto objection = check_questions_left(campaign, grant.area, grant.count)) return objection;
  if (auto unknown = check_seat(campaign, grant.officer)) return unknown;
  if (is_native_only(campaign, grant.officer))
    return refuse(Reason::not_yours, "{} is no officer of the Empire.", campaign.name(grant.officer));
  if (!leads(campaign, grant.officer, grant.area)) return {};
  return refuse(Reason::not_yours, "{} leads the {}, and cannot spy on them.", campaign.name(grant.officer),
                campaign.world().side_of(grant.area).name);
}

void enact(Turn& turn, const measure::GrantSpies& grant) {
  turn.emit(event::SpiesGranted{grant.area, grant.officer, spies_left(*turn, grant.area, grant.officer) + grant.count});
  turn.emit(event::AskedAgain{{grant.officer}});
}

Objection check(const Campaign& campaign, SeatId seat, const command::AskSpy& ask) {
  if (auto objection = check_window(campaign, ask.window, {Window::sitting})) return objection;
  if (auto objection = check_questions_left(campaign, ask.area, 1)) return objection;
  if (spies_left(campaign, ask.area, seat) == 0) {
    return refuse(Reason::no_spies_left, "You have no spies left in {}. The {} can vote you some (§9).",
                  campaign.world().area(ask.area).name, campaign.words().house);
  }
  if (auto objection = check_question(campaign, ask.area, ask.question)) return objection;
  return check_affordable(campaign, campaign.prices().spy);
}

void perform(Turn& turn, SeatId seat, const command::AskSpy& ask) {
  turn.emit(event::SpiesGranted{ask.area, seat, spies_left(*turn, ask.area, seat) - 1});
  put_question(turn, seat, ask.area, ask.question);
}

Objection check(const Campaign& campaign, SeatId seat, const command::AnswerSpy& answer) {
  if (auto ended = check_window(campaign, campaign.club.window)) return ended;
  const Enquiry* const enquiry = find_id(campaign.enquiries, answer.question);
  if (enquiry == nullptr) return refuse(Reason::unknown_id, "No question {} awaits an answer.", answer.question.value);
  if (auto objection = check_leads(campaign, seat, enquiry->area)) return objection;
  if (enquiry->answer) return refuse(Reason::already_so, "That question has been answered.");
  return {};
}

void perform(Turn& turn, SeatId /*seat*/, const command::AnswerSpy& answer) {
  give_answer(turn, answer.question, answer.answer);
}

Objection check_nothing_owed(const Campaign& campaign, AreaId area) {
  const auto owed = [&](const Enquiry& enquiry) { return enquiry.area == area && !enquiry.answer; };
  if (std::ranges::none_of(campaign.enquiries, owed) || is_led_by_bots(campaign, area)) return {};
  return refuse(Reason::answer_owed, "The {} must first answer a spy's question (§9).",
                campaign.world().side_of(area).name);
}

void refund_unanswered(Turn& turn) {
  const std::vector<Enquiry> enquiries = turn->enquiries;
  for (const Enquiry& enquiry : enquiries) {
    if (enquiry.answer || enquiry.refunded) continue;
    pay_spies(turn, -1);
    turn.emit(event::QuestionRefunded{enquiry.id});
  }
}

}  // namespace despatch::rules
