#include "records/pgn/annotations.hpp"

#include <utility>

#include "millstack/support/text.hpp"
#include "records/pgn/scanner.hpp"
#include "records/pgn/tags.hpp"

namespace millstack::records {
namespace {

using Node = MoveTree::Node;

class Annotator {
public:
    Annotator(const Scanner& text, Record& record, int first_ply,
              std::span<const std::string_view> numbered_spots)
        : scanner_(text),
          numbered_spots_(numbered_spots),
          tree_(record.annotations = record.tree()),
          history_(record.history.prefix(first_ply)) {}

    /// `turn` is the state of the turn before the text's first word.
    void read_main_line(const Turn& turn) {
        const int ply = history_.length();
        Line line(ply == 0 ? Node::Root : tree_.path_to(tree_.last())[ply - 1], turn, numbered_spots_);
        line.has_move = true;  // Attaches a comment before the first move to the starting node.
        while (const auto token = scanner_.next_token(false)) {
            if (token->kind != Token::Kind::Word || !parse_result(token->word.text)) take(line, *token);
        }
        // A move that lacks its capture has no node, so its comment goes to the move before it.
        if (!line.waiting.comment.empty())
            tree_.add_notes(line.node, {fmt::format("On {}: {}", move_text(history_.game(), line.turn.move()),
                                                    line.waiting.comment)});
    }

    const std::optional<Error>& first_error() const { return first_error_; }

private:
    /// The main line or a variation, as far as it has been read. `history_` is the game up to its node.
    struct Line {
        Line(Node from, Turn first_turn, std::span<const std::string_view> numbered_spots)
            : node(from), turn(std::move(first_turn)), reader(numbered_spots) {}

        Node node;
        Turn turn;
        MoveReader reader;
        bool has_move = false;
        Notes waiting;  ///< Notes to attach to the current move once it is complete.

        bool is_between_moves() const { return has_move && !turn.begun(); }
    };

    Expected<> take(Line& line, const Token& token) {
        if (token.kind == Token::Kind::Open) read_variation_of(line);
        if (!token.word.text.empty()) {
            if (auto played = play(line, token.word); !played) return played;
        }
        line.is_between_moves() ? tree_.add_notes(line.node, token.notes) : line.waiting.add(token.notes);
        return {};
    }

    Expected<> play(Line& line, const Word& word) {
        if (auto read = line.reader.read(word, history_, line.turn); !read) return read;
        while (line.reader.has_spot()) {
            if (history_.outcome()) return fail(line.reader.error("the game is already over"));
            const auto choice = line.reader.choose(history_.game(), line.turn);
            if (!choice) return fail(choice.error());
            if (line.turn.step() != Step::Done) continue;
            if (const auto allowed = tree_.can_add(line.node, line.turn.move()); !allowed)
                return fail(line.reader.error(allowed.error().cause()));
            line.node = tree_.add(line.node, line.turn.move());
            history_.push(line.turn.move());
            line.turn = Turn(history_.position());
            line.has_move = true;
            tree_.add_notes(line.node, std::exchange(line.waiting, {}));
        }
        return {};
    }

    /// A variation replaces the last complete move, or the current move if one is partly read.
    void read_variation_of(const Line& outer) {
        const bool replaces_last = outer.is_between_moves() && outer.node != Node::Root;
        const Node from = replaces_last ? tree_.parent(outer.node) : outer.node;
        if (replaces_last) history_.pop();

        Line line(from, Turn(history_.position()), numbered_spots_);
        if (const auto rest = read_variation(line)) {
            const Notes words{tidy_comment(line.has_move ? std::string(*rest) : fmt::format("({})", *rest))};
            tree_.add_notes(line.has_move ? line.node : outer.node, words);
        }
        while (history_.length() > tree_.ply(from)) history_.pop();
        if (replaces_last) history_.push(tree_.move(outer.node));
    }

    /// Reads up to the closing bracket. Returns the rest of the variation from the first unplayable word on.
    std::optional<std::string_view> read_variation(Line& line) {
        Scanner understood = scanner_;
        while (const auto token = next_in_variation()) {
            const bool bracket = token->kind == Token::Kind::Open || token->kind == Token::Kind::Close;
            if (bracket && !line.is_between_moves()) {
                if (line.turn.begun())
                    keep_first_error(line.reader.error(line.turn.step() == Step::Take
                                                           ? MoveReader::capture_missing
                                                           : MoveReader::incomplete));
                break;
            }
            if (token->kind == Token::Kind::Close) return std::nullopt;
            const Node before = line.node;
            if (const auto taken = take(line, *token); !taken) {
                if (line.turn.begun() || looks_like_move(token->word.text)) keep_first_error(taken.error());
                break;
            }
            const bool only_a_number = line.node == before && !token->word.text.empty();
            if (line.is_between_moves() && !only_a_number) understood = scanner_;
        }
        scanner_ = understood;
        return scanner_.take_variation();
    }

    /// The next token. Empty at the end of the text, and at a syntax error such as a stray bracket.
    std::optional<Token> next_in_variation() {
        try {
            return scanner_.next_token(true);
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    bool looks_like_move(std::string_view word) const {
        const auto mentions = mentions_in(word);
        if (!mentions || mentions->empty()) return false;
        const std::string& name = mentions->front().name;
        return history_.game().spot_named(name) || (!numbered_spots_.empty() && parse_number<int>(name));
    }

    void keep_first_error(const Error& error) {
        if (!first_error_) first_error_ = error;
    }

    Scanner scanner_;
    std::span<const std::string_view> numbered_spots_;
    MoveTree& tree_;
    History history_;
    std::optional<Error> first_error_;
};

}  // namespace

std::string read_annotations(const Scanner& text, Record& record, const MovetextStart& start,
                             std::span<const std::string_view> numbered_spots) {
    Annotator annotator(text, record, start.ply, numbered_spots);
    annotator.read_main_line(start.turn);
    if (!record.annotations.is_annotated()) record.annotations = {};
    if (!annotator.first_error()) return "";
    return fmt::format("Part of a variation can't be played, and is kept as a comment ({}).",
                       annotator.first_error()->what());
}

}  // namespace millstack::records
