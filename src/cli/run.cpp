#include <csignal>
#include <iostream>

#include "cli/request.hpp"
#include "millstack/cli/cli.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::cli {
namespace {

int fail(int status, std::string_view message) {
    std::cout.flush();
    std::cerr << "millstack: " << printable(message, 1000) << '\n';
    return status;
}

}  // namespace

int run(int argc, const char* const* argv) {
    std::ios::sync_with_stdio(false);
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is then a failed write like any other.
    try {
        if (const auto request = parse(argc, argv)) request->command(*request);
        return std::cout.flush() ? 0 : fail(1, "the output could not be written");
    } catch (const UsageError& error) {
        return fail(2, error.what());
    } catch (const std::bad_alloc&) {
        return fail(1, "there is not enough memory");
    } catch (const std::exception& error) {
        return fail(1, error.what());
    }
}

}  // namespace millstack::cli
