#pragma once

#include <chrono>

/// The standard input as the system has it, beneath curses. All of this is safe in a signal handler.
namespace millstack::tui {

/// Whether the terminal is another job's, as after Ctrl-Z.
bool in_background();

/// Whether a read would return within this time.
bool has_input(std::chrono::milliseconds within = {});

/// Throws away what has been typed or pasted, and the rest of a paste that is still arriving.
/// With `more_expected`, it waits for the next burst even if nothing is there now.
void discard_input(bool more_expected);

}  // namespace millstack::tui
