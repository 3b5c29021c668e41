#include "bots/bot_process.hpp"

#include "millstack/support/text.hpp"

namespace millstack::bots {

using namespace std::chrono_literals;

BotProcess::Output BotProcess::read_line(std::chrono::milliseconds longest, const std::stop_token& stop) {
    const auto deadline = std::chrono::steady_clock::now() + longest;
    // The pipe is read once more after the deadline, so that an answer counts even if we were suspended
    // meanwhile.
    for (bool last_look = false;;) {
        if (auto output = take_line()) return *output;
        if (!process_.is_output_open())
            return {trim(unread_).empty() ? Output::Kind::End : Output::Kind::Line,
                    std::exchange(unread_, {})};
        if (last_look) return {Output::Kind::Silence, unread_};
        last_look = std::chrono::steady_clock::now() >= deadline || stop.stop_requested();
        unread_ += process_.read(last_look ? 0ms : 10ms);
    }
}

void BotProcess::await_end(std::chrono::milliseconds longest) {
    process_.end_input();
    const auto deadline = std::chrono::steady_clock::now() + longest;
    while (process_.is_output_open() && std::chrono::steady_clock::now() < deadline) process_.read(10ms);
}

std::string BotProcess::how_it_ended() {
    const auto deadline = std::chrono::steady_clock::now() + 200ms;
    while (!process_.has_ended() && std::chrono::steady_clock::now() < deadline) process_.read(10ms);
    return (process_.has_ended() ? process_.how_it_ended() : "closed its output") + last_words();
}

/// Blank lines count towards the length of the next line, so that a flood of them is noticed.
std::optional<BotProcess::Output> BotProcess::take_line() {
    const std::size_t end = unread_.find('\n', unread_.find_first_not_of(" \t\r\n"));
    if (std::min(end, unread_.size()) > longest_line) return Output{Output::Kind::Flood, unread_};
    if (end == std::string::npos) return std::nullopt;
    Output output{Output::Kind::Line, unread_.substr(0, end)};
    unread_.erase(0, end + 1);
    return output;
}

}  // namespace millstack::bots
