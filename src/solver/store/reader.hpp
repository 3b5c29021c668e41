#pragma once

#include <filesystem>
#include <mutex>
#include <vector>

#include "millstack/rules/morris/indexing.hpp"
#include "millstack/solver/store.hpp"
#include "millstack/support/descriptor.hpp"
#include "solver/store/format.hpp"

struct ZSTD_DCtx_s;

namespace millstack::solver::store {

/// Reads a stored solution, one block at a time. Once it has found a damaged block, every probe throws.
class Reader : public engine::Tablebase {
public:
    /// Throws DamagedStore if the file is incomplete.
    Reader(const std::filesystem::path& path, Layout layout, std::size_t cache_bytes);

    Layout layout() const { return layout_; }

    std::optional<engine::Result> probe(const Position& position) const override;

    /// Like probe(), but the file must cover the position, and it is not thread-safe.
    engine::Result result_of(const morris::Position& position) const;

private:
    static constexpr std::size_t no_block = ~std::size_t{0};

    bool has(TableKind kind, const morris::RelativePosition& relative) const;
    void load(std::size_t block, BitWord* words) const;
    bool read(void* bytes, std::size_t count, std::uint64_t offset) const;
    [[noreturn]] void report_damage() const;

    std::filesystem::path path_;
    Layout layout_;
    Descriptor file_;

    mutable std::mutex mutex_;
    mutable bool damaged_ = false;
    mutable std::vector<std::size_t> cached_;  ///< The block in each slot of the direct-mapped cache.
    engine::HugePages slots_;
    std::unique_ptr<ZSTD_DCtx_s, std::size_t (*)(ZSTD_DCtx_s*)> context_;
};

}  // namespace millstack::solver::store
