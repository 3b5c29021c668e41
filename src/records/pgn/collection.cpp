#include "millstack/records/collection.hpp"

#include <set>

#include "millstack/records/encoding.hpp"
#include "millstack/records/files.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/limits.hpp"
#include "records/pgn/scanner.hpp"
#include "records/pgn/tags.hpp"

namespace millstack::records {
namespace {

/// Is fed the tags and words of one game, and detects the first that belongs to the next game.
class GameSplitter {
public:
    /// A tag after moves begins a new game. A set-up position has no moves, so a tag after a blank line does
    /// too if it is a repeat, or if it is Event or Format and follows a FEN.
    bool begins_next_game(const Tag& tag, bool after_blank_line) {
        const std::string name = lowercase(tag.name);
        const bool repeated = !tag_names_.insert(name).second;
        const bool follows_set_up = has_tag(tag::fen) && (name == "event" || name == lowercase(tag::format));
        return has_words_ || (after_blank_line && (repeated || follows_set_up));
    }

    bool begins_next_game(const Word& word, bool after_blank_line) {
        has_words_ = true;
        if (const auto result = parse_result(word.text)) {
            // People add moves after the * of a saved game.
            const bool own = has_tag(tag::format) || has_tag(tag::game);
            result_ = {word.line, own && result == Result::Unfinished};
            return false;
        }
        const auto mentions = mentions_in(word.text);
        if (!mentions) return false;
        const NumberPrefix prefix = number_prefix(word.text);
        // In Morris, where spots are named by letters, a move number needs no full stop.
        const auto number =
            prefix.mark.empty() && !names_points_ ? std::nullopt : parse_number<int>(prefix.digits);
        const bool for_o = prefix.mark.starts_with("..");
        if (result_ && !result_->may_go_on) return number || word.line > result_->line;
        if (number == 1 && begins_again(for_o, after_blank_line)) return true;

        if (number && number != last_number_) moves_ = 0;
        if (number) {
            last_number_ = number;
            last_was_for_o_ = for_o;
        }
        if (number && prefix.mark.empty()) return false;
        if (!mentions->empty() && mentions->front().joint == Joint::Gap) {
            ++moves_;
            names_points_ = names_points_ || !parse_number<int>(mentions->front().name);
        }
        return false;
    }

private:
    bool has_tag(std::string_view name) const { return tag_names_.contains(lowercase(name)); }

    /// Whether a move number 1 begins a new game. `for_o` says that it was written "1...". Numbering has a
    /// similar check for moves that don't come from a file.
    bool begins_again(bool for_o, bool after_blank_line) const {
        // In Kaos, "5, 9, 1." may be three moves and a full stop. MoveReader has a better message for that.
        if (!last_number_) return names_points_ && moves_ >= 2 && !for_o;
        if (last_number_ != 1) return last_number_ > 1 && moves_ > 0;
        // Some lists give O's first move a number 1 of its own.
        if (for_o) return last_was_for_o_;
        return moves_ >= (after_blank_line || result_ ? 1 : 2);
    }

    struct FinalResult {
        int line;
        bool may_go_on;
    };

    std::set<std::string> tag_names_;
    bool has_words_ = false;
    bool names_points_ = false;
    std::optional<int> last_number_;
    bool last_was_for_o_ = false;
    int moves_ = 0;  ///< Moves since last_number_ first appeared.
    std::optional<FinalResult> result_;
};

}  // namespace

Collection::Collection(std::string_view bytes) {
    if (bytes.size() > max_bytes) throw Error(too_many_bytes());
    DecodedText decoded = decode_text(bytes);
    text_ = std::move(decoded.text);
    encoding_note_ = std::move(decoded.note);
    try {
        find_starts();
    } catch (const Error& error) {
        status_ = fail(error);  // The games before it can still be opened.
    }
    if (starts_.size() > max_games)
        throw Error(fmt::format("it holds more than the limit of {} games", max_games));
}

Collection Collection::load(const std::filesystem::path& file) {
    const std::string bytes = read_file(file);
    const std::string name = printable(file.string());
    try {
        Collection games(bytes);
        games.name_ = name;
        return games;
    } catch (Error& error) {
        error.add_context(name);
        throw;
    }
}

void Collection::find_starts() {
    GameSplitter boundary;
    for (Scanner scanner(text_); starts_.size() <= max_games;) {
        const std::optional<Scanner> paragraph = scanner.skip_annotations();
        const Scanner before = paragraph.value_or(scanner);
        bool crossed = false;
        if (const auto tag = scanner.next_tag()) {
            crossed = boundary.begins_next_game(*tag, paragraph.has_value());
        } else if (scanner.rest().empty()) {
            return;
        } else {
            crossed =
                boundary.begins_next_game(scanner.next_token(false).value().word, paragraph.has_value());
        }
        if (!crossed) continue;
        starts_.push_back({text_.size() - before.rest().size(), before.line()});
        boundary = {};
        scanner = before;
        scanner.begin_record();
    }
}

std::string_view Collection::text_of(int number) const {
    return std::string_view(text_).substr(offset_of(number), offset_of(number + 1) - offset_of(number));
}

std::optional<int> Collection::find(const GameText& game) const {
    if (game.number <= size() && trim(text_of(game.number)) == game.text) return game.number;
    for (int number = 1; number <= size(); ++number) {
        if (trim(text_of(number)) == game.text) return number;
    }
    return std::nullopt;
}

std::optional<std::string> Collection::with_game(int number, std::string_view game) const {
    std::string whole = text_.substr(0, offset_of(number));
    if (number > 1 && !whole.ends_with("\n\n")) whole += whole.ends_with('\n') ? "\n" : "\n\n";
    whole += game;
    if (number < size()) whole += fmt::format("\n{}", std::string_view(text_).substr(offset_of(number + 1)));
    if (whole.size() > max_bytes || static_cast<std::size_t>(number) > max_games) return std::nullopt;

    const int first = std::max(number - 1, 1);
    const std::size_t beyond_next = text_.size() - offset_of(number + 2);
    const Collection neighbours(
        std::string_view(whole).substr(0, whole.size() - beyond_next).substr(offset_of(first)));
    const int place = number - first + 1;
    const bool stands_apart = place <= neighbours.size() && trim(neighbours.text_of(place)) == trim(game);
    return stands_apart ? std::optional(std::move(whole)) : std::nullopt;
}

}  // namespace millstack::records
