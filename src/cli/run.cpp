#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "cli/console.hpp"
#include "cli/request.hpp"
#include "millstack/cli/cli.hpp"
#include "millstack/records/folders.hpp"
#include "millstack/support/draft.hpp"

namespace millstack::cli {
namespace {

int exit_with(int status, std::string_view message) {
    warn(message);
    return status;
}

int exit_after_output(int status) {
    return std::cout.flush() ? status : exit_with(1, "the output could not be written");
}

bool is_closed(int stream) {
    return fcntl(stream, F_GETFD) < 0;
}

/// A file that is opened later would take the descriptor of a closed standard stream, and get its output. So
/// the descriptor is occupied by a file that is opened in the wrong mode, and fails as a closed stream does.
void hold_closed_streams() {
    if (is_closed(STDIN_FILENO)) open("/dev/null", O_WRONLY);
    // Not /dev/null here, or a save to that would be taken for a save to the stream.
    if (is_closed(STDERR_FILENO)) open("/", O_RDONLY);
}

/// Removes the temporary files of a copy that was killed in mid-save. The archive tidies its own folder.
void remove_leftover_files() {
    for (const auto& folder : {records::cache_folder(), records::config_folder()}) {
        if (folder) remove_abandoned_drafts(*folder);
    }
}

}  // namespace

int run(int argc, const char* const* argv) {
    if (is_closed(STDOUT_FILENO)) return exit_with(1, "the standard output is closed");
    hold_closed_streams();
    std::ios::sync_with_stdio(false);
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is then a failed write like any other.
    try {
        remove_leftover_files();
        if (const auto request = parse(argc, argv)) request->command(*request);
        return exit_after_output(0);
    } catch (const ProgramsFailed&) {
        return exit_after_output(3);
    } catch (const UsageError& error) {
        return exit_with(2, error.what());
    } catch (const std::bad_alloc&) {
        return exit_with(1, "there is not enough memory");
    } catch (const std::exception& error) {
        return exit_with(1, error.what());
    }
}

}  // namespace millstack::cli
