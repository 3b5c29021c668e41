#pragma once

#include <span>
#include <vector>

#include "millstack/controller/study/study.hpp"
#include "millstack/engine/review.hpp"
#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// A study's moves: the main line as a score sheet, with the variations and comments in rows between.
/// A click on a move is an OnItem with its node.
///
///      2. f4        b4?
///      └ 2... d1 3. b6
///        A note on b6
///      3. f2        g4
class TreeList {
public:
    /// Keeps the move just played in view, and lights it with `fill`. Judgements replace the marks of the
    /// main line.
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

    /// Laying out takes time in step with the study's size, so it is done once for each revision and width.
    void lay_out(const controller::Study& study, int width);

    /// Of a move in a variation.
    static std::string text_of(const controller::Study& study, Node node, Item::Kind kind);

    std::vector<Item> items_;  ///< In the order of their rows.
    std::optional<std::pair<int, int>> laid_out_for_;
};

}  // namespace millstack::tui
