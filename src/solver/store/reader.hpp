#pragma once

#include <filesystem>
#include <mutex>
#include <vector>

#include "engine/morris/node.hpp"
#include "engine/morris/sides.hpp"
#include "millstack/solver/store.hpp"
#include "millstack/support/descriptor.hpp"
#include "solver/store/layout.hpp"

struct ZSTD_DCtx_s;

namespace millstack::engine {}
namespace millstack::solver::store {
using namespace engine;

/// Reads a stored solution, one block at a time. Once it has found a damaged block, every probe throws.
class Reader : public Tablebase {
public:
    /// Throws DamagedStore unless the file is whole.
    Reader(const std::filesystem::path& path, Layout layout, std::size_t cache_bytes);

    std::optional<Result> probe(const Position& position) const override;

    /// Like probe(), but the file must cover the position, and it is not thread-safe.
    Result result_of(const MorrisNode& node) const;

private:
    static constexpr std::size_t no_block = ~std::size_t{0};

    bool has(Answer answer, const Sides& sides) const;
    void load(std::size_t block, Word* words) const;
    bool read(void* bytes, std::size_t count, std::uint64_t offset) const;
    [[noreturn]] void distrust() const;

    std::filesystem::path path_;
    Layout layout_;
    Descriptor file_;

    mutable std::mutex mutex_;
    mutable bool damaged_ = false;
    mutable std::vector<std::size_t>
        cached_;  ///< The block that each cache slot holds. The cache is direct-mapped.
    Pages slots_;
    std::unique_ptr<ZSTD_DCtx_s, std::size_t (*)(ZSTD_DCtx_s*)> context_;
};

}  // namespace millstack::solver::store
