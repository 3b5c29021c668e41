#include "engine/morris/learned.hpp"

#include "engine/avx2.hpp"
#include "engine/morris/network.hpp"
#include "engine/morris/small_tables.hpp"
#include "millstack/support/assets.hpp"

namespace millstack::engine {
namespace {

constexpr Value slowest_win = 200;
constexpr Value quickest_win = 500;

/// The solver measures no lengths in the placing phase, so those positions get a fixed speed.
constexpr int placing_speed = Forecast::sure / 3;

const MorrisNetwork& network_for(const MorrisView& view) {
    static const std::array networks{MorrisNetwork(asset("engine/morris-classic-sliding.bin")),
                                     MorrisNetwork(asset("engine/morris-classic-placing.bin")),
                                     MorrisNetwork(asset("engine/morris-standard-sliding.bin")),
                                     MorrisNetwork(asset("engine/morris-standard-placing.bin"))};
    return networks[(view.standard ? 2 : 0) + (view.is_placing() ? 1 : 0)];
}

}  // namespace

Value learned_worth(const MorrisView& view, Value by_features) {
    const Forecast forecast = network_for(view).forecast(view, has_avx2());
    const int lead = SmallTables::covers(view)
                         ? static_cast<int>(small_tables(view.rules()).result_of(view)) * Forecast::sure
                         : forecast.win - forecast.loss;
    const int speed = view.is_placing() ? placing_speed : forecast.speed;
    const Value win = slowest_win + (quickest_win - slowest_win) * speed / Forecast::sure;
    // The features rank drawn positions, because pressure gives the opponent more chances to go wrong.
    const Value pressure = std::clamp(by_features, -800, 800) / 8;
    return win * lead / Forecast::sure + pressure;
}

}  // namespace millstack::engine
