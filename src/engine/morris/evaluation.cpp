#include "engine/morris/evaluation.hpp"

#include "engine/avx2.hpp"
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

}  // namespace millstack::engine
