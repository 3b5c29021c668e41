#pragma once

#include <stop_token>
#include <thread>

namespace millstack::cli {

/// While it lives, Ctrl-C is a stop request, so that long work can end tidily.
class Interrupt {
public:
    Interrupt();
    ~Interrupt();
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;

    std::stop_token token() const { return source_.get_token(); }
    bool happened() const { return source_.stop_requested(); }

private:
    std::stop_source source_;
    void (*previous_)(int);
    std::jthread watcher_;
};

}  // namespace millstack::cli
