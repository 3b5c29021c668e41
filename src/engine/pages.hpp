#pragma once

#include <cstddef>
#include <cstdint>

namespace millstack::engine {

/// A large block of zeroed words, straight from the system: nothing is paid for a page until it is used, and
/// everything is given back at the end.
class Pages {
public:
    /// Throws Error if the system refuses.
    explicit Pages(std::size_t words);
    ~Pages();
    Pages(const Pages&) = delete;
    Pages& operator=(const Pages&) = delete;

    std::uint64_t* words() const { return words_; }

private:
    std::size_t bytes_;
    std::uint64_t* words_;
};

}  // namespace millstack::engine
