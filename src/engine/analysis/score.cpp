#include "millstack/engine/score.hpp"

#include <array>
#include <cmath>

#include "engine/search/value.hpp"
#include "millstack/support/text.hpp"

namespace millstack::engine {
namespace {

int tenths_of(const Score& score) {
    return (std::abs(score.estimate) + 5) / 10;
}

std::string describe_estimate(const Score& score) {
    constexpr std::array<std::string_view, 3> standings{"behind", "level", "ahead"};
    const std::string_view opinion = standings[static_cast<int>(standing_of(score))];
    return fmt::format("comes out {}{} (estimate {})", tenths_of(score) >= 20 ? "well " : "", opinion,
                       estimate_text(score));
}

}  // namespace

std::string estimate_text(const Score& score) {
    const int tenths = tenths_of(score);
    return tenths == 0 ? "0.0" : fmt::format("{:+.1f}", std::copysign(tenths / 10.0, score.estimate));
}

Score reversed(Score score) {
    using enum Score::Kind;
    score.kind = score.kind == Win ? Loss : score.kind == Loss ? Win : score.kind;
    score.estimate = -score.estimate;
    return score;
}

Score after_move(const Score& score) {
    Score next = reversed(score);
    if (next.plies > 0) --next.plies;
    return next;
}

Score score_of(Value value, bool exact) {
    if (!is_proven(value)) return {exact ? Score::Kind::Draw : Score::Kind::Estimate, value};
    return {is_win(value) ? Score::Kind::Win : Score::Kind::Loss, 0, plies_of(value), exact};
}

Value value_of(const Score& score) {
    switch (score.kind) {
        case Score::Kind::Win: return win_in(score.plies);
        case Score::Kind::Loss: return loss_in(score.plies);
        case Score::Kind::Draw: return draw_value;
        case Score::Kind::Estimate: break;
    }
    return score.estimate;
}

double winning_chance(const Score& score) {
    switch (score.kind) {
        case Score::Kind::Win: return 1;
        case Score::Kind::Loss: return 0;
        case Score::Kind::Draw: return 0.5;
        case Score::Kind::Estimate: break;
    }
    return 1 / (1 + std::exp(-score.estimate / estimate_per_log_odds));
}

Standing standing_of(const Score& score) {
    constexpr Value margin = 25;
    const Value value = value_of(score);
    return value >= margin ? Standing::Ahead : value <= -margin ? Standing::Behind : Standing::Even;
}

std::string describe(const Score& score) {
    if (score.kind == Score::Kind::Estimate) return describe_estimate(score);
    if (score.kind == Score::Kind::Draw) return "draws";
    const std::string_view verb = score.kind == Score::Kind::Win ? "wins" : "loses";
    if (score.looked_up)
        return fmt::format("{}{}", verb, score.draw_looms ? ", unless a draw rule ends the game first" : "");
    return fmt::format("{} in {}{}", verb, score.exact_length ? "" : "at most ",
                       counted((score.plies + 1) / 2, "move"));
}

}  // namespace millstack::engine
