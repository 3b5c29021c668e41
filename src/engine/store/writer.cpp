#include "engine/store/writer.hpp"

#include <sys/file.h>
#include <zstd.h>

#include <memory>

#include "engine/solver/workers.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::engine::store {
namespace {

namespace fs = std::filesystem;

Error write_failure(const fs::path& folder, const std::error_code& cause) {
    return Error(concat("can't keep the solution in ", printable(folder.string()), ": ", cause.message()));
}

Descriptor open_draft(const fs::path& draft) {
    std::error_code error;
    fs::create_directories(draft.parent_path(), error);
    if (error) throw write_failure(draft.parent_path(), error);
    return {draft, O_WRONLY | O_CREAT};
}

class Compressor {
public:
    Compressor() : context_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
        if (!context_) throw std::bad_alloc();
        ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
    }

    std::string_view frame_of(std::span<const Word> words) {
        const std::size_t bytes =
            ZSTD_compress2(context_.get(), frame_.data(), frame_.size(), words.data(), words.size_bytes());
        if (ZSTD_isError(bytes) != 0) throw Error(concat("compressing failed: ", ZSTD_getErrorName(bytes)));
        return {frame_.data(), bytes};
    }

private:
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_;
    std::string frame_ = std::string(ZSTD_compressBound(block_words * sizeof(Word)), '\0');
};

}  // namespace

std::uint64_t Writer::bytes_needed(Layout layout) {
    // For 3 to 9 pieces a side, with room to spare: how well a solution compresses is known only afterwards.
    constexpr std::array<std::uint64_t, 7> megabytes{2, 20, 100, 300, 700, 1200, 1500};
    return megabytes.at(layout.pieces - morris::fewest_pieces) * 1'000'000;
}

Writer::Writer(const fs::path& folder, Layout layout)
    : layout_(layout),
      path_(folder / layout.file_name()),
      draft_(folder / (layout.file_name() + ".partial")),
      file_(open_draft(draft_)),
      end_(Entry::place(layout.blocks())) {
    check(static_cast<bool>(file_));
    // If the draft has gone, another solve has just finished with it, and this is now its solution.
    if ((flock(file_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) || !fs::exists(draft_))
        throw Error("another Millstack is keeping the same solution just now");
    check(ftruncate(file_.number(), 0) == 0);  // What a killed solve left behind.
    std::error_code unknown;
    if (const std::uint64_t room = fs::space(folder, unknown).available; room < bytes_needed(layout)) {
        fs::remove(draft_, unknown);
        throw Error(concat("keeping the solution needs ", size_text(bytes_needed(layout)), " in ",
                           printable(folder.string()), ", but only ", size_text(room), " is free"));
    }
}

Writer::~Writer() {
    if (!finished_) unlink(draft_.c_str());
}

bool Writer::add(const solver::Retrograde& solver, const solver::Retrograde::Tell& tell,
                 const std::stop_token& stop) {
    const Stage stage = solver.stage();
    if (!Layout::holds(stage)) return true;
    const std::size_t blocks = layout_.plane_blocks(stage);
    const std::size_t first = layout_.first_block(stage, Answer::Wins);
    std::vector<Compressor> compressors(solver::worker_count());
    std::vector<Entry> entries(2 * blocks);
    const auto compress = [&](std::size_t item, int worker) {
        const solver::Plane& plane = item < blocks ? solver.wins() : solver.losses();
        const auto rest =
            std::span(plane.table(0, 0), layout_.plane_words(stage)).subspan(item % blocks * block_words);
        const std::string_view frame =
            compressors[worker].frame_of(rest.first(std::min(rest.size(), block_words)));
        Entry& entry = entries[item];
        entry = {end_.fetch_add(frame.size()), static_cast<std::uint32_t>(frame.size())};
        entry.check = entry.check_for(layout_.signature(), first + item);
        write(frame.data(), frame.size(), entry.offset);
    };
    if (!solver::share_out(entries.size(), compress, tell, stop)) return false;
    write(entries.data(), std::span(entries).size_bytes(), Entry::place(first));
    return true;
}

fs::path Writer::finish() {
    const Header header{layout_.signature(), end_};
    check(fsync(file_.number()) == 0);
    write(&header, sizeof header, 0);
    check(fsync(file_.number()) == 0 && rename(draft_.c_str(), path_.c_str()) == 0);
    finished_ = true;
    return path_;
}

void Writer::write(const void* bytes, std::size_t count, std::uint64_t offset) const {
    for (std::size_t done = 0; done < count;) {
        const ssize_t written = pwrite(file_.number(), static_cast<const char*>(bytes) + done, count - done,
                                       static_cast<off_t>(offset + done));
        check(written > 0);
        done += written;
    }
}

void Writer::check(bool succeeded) const {
    if (!succeeded) throw write_failure(path_.parent_path(), {errno, std::generic_category()});
}

}  // namespace millstack::engine::store
