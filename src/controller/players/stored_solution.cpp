#include "millstack/controller/players/stored_solution.hpp"

#include "millstack/records/folders.hpp"
#include "millstack/solver/store.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {
namespace {

const morris::Rules& rules_of(const Position& position) {
    return morris::rules_named(position.variant());
}

}  // namespace

StoredSolution::StoredSolution(const Position& position) {
    const auto folder = records::cache_folder();
    if (!folder || !position.variant_facts().has_perfect_player) return;
    try {
        store_ = solver::open_morris_store(*folder, rules_of(position));
    } catch (const solver::DamagedStore& damage) {
        status_ = fail(damage);
    }
}

std::optional<engine::Result> StoredSolution::probe(const Position& position) const {
    if (!store_ || !status()) return std::nullopt;
    try {
        return store_->probe(position);
    } catch (const solver::DamagedStore& damage) {
        const std::scoped_lock lock(mutex_);
        status_ = fail(damage);
        return std::nullopt;
    }
}

Expected<> StoredSolution::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

void StoredSolution::require(const Position& position) const {
    if (probe(position)) return;
    require_success(morris::check_solvable(rules_of(position), "the perfect player"));
    const bool holds_start = probe(Position::start(position.game(), position.variant())).has_value();
    require_success(status());
    if (holds_start) throw Error("the solution holds only positions in which the sides have placed in turn");
    throw Error(
        fmt::format("the perfect player needs the solution: run millstack solve morris --rules {} --keep",
                    position.variant()));
}

std::filesystem::path solution_folder() {
    if (const auto folder = records::cache_folder()) return *folder;
    throw Error("there is nowhere to keep the solution: neither XDG_CACHE_HOME nor HOME is set");
}

solver::MorrisJob storing_job(const Position& position) {
    return {.rules = &rules_of(position), .keep_in = solution_folder()};
}

bool is_solved(const Position& position) {
    return StoredSolution(position).probe(position).has_value();
}

}  // namespace millstack::controller
