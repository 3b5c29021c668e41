#include "cli/standard_input.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <iostream>

#include "millstack/support/signals.hpp"

namespace millstack::cli {

std::streamsize StandardInput::showmanyc() {
    int waiting = 0;
    return ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 ? waiting : 0;
}

StandardInput::int_type StandardInput::underflow() {
    do {
        if (EndingSignals::received()) return traits_type::eof();
    } while (waker_.sleep(std::nullopt, STDIN_FILENO) != Waker::Reason::Input);
    ssize_t count = 0;
    while ((count = read(STDIN_FILENO, buffer_.data(), buffer_.size())) < 0) {
        if (errno != EINTR) throw std::ios::failure("read", {errno, std::generic_category()});
    }
    setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
    return count == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_.front());
}

std::string ask_line(std::string_view question) {
    constexpr std::size_t longest = 4096;
    if (isatty(STDIN_FILENO) != 0) std::cerr << question;
    std::string line;
    for (char byte = 0; line.size() < longest && read(STDIN_FILENO, &byte, 1) == 1 && byte != '\n';)
        line += byte;
    return line;
}

}  // namespace millstack::cli
