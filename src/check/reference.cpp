#include "check/reference.hpp"

#include <algorithm>
#include <sstream>

#include "millstack/controller/text/commentary.hpp"
#include "millstack/plain/plain.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::check {
namespace {

std::string without_spaces(std::string_view text) {
    std::string squeezed;
    for (const std::string_view word : words_of(text)) squeezed += word;
    return squeezed;
}

/// The offset of the start of the line that holds `offset`.
std::size_t line_start(std::string_view text, std::size_t offset) {
    return offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
}

/// The line that holds `offset`, quoted so that the difference there can be seen.
std::string quoted_line(std::string_view text, std::size_t offset) {
    constexpr std::size_t context = 50;
    if (offset >= text.size()) return "the end of the output";
    const std::size_t start = std::max(line_start(text, offset), std::max(offset, context) - context);
    const std::string_view line = text.substr(start, text.find('\n', offset) - start);
    if (line.empty()) return "an empty line";
    std::string shown;
    for (const char byte : line.substr(0, 2 * context))
        shown += byte == '\t' ? "\\t" : byte == '\r' ? "\\r" : std::string(1, byte);
    return fmt::format("\"{}\"", printable(shown));
}

/// The kind of message that a phrase of the reference belongs to. A board's lines have none.
std::optional<std::string_view> topic_of(std::string_view phrase) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> topics{
        {{"Sorry", "a refusal"},
         {"Enter a square", "a refusal"},
         {"Full stack", "the trace of a topple"},
         {"Redistributing", "the trace of a topple"},
         {"wins!", "the end of the game"},
         {"Exiting", "the end of the game"},
         {"Enter", "its prompts"},
         {"Player", "its prompts"}}};
    for (const auto& [keyword, topic] : topics) {
        if (phrase.find(keyword) != std::string_view::npos) return topic;
    }
    return std::nullopt;
}

bool has_chain(const History& history) {
    for (int ply = 0; ply < history.length(); ++ply) {
        if (events_of<event::Toppled>(history.events_of_move(ply)).size() > 1) return true;
    }
    return false;
}

}  // namespace

Reference::Reference(const Script& script) : script_(script) {
    const std::vector<std::string> lines = script.lines();
    std::ostringstream out;
    std::ostringstream errors;
    const auto read = [&](auto /*longest*/) -> std::optional<std::string> {
        const std::size_t next = prompts_.size();
        prompts_.push_back(out.tellp());
        return next < lines.size() ? lines[next] + '\n' : "";
    };
    controller::Saver saver;
    plain::play(controller::new_game(Position::start(*script.game)), saver, {read, out, errors},
                {.intro = ""});
    text_ = out.str();
}

/// The run's output from the line on which the reference begins.
std::string_view Reference::comparable_part(const Run& run) const {
    const std::string_view output = run.output();
    // The rule above a Kaos board is part of it, but a reader doesn't need it.
    const bool has_rule = text_.starts_with('-') && run.first_board() > 0;
    return output.substr(has_rule ? line_start(output, run.first_board() - 1) : run.first_board());
}

std::optional<Finding> Reference::compare(const Run& run) const {
    const std::string_view actual = comparable_part(run);
    const auto [ours, theirs] = std::ranges::mismatch(text_, actual);
    if (theirs == actual.end() && (ours == text_.end() || !run.stop())) return std::nullopt;

    const std::size_t offset = ours - text_.begin();
    const auto line = std::count(text_.begin(), ours, '\n') + 1;
    const auto answers =
        std::min(std::ranges::upper_bound(prompts_, offset) - prompts_.begin(), std::ssize(script_.lines()));
    return Finding{{.sentence = fmt::format("Line {} from the first board should be {}, but is {}.", line,
                                            quoted_line(text_, offset), quoted_line(actual, offset)),
                    .output_bytes = run.output().size()},
                   static_cast<int>(answers)};
}

std::set<std::string> Reference::notes_on(const Run& run) const {
    // The trace of a chain differs if only its order does.
    if (!compare(run) || has_chain(script_.history())) return {};
    const std::string actual = without_spaces(comparable_part(run));
    const std::string expected = without_spaces(text_);
    if (run.stop() ? expected == actual : expected.starts_with(actual))
        return {"Its spacing differs from the handout's."};

    // The run was not read beyond its last board, unless the game ended.
    std::string phrases =
        run.stop() || prompts_.size() < 2 ? text_ : text_.substr(0, prompts_[prompts_.size() - 2]);
    std::ranges::replace(phrases, ':', '\n');
    std::set<std::string> notes;
    for (const std::string_view phrase : split(phrases, '\n')) {
        const auto topic = topic_of(phrase);
        if (topic && actual.find(without_spaces(phrase)) == std::string::npos)
            notes.insert(fmt::format("It words {} differently.", *topic));
    }
    if (notes.empty())
        notes.insert("It prints other text besides the handout's, or draws its boards differently.");
    return notes;
}

bool has_own_introduction(const Game& game, const Run& run) {
    return !run.output().starts_with(controller::page_for("intro", History(Position::start(game), false)));
}

}  // namespace millstack::check
