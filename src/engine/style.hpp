#pragma once

#include <array>

#include "engine/node.hpp"
#include "millstack/engine/engine.hpp"

namespace millstack::engine {

/// A bonus that a level gives to moves that it likes, whether or not they are good.
using Taste = Value (*)(const History& history, const Move& move);

/// A bonus this large outweighs material and noise, and the move is never replaced by a blunder.
inline constexpr Value irresistible = 2'000;

/// How one level plays. Only integers are used, so that a seed gives the same game on every machine.
struct LevelStyle {
    Limits limits;
    Insight insight = Insight::Features;
    Value noise = 0;
    int blunder_percent = 0;  ///< How often it plays a random move, unless it can win at once.
    bool uses_book = false;
    Taste taste = nullptr;
};

using LevelStyles = std::array<LevelStyle, Level::strongest>;

inline constexpr LevelStyles usual_styles{{
    {.limits = {.depth = 1, .nodes = 2'000},
     .insight = Insight::Material,
     .noise = 110,
     .blunder_percent = 30},
    {.limits = {.depth = 2, .nodes = 5'000},
     .insight = Insight::Material,
     .noise = 60,
     .blunder_percent = 12},
    {.limits = {.depth = 2, .nodes = 5'000}, .noise = 100, .blunder_percent = 5},
    {.limits = {.depth = 4, .nodes = 10'000}, .noise = 50, .blunder_percent = 1},
    {.limits = {.nodes = 30'000}, .noise = 20},
    {.limits = {.nodes = 1'000'000}, .insight = Insight::Learned, .noise = 2, .uses_book = true},
}};

/// A game overloads this if the default levels are unevenly spaced in it.
LevelStyles styles_for(const auto& /*position*/) {
    return usual_styles;
}

}  // namespace millstack::engine
