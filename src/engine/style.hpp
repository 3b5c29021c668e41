#pragma once

#include <array>

#include "engine/value.hpp"
#include "millstack/engine/engine.hpp"

namespace millstack::engine {

/// How one level plays. Everything is a whole number, so that a seed means the same on every machine.
struct Style {
    Limits limits;
    bool material_only = false;
    Value whim = 0;
    int lapses = 0;  ///< In how many turns of 100 it overlooks everything but a win in one.
    bool uses_book = false;
};

using Styles = std::array<Style, Level::strongest>;

inline constexpr Styles usual_styles{{
    {.limits = {.depth = 1, .nodes = 2'000}, .material_only = true, .whim = 110, .lapses = 30},
    {.limits = {.depth = 2, .nodes = 5'000}, .material_only = true, .whim = 60, .lapses = 12},
    {.limits = {.depth = 2, .nodes = 5'000}, .whim = 100, .lapses = 5},
    {.limits = {.depth = 4, .nodes = 10'000}, .whim = 50, .lapses = 1},
    {.limits = {.nodes = 30'000}, .whim = 20},
    {.limits = {.nodes = 1'000'000}, .whim = 2, .uses_book = true},
}};

/// A game overloads this if the usual levels are unevenly spaced in it.
Styles styles_for(const auto& /*position*/) {
    return usual_styles;
}

}  // namespace millstack::engine
