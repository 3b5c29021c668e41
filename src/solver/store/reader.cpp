#include "solver/store/reader.hpp"

#include <zstd.h>

#include "millstack/support/unicode.hpp"

namespace millstack::solver {
namespace store {

using engine::Result;

Reader::Reader(const std::filesystem::path& path, Layout layout, std::size_t cache_bytes)
    : path_(path),
      layout_(layout),
      file_(path, O_RDONLY | O_NONBLOCK),
      // An odd number of slots spreads the blocks of neighbouring subtables, which lie a power of two apart.
      cached_(std::min(cache_bytes / sizeof(BitWord) / block_words, layout.blocks()) | 1, no_block),
      slots_(cached_.size() * block_words),
      context_(ZSTD_createDCtx(), ZSTD_freeDCtx) {
    if (!context_) throw std::bad_alloc();
    if (!file_) {
        throw DamagedStore(fmt::format("can't read the solution in {}: {}", printable(path.string()),
                                       std::generic_category().message(errno)));
    }
    Header header{};
    std::error_code unknown;
    if (!read(&header, sizeof header, 0) || header != Header{layout.signature(), file_size(path, unknown)})
        report_damage();
}

std::optional<Result> Reader::probe(const Position& position) const {
    const morris::Position* own = position.get_if<morris::Position>();
    if (own == nullptr || &own->rules() != layout_.rules) return std::nullopt;
    if (const auto outcome = own->outcome())
        return outcome->winner == own->to_move() ? Result::Win : Result::Loss;
    const auto relative = morris::RelativePosition::of(*own);
    if (!relative || relative->most_pieces() > layout_.pieces) return std::nullopt;
    const std::scoped_lock lock(mutex_);
    if (damaged_) report_damage();
    return result_of(*own);
}

Result Reader::result_of(const morris::Position& position) const {
    if (position.outcome()) return Result::Loss;
    const morris::RelativePosition relative = morris::RelativePosition::of(position).value();
    if (Layout::holds(relative.stage))
        return has(TableKind::Wins, relative)     ? Result::Win
               : has(TableKind::Losses, relative) ? Result::Loss
                                                  : Result::Draw;
    Result best = Result::Loss;
    for (const Move& move : position.moves()) {
        best = std::max(best, -result_of(position.after(move)));
        if (best == Result::Win) break;
    }
    return best;
}

bool Reader::has(TableKind kind, const morris::RelativePosition& relative) const {
    const std::uint64_t bit =
        bit_number_of(kind == TableKind::Wins ? morris::arrangement_of(relative.mover, relative.other)
                                              : morris::arrangement_of(relative.other, relative.mover));
    constexpr std::size_t block_bits = block_words * 64;
    const std::size_t block = layout_.first_block(relative.stage, kind) + bit / block_bits;
    const std::size_t slot = block % cached_.size();
    BitWord* words = slots_.words() + slot * block_words;
    if (cached_[slot] != block) {
        load(block, words);
        cached_[slot] = block;
    }
    return has_bit(words, static_cast<Index>(bit % block_bits));
}

void Reader::load(std::size_t block, BitWord* words) const {
    BlockEntry entry{};
    std::array<char, ZSTD_COMPRESSBOUND(block_words * sizeof(BitWord))> frame;
    if (!read(&entry, sizeof entry, BlockEntry::location_of(block)) ||
        entry.check != entry.check_for(layout_.signature(), block) || entry.bytes > frame.size() ||
        !read(frame.data(), entry.bytes, entry.offset) ||
        ZSTD_isError(ZSTD_decompressDCtx(context_.get(), words, block_words * sizeof(BitWord), frame.data(),
                                         entry.bytes)) != 0) {
        report_damage();
    }
}

bool Reader::read(void* bytes, std::size_t count, std::uint64_t offset) const {
    return pread(file_.number(), bytes, count, static_cast<off_t>(offset)) == static_cast<ssize_t>(count);
}

void Reader::report_damage() const {
    damaged_ = true;
    throw DamagedStore(fmt::format("the solution in {} is damaged: delete it, or solve Morris again",
                                   printable(path_.string())));
}

}  // namespace store

std::shared_ptr<const engine::Tablebase> open_morris_store(const std::filesystem::path& folder,
                                                           const morris::Rules& rules,
                                                           std::size_t cache_bytes) {
    for (store::Layout layout{&rules, morris::nine_men}; layout.pieces >= morris::fewest_pieces;
         --layout.pieces) {
        std::error_code unknown;
        if (const auto path = folder / layout.file_name(); exists(path, unknown))
            return std::make_shared<store::Reader>(path, layout, cache_bytes);
    }
    return nullptr;
}

}  // namespace millstack::solver
