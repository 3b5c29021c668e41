#include "solver/store/reader.hpp"

#include <zstd.h>

#include "millstack/support/unicode.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;
namespace store {

Reader::Reader(const std::filesystem::path& path, Layout layout, std::size_t cache_bytes)
    : path_(path),
      layout_(layout),
      file_(path, O_RDONLY | O_NONBLOCK),
      // An odd number of slots spreads the blocks of neighbouring tables, which lie a power of two apart.
      cached_(std::min(cache_bytes / sizeof(Word) / block_words, layout.blocks()) | 1, no_block),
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
        distrust();
}

std::optional<Result> Reader::probe(const Position& position) const {
    const morris::Position* own = as_morris(position);
    if (own == nullptr || own->rules() != layout_.rules) return std::nullopt;
    if (const auto outcome = own->outcome())
        return outcome->winner == own->to_move() ? Result::Win : Result::Loss;
    const MorrisNode node = node_of(*own);
    const auto sides = Sides::of(node.view());
    if (!sides || sides->most_pieces() > layout_.pieces) return std::nullopt;
    const std::scoped_lock lock(mutex_);
    if (damaged_) distrust();
    return result_of(node);
}

Result Reader::result_of(const MorrisNode& node) const {
    if (node.lost()) return Result::Loss;
    const Sides sides = Sides::of(node.view()).value();
    if (Layout::holds(sides.stage))
        return has(Answer::Wins, sides)     ? Result::Win
               : has(Answer::Losses, sides) ? Result::Loss
                                            : Result::Draw;
    Result best = Result::Loss;
    for (const Candidate& move : node.moves()) {
        best = std::max(best, -result_of(node.after(move.code)));
        if (best == Result::Win) break;
    }
    return best;
}

bool Reader::has(Answer answer, const Sides& sides) const {
    const std::uint64_t bit =
        solver::place_of(answer == Answer::Wins ? arrangement_of(sides.mover, sides.other)
                                                : arrangement_of(sides.other, sides.mover));
    constexpr std::size_t block_bits = block_words * 64;
    const std::size_t block = layout_.first_block(sides.stage, answer) + bit / block_bits;
    const std::size_t slot = block % cached_.size();
    Word* words = slots_.words() + slot * block_words;
    if (cached_[slot] != block) {
        load(block, words);
        cached_[slot] = block;
    }
    return solver::has_bit(words, static_cast<solver::Index>(bit % block_bits));
}

void Reader::load(std::size_t block, Word* words) const {
    Entry entry{};
    std::array<char, ZSTD_COMPRESSBOUND(block_words * sizeof(Word))> frame;
    if (!read(&entry, sizeof entry, Entry::place(block)) ||
        entry.check != entry.check_for(layout_.signature(), block) || entry.bytes > frame.size() ||
        !read(frame.data(), entry.bytes, entry.offset) ||
        ZSTD_isError(ZSTD_decompressDCtx(context_.get(), words, block_words * sizeof(Word), frame.data(),
                                         entry.bytes)) != 0) {
        distrust();
    }
}

bool Reader::read(void* bytes, std::size_t count, std::uint64_t offset) const {
    return pread(file_.number(), bytes, count, static_cast<off_t>(offset)) == static_cast<ssize_t>(count);
}

void Reader::distrust() const {
    damaged_ = true;
    throw DamagedStore(fmt::format("the solution in {} is damaged: delete it, or solve Morris again",
                                   printable(path_.string())));
}

}  // namespace store

std::shared_ptr<const Tablebase> open_morris_store(const std::filesystem::path& folder, morris::Rules rules,
                                                   std::size_t cache_bytes) {
    for (store::Layout layout{rules, morris::pieces_each}; layout.pieces >= morris::fewest_pieces;
         --layout.pieces) {
        std::error_code unknown;
        if (const auto path = folder / layout.file_name(); exists(path, unknown))
            return std::make_shared<store::Reader>(path, layout, cache_bytes);
    }
    return nullptr;
}

}  // namespace millstack::solver
