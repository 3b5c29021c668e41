#include "cli/standard_input.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <ios>

namespace millstack::cli {

std::streamsize StandardInput::showmanyc() {
    int waiting = 0;
    return ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 ? waiting : 0;
}

StandardInput::int_type StandardInput::underflow() {
    ssize_t count = 0;
    while ((count = read(STDIN_FILENO, buffer_.data(), buffer_.size())) < 0) {
        if (errno != EINTR) throw std::ios::failure("read", {errno, std::generic_category()});
    }
    setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
    return count == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_.front());
}

bool await_standard_input(std::chrono::milliseconds longest, const Bell* bell) {
    std::array<pollfd, 2> sources{
        {{STDIN_FILENO, POLLIN}, {bell != nullptr ? bell->descriptor() : -1, POLLIN}}};
    const std::chrono::milliseconds an_hour = std::chrono::hours(1);  // poll() takes only an int.
    poll(sources.data(), sources.size(), static_cast<int>(std::min(longest, an_hour).count()));
    if (bell != nullptr) bell->silence();
    return sources[0].revents != 0;
}

}  // namespace millstack::cli
