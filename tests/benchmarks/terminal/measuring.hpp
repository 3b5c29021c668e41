// Measuring the real program from outside.
#pragma once

#include <iomanip>
#include <iostream>

#include "program/console.hpp"

namespace millstack::test {

using Clock = std::chrono::steady_clock;
using Samples = std::vector<double>;

inline double ms_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

inline void report(std::string_view what, Samples samples) {
    std::ranges::sort(samples);
    std::cout << std::left << std::setw(38) << what << std::right << std::fixed << std::setprecision(2)
              << " median " << std::setw(8) << samples[samples.size() / 2] << "  99% " << std::setw(8)
              << samples[samples.size() * 99 / 100] << "  worst " << std::setw(8) << samples.back() << "  of "
              << samples.size() << std::endl;
}

/// A number from /proc/PID/status.
inline double status_field(const Console& console, std::string_view name) {
    std::ifstream status(fmt::format("/proc/{}/status", console.pid()));
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(name)) return std::stod(line.substr(name.size() + 1));
    }
    throw std::runtime_error(fmt::format("no {} in the process's status", name));
}

inline bool is_asleep(const Console& console) {
    std::string stat;
    std::getline(std::ifstream(fmt::format("/proc/{}/stat", console.pid())), stat);
    return contains(stat, ") S ");
}

/// Reads until the program has nothing more to say, however busy the machine is.
inline void settle(Console& console) {
    for (int quiet = 0; quiet < 2;) {
        if (!console.running()) throw std::runtime_error("the program has ended");
        quiet = console.read(std::chrono::milliseconds(2)) == 0 && is_asleep(console) ? quiet + 1 : 0;
    }
}

}  // namespace millstack::test
