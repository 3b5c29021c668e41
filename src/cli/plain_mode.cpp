#include "cli/plain_mode.hpp"

#include <termios.h>
#include <unistd.h>

#include <iostream>

#include "cli/setup.hpp"
#include "cli/standard_input.hpp"
#include "millstack/plain/plain.hpp"
#include "millstack/records/encoding.hpp"
#include "millstack/records/files.hpp"
#include "millstack/records/folders.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::cli {
namespace {

/// The file's text, with line breaks and tabs as its only control codes.
std::string read_intro(const std::filesystem::path& file) {
    const std::string text = records::decode_text(records::read_file(file));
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
    return {.echo = request.echo,
            .at_terminal = isatty(STDIN_FILENO) != 0,
            .intro = request.intro ? std::optional(read_intro(*request.intro)) : std::nullopt,
            .show_names = request.setup.names[Side::X] || request.setup.names[Side::O],
            .await_input = [](std::chrono::milliseconds longest) { return await_standard_input(longest); },
            .guests = bots_for(request)};
}

/// `asks` is whether a person takes part.
void in_plain_mode(const Request& request, bool asks,
                   const std::function<void(controller::Saver&, const plain::Streams&)>& play) {
    controller::Saver saver = saver_for(request);
    StandardInput bytes;
    std::istream input(&bytes);
    try {
        play(saver, {input, std::cout, std::cerr});
    } catch (const std::ios::failure& failure) {
        std::cout << '\n';
        const bool closed = failure.code() == std::errc::bad_file_descriptor;
        throw Error(closed ? "the standard input is closed"
                           : "the standard input can't be read: " + failure.code().message());
    }
    // What was pasted beyond the game's end would go to the shell.
    if (asks && tcgetpgrp(STDIN_FILENO) == getpgrp()) tcflush(STDIN_FILENO, TCIFLUSH);
    if (!saver.current()) throw Error(concat(saver.failed_file(), " does not hold the game's last moves"));
}

}  // namespace

void play_plain(const Request& request, std::optional<records::Record> record) {
    const bool asks = !record || has_person(record->players);
    in_plain_mode(request, asks, [&](controller::Saver& saver, const plain::Streams& streams) {
        plain::play(std::move(record), saver, streams, plain_options(request));
    });
}

void meet_plain(const Request& request, remote::Appointment appointment) {
    in_plain_mode(request, true, [&](controller::Saver& saver, const plain::Streams& streams) {
        const Bell bell;
        plain::Options options = plain_options(request);
        options.show_names = true;
        options.await_input = [&](std::chrono::milliseconds longest) {
            return await_standard_input(longest, &bell);
        };
        options.interrupt_input = [&] { bell.ring(); };
        plain::play_friend(std::move(appointment), records::Archive(records::state_folder()), saver, streams,
                           options);
    });
}

void replay_plain(const Request& request, const records::Record& record) {
    plain::print_transcript(record, std::cout, plain_options(request));
}

}  // namespace millstack::cli
