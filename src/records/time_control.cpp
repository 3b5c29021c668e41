#include "millstack/records/time_control.hpp"

#include <cstdint>
#include <optional>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::records {
namespace {

using std::chrono::milliseconds;
using namespace std::chrono_literals;

constexpr auto longest_base = 1440min;
constexpr auto longest_increment = 3600s;

/// Six decimals of a minute are enough to read every time back to the millisecond.
constexpr std::size_t decimals = 6;
constexpr std::int64_t million = 1'000'000;

/// Parses a number of `unit`s, such as "2", "0.5" or ".5", to the nearest millisecond.
std::optional<milliseconds> parse_amount(std::string_view text, milliseconds unit) {
    const auto parts = split(text, '.');
    if (parts.size() > 2 || text.find_first_not_of("0123456789.") != std::string_view::npos ||
        text.find_first_not_of('.') == std::string_view::npos) {
        return std::nullopt;
    }
    const auto whole = parse_number<int>(fmt::format("0{}", parts.front()));
    if (!whole) return std::nullopt;
    std::string fraction(parts.size() == 2 ? parts.back() : "");
    fraction.resize(decimals, '0');
    return *whole * unit + (parse_number<int>(fraction).value() * unit + milliseconds(million / 2)) / million;
}

std::string amount_text(milliseconds time, milliseconds unit) {
    std::string fraction = fmt::format("{}", million + time % unit * million / unit).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return fmt::format("{}{}{}", time / unit, fraction.empty() ? "" : ".", fraction);
}

}  // namespace

TimeControl parse_time_control(std::string_view text) {
    const auto parts = split(text, '+');
    const auto base = parse_amount(trim(parts.front()), 1min);
    const auto increment = parts.size() == 1 ? 0ms : parse_amount(trim(parts.back()), 1s);
    if (parts.size() > 2 || !base || !increment) {
        throw Error(fmt::format("a clock is minutes, a plus sign and seconds a move, such as 5+3, not {}",
                                in_quotes(text)));
    }
    if (*base <= 0ms || *base > longest_base)
        throw Error(
            fmt::format("a clock's minutes must be more than 0 and at most {}", longest_base.count()));
    if (*increment > longest_increment)
        throw Error(fmt::format("a clock's seconds a move must be at most {}", longest_increment.count()));
    return {*base, *increment};
}

std::string time_control_text(const TimeControl& control) {
    return fmt::format("{}+{}", amount_text(control.base, 1min), amount_text(control.increment, 1s));
}

milliseconds parse_seconds(std::string_view text) {
    constexpr auto longest = 1'000'000'000s;  // More than increments can add up to in any game.
    const auto time = parse_amount(text, 1s);
    if (!time || *time > longest)
        throw Error(fmt::format("the time left must be a number of seconds, from 0 to {}", longest.count()));
    return *time;
}

std::string seconds_text(milliseconds time) {
    return amount_text(time, 1s);
}

}  // namespace millstack::records
