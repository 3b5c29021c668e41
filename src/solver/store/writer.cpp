#include "solver/store/writer.hpp"

#include <zstd.h>

#include <memory>

#include "millstack/support/error.hpp"
#include "millstack/support/unicode.hpp"
#include "solver/resources.hpp"

namespace millstack::solver::store {
namespace {

namespace fs = std::filesystem;

Error write_failure(const fs::path& folder, const std::error_code& cause) {
    return Error(
        fmt::format("can't keep the solution in {}: {}", printable(folder.string()), cause.message()));
}

Draft draft_of(const fs::path& file) try {
    fs::create_directories(file.parent_path());
    return Draft(file);
} catch (const std::system_error& error) {
    throw write_failure(file.parent_path(), error.code());
}

class Compressor {
public:
    Compressor() : context_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
        if (!context_) throw std::bad_alloc();
        ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
    }

    std::string_view frame_of(std::span<const BitWord> words) {
        const std::size_t bytes =
            ZSTD_compress2(context_.get(), frame_.data(), frame_.size(), words.data(), words.size_bytes());
        if (ZSTD_isError(bytes) != 0)
            throw Error(fmt::format("compressing failed: {}", ZSTD_getErrorName(bytes)));
        return {frame_.data(), bytes};
    }

private:
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_;
    std::string frame_ = std::string(ZSTD_compressBound(block_words * sizeof(BitWord)), '\0');
};

}  // namespace

std::uint64_t Writer::bytes_needed(Layout layout) {
    // For 3 to 9 pieces a side. The figures are generous, because the compressed size is known only
    // afterwards.
    constexpr std::array<std::uint64_t, 7> megabytes{2, 20, 100, 300, 700, 1200, 1500};
    return megabytes.at(layout.pieces - morris::fewest_pieces) * 1'000'000;
}

Writer::Writer(const fs::path& folder, Layout layout)
    : layout_(layout),
      path_(folder / layout.file_name()),
      draft_(draft_of(path_)),
      end_(BlockEntry::location_of(layout.blocks())) {
    std::error_code unknown;
    if (const std::uint64_t room = fs::space(folder, unknown).available; room < bytes_needed(layout)) {
        throw Error(fmt::format("keeping the solution needs {} in {}, but only {} is free",
                                size_text(bytes_needed(layout)), printable(folder.string()),
                                size_text(room)));
    }
}

bool Writer::add(const MorrisRetrograde& solver, const ProgressCallback& progress,
                 const std::stop_token& stop) {
    const morris::Stage stage = solver.stage();
    if (!Layout::holds(stage)) return true;
    const std::size_t blocks = layout_.table_blocks(stage);
    const std::size_t first = layout_.first_block(stage, TableKind::Wins);
    std::vector<Compressor> compressors(worker_count());
    std::vector<BlockEntry> entries(2 * blocks);
    const auto compress = [&](std::size_t item, int worker) {
        const BitTable& table = item < blocks ? solver.wins() : solver.losses();
        const auto rest =
            std::span(table.subtable(0, 0), layout_.table_words(stage)).subspan(item % blocks * block_words);
        const std::string_view frame =
            compressors[worker].frame_of(rest.first(std::min(rest.size(), block_words)));
        BlockEntry& entry = entries[item];
        entry = {end_.fetch_add(frame.size()), static_cast<std::uint32_t>(frame.size())};
        entry.check = entry.check_for(layout_.signature(), first + item);
        write(frame.data(), frame.size(), entry.offset);
    };
    if (!parallel_for(entries.size(), compress, progress, stop)) return false;
    write(entries.data(), std::span(entries).size_bytes(), BlockEntry::location_of(first));
    return true;
}

fs::path Writer::finish() try {
    const Header header{layout_.signature(), end_};
    write(&header, sizeof header, 0);
    draft_.commit_durably();
    return path_;
} catch (const std::system_error& error) {
    throw write_failure(path_.parent_path(), error.code());
}

void Writer::write(const void* bytes, std::size_t count, std::uint64_t offset) const {
    for (std::size_t done = 0; done < count;) {
        const ssize_t written = pwrite(draft_.descriptor(), static_cast<const char*>(bytes) + done,
                                       count - done, static_cast<off_t>(offset + done));
        if (written <= 0) throw write_failure(path_.parent_path(), {errno, std::generic_category()});
        done += written;
    }
}

}  // namespace millstack::solver::store
