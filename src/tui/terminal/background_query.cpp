#include "tui/terminal/background_query.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>
#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

constexpr std::string_view answer_opening = "\x1b]11;";

/// Scales 1 to 4 hex digits to the range from 0 to 1, so that "f" and "ffff" are equal.
std::optional<double> channel_level(std::string_view digits) {
    unsigned value = 0;
    const char* last = digits.data() + digits.size();
    if (digits.empty() || digits.size() > 4 || std::from_chars(digits.data(), last, value, 16).ptr != last)
        return std::nullopt;
    return static_cast<double>(value) / ((1U << (4 * digits.size())) - 1);
}

std::chrono::milliseconds time_from(BackgroundQuery::Time now, BackgroundQuery::Time then) {
    return std::chrono::ceil<std::chrono::milliseconds>(std::max(then, now) - now);
}

}  // namespace

std::optional<bool> is_light_colour(std::string_view colour) {
    const bool has_alpha = colour.starts_with("rgba:");  // As from a translucent rxvt.
    if (!has_alpha && !colour.starts_with("rgb:")) return std::nullopt;
    const auto channels = split(colour.substr(colour.find(':') + 1), '/');
    if (channels.size() != (has_alpha ? 4U : 3U)) return std::nullopt;

    constexpr std::array weights{0.299, 0.587, 0.114};  // Of red, green and blue, from ITU-R BT.601.
    double luma = 0;
    for (std::size_t channel = 0; channel < weights.size(); ++channel) {
        const auto level = channel_level(channels[channel]);
        if (!level) return std::nullopt;
        luma += weights[channel] * *level;
    }
    return luma > 0.5;
}

std::chrono::milliseconds BackgroundQuery::time_to_answer(Time now) const {
    return time_from(now, due_by_.value_or(now));
}

void BackgroundQuery::push(Input input, std::optional<char> byte, Time now, bool in_burst) {
    const bool after_silence = now - std::exchange(last_heard_, now) >= silence_limit;
    switch (part_) {
        case Part::Opening: match_opening(std::move(input), byte); break;
        // Silence alone is not enough: a stalled connection delivers the rest later, in a burst.
        case Part::Colour: read_colour(std::move(input), byte, after_silence && !in_burst); break;
        case Part::Backslash:
            finish();
            if (byte != '\\') match_opening(std::move(input), byte);
            break;
    }
}

std::optional<Input> BackgroundQuery::pop() {
    if (passed_.empty()) return std::nullopt;
    Input input = std::move(passed_.front());
    passed_.pop_front();
    return input;
}

std::optional<std::chrono::milliseconds> BackgroundQuery::time_to_release(Time now) const {
    if (held_.empty()) return std::nullopt;
    if (!due_by_) return std::chrono::milliseconds::zero();
    // Esc must not stay slow on a terminal that never answers.
    const Time end = last_heard_ + hold_time;
    return time_from(now, matched_ == 1 ? std::min(end, *due_by_) : end);
}

void BackgroundQuery::release() {
    passed_.insert(passed_.end(), held_.begin(), held_.end());
    held_.clear();
}

void BackgroundQuery::match_opening(Input input, std::optional<char> byte) {
    if (byte != answer_opening[matched_]) {
        release();
        matched_ = 0;
    }
    if (byte != answer_opening[matched_]) return passed_.push_back(std::move(input));

    held_.push_back(std::move(input));
    if (++matched_ < answer_opening.size()) return;
    held_.clear();
    matched_ = 0;
    part_ = Part::Colour;
}

void BackgroundQuery::read_colour(Input input, std::optional<char> byte, bool is_typed) {
    constexpr std::size_t longest = 32;  // More than any colour has.
    const bool is_bell = byte == '\a';
    if (is_bell || input.key == Key::Escape) {
        if (const auto light = is_light_colour(colour_)) is_light_ = light;
        if (is_bell) return finish();
        part_ = Part::Backslash;
    } else if (!byte || is_typed) {  // The answer was cut short, and this input is the user's.
        finish();
        passed_.push_back(std::move(input));
    } else if (colour_.size() < longest) {
        colour_ += *byte;
    }
}

void BackgroundQuery::finish() {
    part_ = Part::Opening;
    colour_.clear();
    due_by_.reset();
    passed_.emplace_back();
}

}  // namespace millstack::tui
