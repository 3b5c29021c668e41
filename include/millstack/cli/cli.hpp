#pragma once

namespace millstack::cli {

/// Does what the command line asks. Returns 0, 1 for a bad file or a failure, or 2 for a bad command line.
int run(int argc, const char* const* argv);

}  // namespace millstack::cli
