// Scoped guards that make file operations fail.
#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>

namespace millstack::test {

/// Files can't grow past a few bytes, which stands in for a full disk.
class FullDisk {
public:
    FullDisk() {
        ::getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit tiny{8, before_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &tiny);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { ::setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

/// Drops root's privileges, since root ignores permissions and tests in a container often run as root.
class OrdinaryUser {
public:
    OrdinaryUser() {
        constexpr uid_t nobody = 65534;
        if (before_ == 0 && ::seteuid(nobody) != 0) throw std::runtime_error("can't stop being root");
    }
    OrdinaryUser(const OrdinaryUser&) = delete;
    OrdinaryUser& operator=(const OrdinaryUser&) = delete;
    ~OrdinaryUser() {
        if (::seteuid(before_) != 0) std::abort();
    }

private:
    uid_t before_ = ::geteuid();
};

}  // namespace millstack::test
