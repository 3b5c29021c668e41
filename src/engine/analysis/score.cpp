#include "millstack/engine/score.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/kaos/chance.hpp"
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

Score with_length_changed(Score score, int plies) {
    if (score.kind != Score::Kind::Win && score.kind != Score::Kind::Loss) return score;
    const int loose_bound = score.kind == Score::Kind::Win ? looked_up_plies : looked_up_plies + 1;
    score.plies = score.looked_up ? loose_bound : std::max(score.plies + plies, 0);
    return score;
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
    return with_length_changed(reversed(score), -1);
}

Score before_move(const Score& score) {
    return with_length_changed(reversed(score), 1);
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

double practical_chance(const Position& position, const Score& score) {
    const Value value = value_of(score);
    const bool counts_length =
        position.get_if<kaos::Position>() != nullptr && is_proven(value) && score.plies > 1;
    return counts_length ? kaos_scale::chance_of(value) : winning_chance(score);
}

std::optional<int> expected_moves(const Game& game, const Score& score) {
    if (is_proven(value_of(score)))
        return score.looked_up ? std::nullopt : std::optional((score.plies + 1) / 2);
    const auto plies =
        &game == &kaos::Position::game() ? kaos_scale::plies_of_chance(winning_chance(score)) : std::nullopt;
    return plies ? std::optional(static_cast<int>(std::ceil(*plies / 2))) : std::nullopt;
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
