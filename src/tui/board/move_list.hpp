#pragma once

#include <span>
#include <vector>
#include "millstack/controller/study/study.hpp"
#include "millstack/engine/review.hpp"
#include "millstack/rules/history.hpp"
#include "tui/draw/canvas.hpp"
#include "tui/widgets/key_table.hpp"

namespace millstack::tui {

/// A game's moves as a score sheet, with X's and O's side by side, numbered as in the game's file.
class MoveList {
public:
    /// Adds the page keys and the wheel. `history` must outlive the table.
    void add_keys(KeyTable& keys, const History& history);
    void scroll_to_end() { rows_back_ = 0; }

    /// If the viewer is looking at the position after `shown` moves, the last of them is highlighted and kept
    /// in view. A click on a move is a Key::OnMove.
    void paint(Canvas& canvas, Rect area, const History& history, std::optional<int> shown) const;

private:
    int rows_back_ = 0;             ///< How far the list is scrolled back from the last move.
    mutable int visible_rows_ = 1;  ///< As last painted, for scrolling by a page.
};

/// The number of the last move, or 0.
int last_move_number(const History& history);

/// "X a4-a7xf2".
std::string move_label(const History& history, int index);

/// "12. X a4-a7xf2".
std::string numbered_move_label(const History& history, int index);

/// A study's moves: the main line as a score sheet, with the variations and comments in rows between.
/// A click on a move is an OnItem with its node.
///
///      2. f4        b4?
///      └ 2... d1 3. b6
///        A note on b6
///      3. f2        g4
class VariationList {
public:
    /// Scrolls to the current move, and highlights it with `fill`. The judgements replace the main line's
    /// marks.
    void paint(Canvas& canvas, Rect area, const controller::Study& study,
               std::span<const engine::Judgement> judgements, Role fill);

private:
    using Node = controller::Study::Node;

    struct Item {
        enum class Kind : std::uint8_t { MainMove, Opening, Numbered, Answer, Comment };

        Node node;
        Kind kind;
        int row;
        int x;
    };

    /// The layout takes time proportional to the study's size, so it is cached for each revision and width.
    void lay_out(const controller::Study& study, int width);

    /// The text of a move in a variation.
    static std::string text_of(const controller::Study& study, Node node, Item::Kind kind);

    std::vector<Item> items_;  ///< In the order of their rows.
    std::optional<std::pair<int, int>> laid_out_for_;
};

}  // namespace millstack::tui
