#pragma once

#include <cstdint>
#include <string>

namespace millstack::test {

struct Ordeal {
    std::string hosts_record;
    std::string guests_record;
    std::string errors;  ///< What the host and then the guest wrote to standard error.
    int cuts = 0;
    int kills = 0;

    bool ended_alike() const;
};

/// One whole game between two real programs in plain mode, through a relay. Their players type at random,
/// with requests and offers, and each program is now and then killed and started again.
Ordeal play_through_mishaps(std::uint64_t seed);

}  // namespace millstack::test
