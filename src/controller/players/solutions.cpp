#include "millstack/controller/players/solutions.hpp"

#include <map>
#include <mutex>

#include "millstack/records/folders.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {
namespace {

using Shelf = std::pair<std::filesystem::path, morris::Rules>;

/// The stores that have been found damaged, and why.
class Damage {
public:
    static Damage& known() {
        static Damage damage;
        return damage;
    }

    void note(const Shelf& shelf, const std::string& cause) {
        if (of(shelf)) return;
        const std::scoped_lock lock(mutex_);
        findings_[shelf] = {cause, last_change(shelf)};
        warning_ = cause;
    }

    /// A finding lapses when a file in the folder is deleted or replaced.
    std::optional<std::string> of(const Shelf& shelf) {
        const std::scoped_lock lock(mutex_);
        const auto found = findings_.find(shelf);
        if (found == findings_.end() || found->second.folder_changed != last_change(shelf))
            return std::nullopt;
        return found->second.cause;
    }

    std::optional<std::string> take_warning() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(warning_, std::nullopt);
    }

private:
    struct Finding {
        std::string cause;
        std::filesystem::file_time_type folder_changed;
    };

    static std::filesystem::file_time_type last_change(const Shelf& shelf) {
        std::error_code gone;
        return last_write_time(shelf.first, gone);
    }

    std::mutex mutex_;
    std::map<Shelf, Finding> findings_;
    std::optional<std::string> warning_;
};

/// Turns damage into a warning, so that whoever asks goes on with a search.
class Guarded final : public engine::Tablebase {
public:
    Guarded(Shelf shelf, std::shared_ptr<const Tablebase> store)
        : shelf_(std::move(shelf)), store_(std::move(store)) {}

    std::optional<engine::Result> probe(const Position& position) const override try {
        return store_->probe(position);
    } catch (const engine::DamagedStore& damage) {
        Damage::known().note(shelf_, damage.what());
        return std::nullopt;
    }

private:
    Shelf shelf_;
    std::shared_ptr<const Tablebase> store_;
};

std::optional<Shelf> shelf_for(const Position& position) {
    const auto folder = records::cache_folder();
    if (!folder || !position.game().has_perfect_player) return std::nullopt;
    return Shelf(*folder, morris::Position::start(position.variant()).rules());
}

}  // namespace

std::filesystem::path solution_folder() {
    if (const auto folder = records::cache_folder()) return *folder;
    throw Error("there is nowhere to keep the solution: neither XDG_CACHE_HOME nor HOME is set");
}

engine::MorrisJob job_to_keep(const Position& position) {
    return {.rules = morris::Position::start(position.variant()).rules(), .keep_in = solution_folder()};
}

std::shared_ptr<const engine::Tablebase> kept_solution(const Position& position) {
    const auto shelf = shelf_for(position);
    if (!shelf || Damage::known().of(*shelf)) return nullptr;
    try {
        const auto store = engine::open_morris_store(shelf->first, shelf->second);
        return store ? std::make_shared<Guarded>(*shelf, store) : nullptr;
    } catch (const engine::DamagedStore& damage) {
        Damage::known().note(*shelf, damage.what());
        return nullptr;
    }
}

bool is_solved(const Position& position) {
    const auto solution = kept_solution(position);
    return solution && solution->probe(position);
}

std::optional<std::string> take_solution_warning() {
    return Damage::known().take_warning();
}

void require_solution(const Position& position) {
    if (is_solved(position)) return;
    const auto shelf = shelf_for(position);
    if (const auto cause = shelf ? Damage::known().of(*shelf) : std::nullopt) {
        take_solution_warning();
        throw Error(*cause);
    }
    if (is_solved(Position::start(position.game(), position.variant())))
        throw Error("the solution holds only positions in which the sides have placed in turn");
    throw Error(
        fmt::format("the perfect player needs the solution: run millstack solve morris --rules {} --keep",
                    position.variant()));
}

}  // namespace millstack::controller
