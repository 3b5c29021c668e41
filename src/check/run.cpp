#include "check/run.hpp"

#include <algorithm>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::check {
namespace {

/// A line as a terminal would show it: without the sequences that set colours or clear the screen, and with
/// its tabs expanded.
std::string as_shown(std::string_view line) {
    constexpr std::size_t tab_stop = 8;
    std::string shown;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line.substr(at).starts_with("\x1b[")) {
            at += 2;
            while (at < line.size() && (line[at] < '@' || line[at] > '~')) ++at;
        } else if (line[at] == '\t') {
            shown.append(tab_stop - shown.size() % tab_stop, ' ');
        } else if (line[at] != '\r' && line[at] != '\n') {
            shown += line[at];
        }
    }
    return shown;
}

}  // namespace

std::string Run::Stop::sentence(std::span<const std::string> input) const {
    return fmt::format("{}, it {}.", input.empty() ? "At the start" : "On the answer " + input.back(),
                       clause);
}

Run::Stop Run::endless_boards() {
    return {Verdict::Flood, fmt::format("showed more than {} boards", most_boards)};
}

Run::Run(const Command& command, std::string_view text, Input input, std::unique_ptr<BoardReader> reader,
         Limits limits)
    : process_(command, Process::OutputKind::Terminal),
      input_(input),
      reader_(std::move(reader)),
      limits_(limits) {
    process_.write(text);
    if (input == Input::Ends) process_.end_input();
}

Passage Run::next() {
    const Wait wait{Clock::now(), bytes_so_far()};
    Passage passage;
    std::string prose;
    std::string drawing;
    for (std::size_t line_start = consumed_; const auto line = next_line(wait); line_start = consumed_) {
        BoardReader::Reading reading = reader_->read(*line);
        if (reading.prose > 0) prose.append(*line, 0, reading.prose) += '\n';
        if (reading.abandons && passage.unreadable.empty()) passage.unreadable = drawing;
        if (reading.begins) {
            latest_board_ = line_start;
            drawing.clear();
        }
        drawing.append(*line, reading.begins ? reading.prose : 0) += '\n';
        if (!reading.board || reading.board == last_board_) continue;

        last_board_ = reading.board;
        passage.frame = {std::move(*reading.board), std::move(drawing), consumed_};
        slowest_ =
            std::max(slowest_, std::chrono::ceil<std::chrono::milliseconds>(Clock::now() - wait.start));
        break;
    }
    passage.prose = Prose(std::move(prose));
    return passage;
}

const Run::Stop& Run::finish() {
    for (int boards = 0; boards < most_boards && next().frame;) ++boards;
    if (!stop_) stop_ = endless_boards();
    return *stop_;
}

/// The last line may lack its line end.
std::optional<std::string> Run::next_line(const Wait& wait) {
    std::size_t end = output_.find('\n', consumed_);
    while (end == std::string::npos && !stop_) {
        const std::size_t searched = output_.size();
        receive(wait);
        end = output_.find('\n', searched);
    }
    if (consumed_ == output_.size()) return std::nullopt;
    const std::size_t start = std::exchange(consumed_, end == std::string::npos ? output_.size() : end + 1);
    return as_shown(std::string_view(output_).substr(start, consumed_ - start));
}

void Run::receive(const Wait& wait) {
    using namespace std::chrono;
    const milliseconds limit = last_board_ ? limits_.next_board : limits_.first_board;
    const bool had_ended = process_.has_ended();
    const auto left = had_ended ? 0ms : std::max(0ms, ceil<milliseconds>(wait.start + limit - Clock::now()));
    const std::size_t before = bytes_so_far();
    output_ += process_.read(std::min<milliseconds>(left, 1min));

    if (bytes_so_far() - wait.bytes > most_bytes) {
        stop_ = {Verdict::Flood,
                 fmt::format("printed more than {} kB without a new board", most_bytes / 1000)};
        return;
    }
    // What has arrived counts even if it is late, as we may have been suspended meanwhile.
    if (bytes_so_far() > before) return;
    if (had_ended && process_.has_failed()) {
        stop_ = {Verdict::Crash, process_.how_it_ended() + process_.last_words()};
    } else if (had_ended) {
        stop_ = {Verdict::Differs, "ended before the game was over" + process_.last_words()};
    } else if (left == 0ms && !process_.has_ended()) {
        stop_ = {Verdict::Hang,
                 fmt::format("showed no new board in {} ms{}", limit.count(), process_.last_words())};
    }
}

std::string excerpt_of(std::string_view text, int most_lines) {
    constexpr std::size_t longest_line = 110;
    std::string excerpt;
    for (const std::string_view raw : split(text, '\n')) {
        std::string line = as_shown(raw);
        line.erase(line.find_last_not_of(' ') + 1);
        if (excerpt.empty() && line.empty()) continue;
        if (most_lines-- == 0) break;
        excerpt += printable(line, longest_line) + '\n';
    }
    excerpt.erase(excerpt.find_last_not_of('\n') + 1);
    return excerpt;
}

}  // namespace millstack::check
