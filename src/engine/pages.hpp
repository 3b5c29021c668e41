#pragma once

#include <cstddef>
#include <cstdint>

namespace millstack::engine {

/// A large array of zeroed words, mapped straight from the system. A page costs nothing until it is used, and
/// all are returned on destruction.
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
