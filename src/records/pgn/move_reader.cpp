#include "millstack/records/move_reader.hpp"

#include <utility>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/pgn/numbering.hpp"
#include "records/pgn/scanner.hpp"

namespace millstack::records {
namespace {

constexpr std::string_view no_move = "this is not a move";

std::string_view wrong_joint_reason(Joint joint, Step step) {
    if (step == Step::Take) return MoveReader::capture_missing;
    if (step == Step::Land) return "the piece must land before it can capture";
    if (joint == Joint::Cross) return "this move earns no capture";
    return step == Step::Lift || step == Step::PlaceOrLift ? "no piece is named before the dash"
                                                           : "a piece must be placed here, not moved";
}

}  // namespace

Error error_at(const Word& word, std::string_view reason) {
    return error_at(word.line, word.text, reason);
}

std::vector<Word> words_in(std::string_view text) {
    std::vector<Word> words;
    for (Scanner scanner(text); auto word = scanner.next_word();) words.push_back(std::move(*word));
    return words;
}

MoveReader::MoveReader(std::span<const std::string_view> numbered_spots)
    : numbered_spots_(numbered_spots), numbering_(std::make_unique<Numbering>()) {}

MoveReader::~MoveReader() = default;

Expected<> MoveReader::read(const Word& word, const History& history, const Turn& turn) {
    const auto mentions = mentions_in(word.text);
    if (!mentions) return fail(error_at(word, no_move));
    word_ = word;
    Word rest = word;
    if (auto result = read_number(rest, history, turn); !result) return result;
    if (rest.text.empty() || mentions->empty()) return {};

    const Joint first = mentions->front().joint;
    const bool goes_on = turn.begun() || carried_ != Joint::Gap || first != Joint::Gap;
    written_ = {goes_on ? std::string(trim(fmt::format("{} {}", written_.text, word.text))) : word.text,
                word.line};
    if (carried_ != Joint::Gap && first != Joint::Gap) return fail(error(no_move));
    if (!fits(first, turn.step())) return fail(error(wrong_joint_reason(first, turn.step())));

    const std::string lower = lowercase(rest.text);
    std::size_t offset = 0;
    for (const Mention& mention : *mentions) {
        if (mention.joint != Joint::Gap) carried_ = mention.joint;
        if (mention.name.empty()) continue;
        offset = lower.find(mention.name, offset);
        spots_.push_back(
            {std::exchange(carried_, Joint::Gap), rest.text.substr(offset, mention.name.size())});
        offset += mention.name.size();
    }
    return {};
}

/// Removes a move number from the front of the word: "12.", "12...", "12)", or in Morris a plain "12".
Expected<> MoveReader::read_number(Word& word, const History& history, const Turn& turn) {
    const NumberPrefix prefix = number_prefix(word.text);
    const bool bare = !turn.begun() && numbered_spots_.empty() && is_bare_move_number(history, word.text);
    const bool after_bare_number = std::exchange(after_bare_number_, bare);
    if (prefix.mark.empty() && !bare) return {};

    const Word number{word.text.substr(0, prefix.size()), word.line};
    const bool has_digits = !prefix.digits.empty();
    word.text.erase(0, number.text.size());
    if (has_digits) return numbering_->read_number(number, history, turn);
    if (after_bare_number || number.text == "...") return {};
    return fail(error_at(word_, no_move));
}

Expected<Spot> MoveReader::choose(const Game& game, Turn& turn) {
    const Mention mention = std::move(spots_.front());
    spots_.pop_front();
    const Step step = turn.step();
    if (!turn.begun() && mention.joint == Joint::Gap) written_ = word_;
    if (!fits(mention.joint, step)) return fail(error(wrong_joint_reason(mention.joint, step)));

    // A spot with no "-" or "x" before it is assumed to continue the current move, if one is begun.
    const bool assumed = turn.begun() && mention.joint == Joint::Gap;
    if (const auto fitting = numbering_->read_spot(written_, step, assumed); !fitting)
        return fail(fitting.error());
    const bool capture_assumed = assumed && step == Step::Take;
    if (capture_assumed && next_joint() == Joint::Dash) return fail(error(capture_missing));

    const auto spot = spot_named(game, mention.name);
    if (!spot)
        return fail(
            error(fmt::format("there is no {} {}", game.spot_noun, printable(lowercase(mention.name), 20))));
    if (capture_assumed && may_be_next_slide(turn.position(), *spot)) return fail(error(capture_missing));
    if (step == Step::PlaceOrLift && turn.step_at(*spot) == Step::Place && is_written_as_slide(turn, *spot))
        return fail(error(turn.position().why_not(Step::Lift, std::nullopt, *spot)));
    if (const auto chosen = turn.choose(*spot); !chosen)
        return fail(error((capture_assumed ? "a capture is due, but " : "") + chosen.error().cause()));
    return *spot;
}

/// The next spot, if nothing at all stands between its name and that of `spot`.
std::optional<Spot> MoveReader::spot_run_into(const Game& game, Spot spot) const {
    if (!has_spot()) return std::nullopt;
    const std::string pair = fmt::format("{}{}", game.name_of(spot), lowercase(next_name()));
    return lowercase(word_.text).find(pair) != std::string::npos ? game.spot_named(next_name())
                                                                 : std::nullopt;
}

/// Whether the spot that was just taken from the word is where a piece leaves, as d2 is in "d2-d3". So it is
/// in "d2d3", unless d3 is its capture.
bool MoveReader::is_written_as_slide(Turn turn, Spot spot) const {
    if (next_joint() == Joint::Dash) return true;
    const auto next = spot_run_into(turn.position().game(), spot);
    return next && !(turn.choose(spot) && turn.choose(*next));
}

/// Whether a word such as "b2d2" could be the opponent's slide as well as a capture and a placement.
bool MoveReader::may_be_next_slide(const Position& position, Spot spot) const {
    const auto next = spot_run_into(position.game(), spot);
    return next && position.are_linked(spot, *next) &&
           Turn(position.after_pass()).step() == Step::PlaceOrLift;
}

std::optional<Spot> MoveReader::spot_named(const Game& game, std::string_view name) const {
    const auto number = parse_number<std::size_t>(name);
    const bool numbered = number && *number >= 1 && *number <= numbered_spots_.size();
    return game.spot_named(numbered ? numbered_spots_[*number - 1] : name);
}

bool MoveReader::has_wrong_capture(const Game& game, Turn turn) const {
    if (!has_spot() || next_joint() != Joint::Cross) return false;
    const auto spot = spot_named(game, next_name());
    return !spot || !turn.choose(*spot);
}

std::string MoveReader::rest() const {
    std::string text;
    for (const Mention& spot : spots_)
        text += fmt::format("{}{}", spot.joint == Joint::Gap ? " " : sign_of(spot.joint), spot.name);
    return fmt::format("{}{}", text, sign_of(carried_));
}

void MoveReader::drop_rest() {
    spots_.clear();
    carried_ = Joint::Gap;
}

bool MoveReader::doubts_number() const {
    return numbering_->starts_ambiguously();
}

void MoveReader::forget_numbers() {
    *numbering_ = {};
}

Expected<> MoveReader::finish(const History& history, const Turn& turn) {
    if (turn.step() == Step::Land || !fits(carried_, turn.step())) return fail(error(incomplete));
    return numbering_->finish(history);
}

}  // namespace millstack::records
