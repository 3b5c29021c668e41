#include "cli/plain_mode.hpp"

#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <iostream>

#include "cli/setup.hpp"
#include "millstack/plain/plain.hpp"
#include "millstack/records/encoding.hpp"
#include "millstack/records/files.hpp"
#include "millstack/records/folders.hpp"
#include "millstack/support/signals.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::cli {
namespace {

/// The file's text, with line breaks and tabs as its only control codes.
std::string read_intro(const std::filesystem::path& file) {
    const std::string text = records::decode_text(records::read_file(file)).text;
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n')) {
        std::vector<std::string> fields;
        for (const std::string_view field : split(line, '\t')) fields.push_back(printable(field));
        lines.push_back(join(fields, "\t"));
    }
    if (!lines.back().empty()) lines.emplace_back();  // The board begins on a line of its own.
    return join(lines, "\n");
}

plain::Options plain_options(const Request& request) {
    plain::Options options{.echo = request.echo,
                           .describe = request.describe,
                           .at_terminal = isatty(STDIN_FILENO) != 0,
                           .intro = request.intro ? std::optional(read_intro(*request.intro)) : std::nullopt,
                           .show_names = request.setup.names[Side::X] || request.setup.names[Side::O],
                           .factories = bots_for(request),
                           .stopped = [] { return EndingSignals::received().has_value(); }};
    options.network = tui::allowed_network;
    if (options.at_terminal) options.archive.emplace(records::state_folder());
    return options;
}

/// A plain::ReadInput for the standard input.
std::optional<std::string> read_input(const Waker& waker, std::optional<std::chrono::milliseconds> longest) {
    if (waker.sleep(longest, STDIN_FILENO) != Waker::Reason::Input) return std::nullopt;
    std::array<char, 65536> bytes;
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count >= 0) return std::string(bytes.data(), count);
    if (errno == EINTR) return std::nullopt;
    throw Error(errno == EBADF ? "the standard input is closed"
                               : fmt::format("the standard input can't be read: {}", std::strerror(errno)));
}

/// Runs `play` on the standard streams. A signal such as Ctrl-C lets it save the game, and then ends the
/// program.
void on_standard_streams(const Waker& waker, const controller::Saver& saver,
                         const std::function<void(const plain::Streams&)>& play) {
    std::exception_ptr failure;
    {
        const EndingSignals signals(waker);
        try {
            play({[&](auto longest) { return read_input(waker, longest); }, std::cout, std::cerr});
        } catch (const Error&) {
            failure = std::current_exception();
        }
        std::cout.flush();
    }
    const auto stale = saver.stale_file();
    // After a signal such as a hang-up, a failed stream is to be expected and is not reported.
    if (const auto signal = EndingSignals::received(); signal && !stale) act_by_default(*signal);
    if (failure) std::rethrow_exception(failure);
    if (stale) throw Error(fmt::format("{} does not hold the game's last moves", *stale));
}

/// Without this, text that was pasted beyond the end of the game would go to the shell.
void discard_typed_input() {
    if (tcgetpgrp(STDIN_FILENO) == getpgrp()) tcflush(STDIN_FILENO, TCIFLUSH);
}

}  // namespace

void play_plain(const Request& request, std::optional<records::Record> record, controller::Saver saver) {
    const bool asks = !record || has_person(record->players);
    const plain::Options options = plain_options(request);
    on_standard_streams(options.waker, saver, [&](const plain::Streams& streams) {
        plain::play(std::move(record), saver, streams, options);
        if (asks) discard_typed_input();
    });
}

void play_friend_plain(const Request& request, net::SessionConfig config, controller::Saver saver) {
    plain::Options options = plain_options(request);
    options.show_names = true;
    on_standard_streams(options.waker, saver, [&](const plain::Streams& streams) {
        plain::play_friend(std::move(config), records::Archive(records::state_folder()), saver, streams,
                           options);
        discard_typed_input();
    });
}

void replay_plain(const Request& request, const records::Record& record) {
    plain::print_transcript(record, std::cout, plain_options(request));
}

}  // namespace millstack::cli
