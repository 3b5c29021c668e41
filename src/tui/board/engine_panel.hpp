#pragma once

#include <map>
#include <span>

#include "millstack/engine/engine.hpp"
#include "millstack/rules/turn.hpp"
#include "tui/board/picture.hpp"
#include "tui/screen/canvas.hpp"

/// What the engine has found, on the screen. In each of these, `moves` has the best first.
namespace millstack::tui {

inline constexpr int engine_lines = 3;

/// X's share of the row is X's chance of winning.
void paint_evaluation_bar(Canvas& canvas, Rect row, double x_chance, std::string_view words);

/// A line to a row. A click on one is an OnLine with its index.
void paint_engine_lines(Canvas& canvas, Rect area, const Position& position,
                        std::span<const engine::ScoredMove> moves);

/// For each spot that can be chosen next, the score of the best move that goes on so.
std::map<Spot, SpotVerdict> spot_verdicts(Side mover, const Turn& turn,
                                          std::span<const engine::ScoredMove> moves);

}  // namespace millstack::tui
