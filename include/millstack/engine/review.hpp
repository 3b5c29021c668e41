#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string_view>

#include "millstack/engine/score.hpp"
#include "millstack/rules/history.hpp"

namespace millstack::engine {

enum class Verdict : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

/// "best", "good", "inaccuracy", "mistake", "blunder".
std::string_view name_of(Verdict verdict);

/// "", "", "?!", "?", "??".
std::string_view mark_of(Verdict verdict);

/// The engine's opinion of one move. Both scores are the mover's.
struct Judgement {
    Side mover{};
    Move played;
    Score played_score;
    Move best;
    Score best_score;
    Verdict verdict = Verdict::Best;

    bool is_error() const { return verdict >= Verdict::Inaccuracy; }

    /// X's winning chance after the move, from 0 to 1.
    double x_chance() const;
};

/// Judges the moves in order and reports each as soon as it is known. The same game always gets the same
/// review. After a stop request, nothing more is reported.
void review(const History& history, const std::function<void(const Judgement&)>& report,
            const std::stop_token& stop = {});

}  // namespace millstack::engine
