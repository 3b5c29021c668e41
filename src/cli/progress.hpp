#pragma once

#include <unistd.h>

#include <iostream>
#include <string>

namespace millstack::cli {

/// One line on standard error that is rewritten in place, and wiped at the end. Silent if that is no
/// terminal.
class ProgressLine {
public:
    ProgressLine() = default;
    ~ProgressLine() { show(""); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    static bool visible() { return isatty(STDERR_FILENO) != 0; }

    void show(const std::string& text) {
        if (!visible()) return;
        std::cerr << '\r' + std::string(width_, ' ') + '\r' + text;
        width_ = text.size();
    }

private:
    std::size_t width_ = 0;
};

}  // namespace millstack::cli
