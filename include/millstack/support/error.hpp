#pragma once

#include <stdexcept>

namespace millstack {

/// A failure that is no bug: bad input, a missing file, a full disk. Its text is meant for the user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace millstack
