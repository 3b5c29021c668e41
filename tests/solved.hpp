// Small solutions of Morris, for the tests that need one.
#pragma once

#include <cstdlib>

#include "build_kind.hpp"
#include "games.hpp"
#include "millstack/solver/morris.hpp"
#include "records/scratch.hpp"

namespace millstack::test {

inline constexpr std::string_view three_a_side_file = "morris-classic-3.solution1";

/// A folder with the classic solution for three pieces a side, which is made once.
inline const std::filesystem::path& three_a_side() {
    static const Scratch scratch;
    static const auto solution = solver::solve_morris({.pieces = 3, .keep_in = scratch.folder()});
    return scratch.folder();
}

/// Both have pieces in hand, which keeps them out of the tables that come with the program.
inline constexpr std::string_view slow_win = "X../.../.../...O.X/.../.../.O. X 1 1";
inline constexpr std::string_view narrow_draw = ".../.O./.../..X.../.../O.X/... X 1 1";

/// Puts a copy of that solution in the user's cache folder, for as long as this object lives.
class KeptSolution {
public:
    KeptSolution() {
        std::filesystem::create_directory(file().parent_path());
        std::filesystem::copy_file(three_a_side() / three_a_side_file, file());
        setenv("XDG_CACHE_HOME", cache_.folder().c_str(), 1);
    }
    ~KeptSolution() { setenv("XDG_CACHE_HOME", "/nonexistent", 1); }
    KeptSolution(const KeptSolution&) = delete;
    KeptSolution& operator=(const KeptSolution&) = delete;

    std::filesystem::path file() const { return cache_ / "millstack" / three_a_side_file; }

    /// Overwrites all that follows the first bytes.
    void damage_after(std::uintmax_t bytes) const {
        const std::uintmax_t size = file_size(file());
        resize_file(file(), bytes);
        resize_file(file(), size);
    }

private:
    Scratch cache_;
};

}  // namespace millstack::test
