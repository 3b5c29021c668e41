#pragma once

#include <set>

#include "check/run.hpp"
#include "check/script.hpp"

namespace millstack::check {

/// What a fault is about. A wrong prompt or a missing message would show in nearly every case, so it is
/// counted once and then overlooked.
enum class Aspect : std::uint8_t { Play, Prompts, Messages };

/// A fault, as it is found in one run.
struct Finding {
    Fault fault;    ///< Without its case and input.
    int lines = 0;  ///< So many lines of the input show it.
    Aspect aspect = Aspect::Play;

    /// Whether the program also crashed or flooded, which may only be because its input had run out.
    bool needs_open_input = false;
};

/// Follows one run of a program, and words what is wrong with it. It holds what the two games' judges share.
class Examiner {
public:
    Examiner(Run& run, const Script& script, std::set<Aspect> overlooked);

    /// Reads on to the next board. passage() is then what has been read.
    const Passage& advance();
    const Passage& passage() const { return passage_; }

    /// The board before that passage.
    const Frame& previous() const { return previous_; }

    /// Whether the passage asks for a move, in the handout's words or as the program has done before.
    bool asks_as_usual() const;

    bool overlooks(Aspect aspect) const { return overlooked_.contains(aspect); }

    void note(std::string sentence) { notes_.insert(std::move(sentence)); }
    const std::set<std::string>& notes() const { return notes_; }

    /// Reads the first board, which must be `start`.
    std::optional<Finding> check_start(const Board& start);

    /// Checks whose turn the passage says it is, and that it gives a message for wrong answers. `before` is
    /// the board at which the exchange begins.
    std::optional<Finding> check_prompt(const Exchange& exchange, const BoardState& before);

    /// Explains a passage that lacks the board `after`, if its prose or the end of the run shows the cause.
    std::optional<Finding> explain(const Exchange& exchange, const BoardState& before,
                                   const BoardState& after);

    /// Checks that the passage names the winner, and that the program then ends. `earlier` is the prose
    /// before the last board, where the winner may be named too.
    std::optional<Finding> check_end(const Exchange& last, const BoardState& board, const Prose& earlier,
                                     bool must_name_winner);

    /// A fault in what follows the previous board, which the first `lines` of the input lead to.
    Finding prose_fault(std::string sentence, int lines, const BoardState& board,
                        Aspect aspect = Aspect::Play) const;

    /// A fault in the question that the exchange answers.
    Finding prompt_fault(std::string sentence, const Exchange& exchange, const BoardState& before,
                         Aspect aspect = Aspect::Play) const;

    /// A fault in a board.
    Finding board_fault(std::string sentence, int lines, const BoardState& expected,
                        const Frame& actual) const;

    /// "square 5 should hold XO, but is empty". The boards must differ.
    std::string difference(const Board& expected, const Board& actual) const;

private:
    void learn_status_lines();
    bool has_move_prompt(const Prose& prose) const;
    int refusals() const;
    std::optional<Finding> explain_refusal(const Exchange& exchange, const BoardState& before) const;
    Finding stop_fault(int lines, const BoardState& board) const;
    Finding unless_it_failed(Finding finding, Finding failure) const;

    Run& run_;
    std::vector<std::string> input_;
    Position start_;
    std::set<Aspect> overlooked_;
    Frame previous_;
    Passage passage_;

    // What has been learnt of the program's wording.
    std::set<std::vector<std::string>> status_lines_;  ///< The patterns of lines that go with every board.
    std::set<std::vector<std::string>> move_prompts_;
    bool prompts_name_sides_ = false;
    std::set<std::string> vocabulary_;  ///< The words of ordinary prompts. Any other may be a refusal.

    std::set<std::string> notes_;
};

/// The letters of a board's pieces. Its hands are left at 0.
Board pieces_of(const BoardState& state);

}  // namespace millstack::check
