#include "cli/standard_input.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <ios>

#include "millstack/support/signals.hpp"

namespace millstack::cli {

std::streamsize StandardInput::showmanyc() {
    int waiting = 0;
    return ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 ? waiting : 0;
}

StandardInput::int_type StandardInput::underflow() {
    do {
        if (EndingSignals::received()) return traits_type::eof();
    } while (!bell_.wait(std::nullopt, STDIN_FILENO));
    ssize_t count = 0;
    while ((count = read(STDIN_FILENO, buffer_.data(), buffer_.size())) < 0) {
        if (errno != EINTR) throw std::ios::failure("read", {errno, std::generic_category()});
    }
    setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
    return count == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_.front());
}

}  // namespace millstack::cli
