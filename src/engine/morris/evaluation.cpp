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

constexpr Value slowest_win = 200;
constexpr Value quickest_win = 500;

/// The solver measures no lengths in the placing phase, so those positions get a fixed speed.
constexpr int placing_speed = Prediction::certain / 3;

const MorrisNetwork& network_for(const MorrisView& view) {
    static const std::array networks{MorrisNetwork(asset("engine/morris-classic-sliding.bin")),
                                     MorrisNetwork(asset("engine/morris-classic-placing.bin")),
                                     MorrisNetwork(asset("engine/morris-standard-sliding.bin")),
                                     MorrisNetwork(asset("engine/morris-standard-placing.bin"))};
    return networks[(view.standard ? 2 : 0) + (view.is_placing() ? 1 : 0)];
}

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
    const Prediction predict = network_for(view).predict(view, has_avx2());
    const int lead =
        BuiltinTablebase::covers(view)
            ? static_cast<int>(builtin_tablebase(view.rules()).result_of(view)) * Prediction::certain
            : predict.win - predict.loss;
    const int speed = view.is_placing() ? placing_speed : predict.speed;
    const Value win = slowest_win + (quickest_win - slowest_win) * speed / Prediction::certain;
    // The features rank drawn positions, because pressure gives the opponent more chances to go wrong.
    const Value pressure = std::clamp(by_features, -800, 800) / 8;
    return win * lead / Prediction::certain + pressure;
}

}  // namespace millstack::engine
