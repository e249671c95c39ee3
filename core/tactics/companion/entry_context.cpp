#include "core/tactics/companion/entry_context.hpp"

#include <array>
#include <cstdlib>

#include "core/tactics/mechanics/supply.hpp"

namespace despatch::tactics {

Piece& EntryContext::piece(PieceId id) {
  Piece* const found = find_id(table_.pieces, id);
  if (found == nullptr) throw Refusal{Reason::unknown_id, fmt::format("There is no piece {} on the table.", id.value)};
  return *found;
}

Piece& EntryContext::piece_in_action(PieceId id) {
  Piece& found = piece(id);
  require(is_in_action(found), "{} is out of action.", found.name);
  return found;
}

int EntryContext::roll(std::string_view key, int sides, std::string_view purpose) {
  return roll_labelled(die_label(table_.scene.turn, key), sides, purpose);
}

int EntryContext::roll_once(std::string_view key, int sides, std::string_view purpose) {
  return roll_labelled(die_label(1, key), sides, purpose);
}

int EntryContext::roll_labelled(const std::string& label, int sides, std::string_view purpose) {
  thrown_.labels.insert(label);
  const std::optional<int> face = (*roller_)(label, sides);
  if (!face) throw Unfinished{sides, std::string{purpose}, working_};
  if (*face < 1 || *face > sides)
    throw Refusal{Reason::bad_dice, fmt::format("{}: a d{} cannot show {}.", purpose, sides, *face)};
  return *face;
}

int EntryContext::roll_sum(std::string_view key, int dice, std::string_view purpose) {
  std::vector<int> faces;
  int sum = 0;
  for (int die = 1; die <= dice; ++die) {
    const std::string which = dice == 1 ? std::string{purpose} : fmt::format("{}, die {} of {}", purpose, die, dice);
    sum += faces.emplace_back(roll(fmt::format("{}/{}", key, die), 6, which));
  }
  if (dice == 1) note("{}: {}.", purpose, sum);
  if (dice > 1) note("{}: {} = {}.", purpose, fmt::join(faces, " + "), sum);
  return sum;
}

void require_between(int value, int least, int most, std::string_view what) {
  if (value < least || value > most)
    throw Refusal{Reason::bad_number, fmt::format("{} must be from {} to {}, not {}.", what, least, most, value)};
}

void require_free(const Piece& piece) {
  if (piece.resupply)
    require(false, "{} is drawing ammunition until the end of turn {}.", piece.name, piece.resupply->until);
}

void require_under_control(const Piece& piece) {
  const auto* train = as<piece::Train>(piece);
  require(train == nullptr || is_under_control(*train),
          "{} is out of control: it needs a handler for each two animals. Detail troops to lead it.", piece.name);
}

void require_leaders_free(const Piece& train, Figures staying) {
  require(!train.doings.moved || staying >= std::get<piece::Train>(train.body).detailed,
          "The troops who have led {} this turn stay with it until the next.", train.name);
}

std::string written(Distance length) {
  constexpr std::array quarters{"", "¼", "½", "¾"};
  const int size = std::abs(length.value);
  return fmt::format("{}{}″", size >= 4 || size == 0 ? std::to_string(size / 4) : "", quarters.at(size % 4));
}

std::string written(const Factor& factor) {
  std::string text;
  for (const auto& [reason, value] : factor.terms())
    text +=
        text.empty() ? fmt::format("{} {}", plain(value), reason) : fmt::format(", {} {}", with_sign(value), reason);
  return factor.terms().size() > 1 ? fmt::format("{} = {}", text, plain(factor.total())) : text;
}

std::string written(Figures figures) { return words::counted(figures.value, "figure"); }

std::string written(Men men) { return words::counted(men.value, "man", "men"); }

std::string with_sign(int number) { return fmt::format("{}{}", number < 0 ? "−" : "+", std::abs(number)); }

std::string plain(int number) { return number < 0 ? with_sign(number) : std::to_string(number); }

std::string_view written(Party party) { return party == Party::imperial ? "Imperial" : "native"; }

}  // namespace despatch::tactics
