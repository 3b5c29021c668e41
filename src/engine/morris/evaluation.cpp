#include "engine/morris/evaluation.hpp"

#include "engine/morris/builtin_tablebase.hpp"
#include "engine/morris/network.hpp"
#include "millstack/engine/hardware.hpp"
#include "millstack/support/assets.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"

namespace millstack::engine {
namespace {

std::string row_name(int row) {
    const std::string_view phase = phase_names[row / phase_rows];
    const int feature = row % phase_rows - material_rows;
    if (feature < 0) return fmt::format("{}/material/{}", phase, row % phase_rows + morris::fewest_pieces);
    return fmt::format("{}/{}{}", phase, feature_names[feature / 2], feature % 2 == 0 ? "/mover" : "/other");
}

/// A sure win is worth this share of a whole point if it is very slow, and this if it is at hand.
constexpr int slowest_win = Prediction::certain * 90 / 100;
constexpr int quickest_win = Prediction::certain * 99 / 100;

/// The solver measures no lengths in the placing phase, so those positions get a fixed speed.
constexpr int placing_speed = Prediction::certain / 3;

/// Converts a lead, which is the chance of a win less that of a loss, to the scale of estimates. It is built
/// with basic arithmetic at compile time, so it is the same on every machine.
constexpr auto estimate_of_lead = [] {
    constexpr double odds_per_unit = 1.0111730687;  // e to the power of 1 / estimate_per_log_odds.
    std::array<std::int16_t, Prediction::certain> table{};
    double odds = 1;
    std::int16_t estimate = 0;
    for (int lead = 0; lead < Prediction::certain; ++lead) {
        for (; odds * (Prediction::certain - lead) < Prediction::certain + lead; odds *= odds_per_unit)
            ++estimate;
        table[lead] = estimate;
    }
    return table;
}();

}  // namespace

Value feature_sum(rings::Bits pieces, const std::int16_t* rows) {
    return vectorised(has_avx2(), [pieces, rows] {
        Value sum = 0;
        for_each_weight(pieces, [&](int place) { sum += rows[place]; });
        return sum;
    });
}

const MorrisWeights& morris_weights(morris::Rules rules) {
    static const MorrisWeights classic = parse_weights(asset("engine/morris-classic.txt"));
    static const MorrisWeights standard = parse_weights(asset("engine/morris-standard.txt"));
    return rules == morris::Rules::Classic ? classic : standard;
}

std::string weights_text(const MorrisWeights& weights) {
    std::string text;
    for (int row = 0; row < weight_rows; ++row) {
        text += row_name(row);
        for (int count = 0; count < row_length; ++count)
            text += fmt::format(" {}", weights[row * row_length + count]);
        text += '\n';
    }
    return text;
}

MorrisWeights parse_weights(std::string_view text) {
    MorrisWeights weights{};
    std::size_t found = 0;
    for (const std::string_view word : words_of(text)) {
        const auto weight = parse_number<std::int16_t>(word);
        if (weight && found++ < weights.size()) weights[found - 1] = *weight;
    }
    if (found != weights.size())
        throw Error(fmt::format("expected {} weights, not {}", weights.size(), found));
    return weights;
}

Value network_value(const MorrisView& view, Value by_features) {
    const Prediction guess = prediction_for(view);
    const int lead =
        BuiltinTablebase::covers(view)
            ? static_cast<int>(builtin_tablebase(view.rules()).result_of(view)) * Prediction::certain
            : guess.win - guess.loss;
    const int speed = view.is_placing() ? placing_speed : guess.speed;
    const int worth = slowest_win + (quickest_win - slowest_win) * speed / Prediction::certain;
    const Value size = estimate_of_lead[std::abs(lead) * worth / Prediction::certain];
    // The features rank drawn positions, because pressure gives the opponent more chances to go wrong.
    const Value pressure = std::clamp(by_features, -800, 800) / 32;
    return (lead < 0 ? -size : size) + pressure;
}

}  // namespace millstack::engine
