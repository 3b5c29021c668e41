#include "millstack/solver/morris.hpp"
#include "millstack/support/error.hpp"
#include "solver/morris/retrograde.hpp"
#include "solver/resources.hpp"
#include "solver/store/writer.hpp"

namespace millstack::solver {
namespace {

/// Turns the progress of each part of a job into that of the whole. A part is weighted by the words that it
/// processes.
class JobProgress {
public:
    JobProgress(const MorrisJob& job, const std::function<void(const MorrisProgress&)>& report)
        : job_(job), report_(report) {
        for (int attackers = morris::fewest_pieces; attackers <= job.pieces; ++attackers)
            total_ += sliding(attackers);
        for (morris::Stage stage; stage.in_hand <= 2 * job.pieces; ++stage.in_hand)
            total_ += placing(stage) + keeping(stage);
    }

    static double sliding(int attackers) {
        return 9.0 * static_cast<double>(words_before(attackers + 1) - words_before(attackers));
    }
    double placing(morris::Stage stage) const { return stage.in_hand == 0 ? 0 : table_size(stage); }
    double keeping(morris::Stage stage) const {
        return job_.keep_in && store::Layout::holds(stage) ? table_size(stage) : 0;
    }

    /// Starts the next part, and returns the callback for its progress.
    ProgressCallback begin_part(const std::string& name, double weight) {
        const double before = std::exchange(begun_, begun_ + weight);
        return [this, name, weight, before](double done) {
            if (report_) report_({name, (before + done * weight) / total_});
        };
    }

private:
    double table_size(morris::Stage stage) const {
        return static_cast<double>(words_before(job_.pieces - stage.other_hand() + 1));
    }

    const MorrisJob& job_;
    const std::function<void(const MorrisProgress&)>& report_;
    double total_ = 0;
    double begun_ = 0;
};

}  // namespace

SolveCost cost_of(const MorrisJob& job) {
    require_success(morris::check_solvable(*job.rules, "the solver"));
    if (job.pieces < morris::fewest_pieces || job.pieces > morris::nine_men) {
        throw Error(fmt::format("pieces must be from {} to {}, not {}", morris::fewest_pieces,
                                morris::nine_men, job.pieces));
    }
    return {MorrisRetrograde::bytes_needed(job.pieces),
            job.keep_in ? store::Writer::bytes_needed({job.rules, job.pieces}) : 0};
}

std::optional<MorrisSolution> solve_morris(const MorrisJob& job,
                                           const std::function<void(const MorrisProgress&)>& report,
                                           const std::stop_token& stop) try {
    const auto started = std::chrono::steady_clock::now();
    require_memory(cost_of(job).memory);
    std::optional<store::Writer> writer;
    if (job.keep_in) writer.emplace(*job.keep_in, store::Layout{job.rules, job.pieces});
    MorrisRetrograde solver(*job.rules, job.pieces, stop);
    JobProgress overall(job, report);
    MorrisSolution solution;
    solution.whole = job.pieces == morris::nine_men;

    for (int attackers = morris::fewest_pieces; attackers <= job.pieces; ++attackers) {
        const auto progress =
            overall.begin_part(fmt::format("Wins with {} pieces, once all are placed", attackers),
                               JobProgress::sliding(attackers));
        if (!solver.solve_sliding(attackers, progress)) return std::nullopt;
    }
    solution.endings = count_endings(solver, stop);

    const auto keep = [&] {
        return !writer ||
               writer->add(solver, overall.begin_part("Writing", overall.keeping(solver.stage())), stop);
    };
    if (stop.stop_requested() || !keep()) return std::nullopt;
    for (morris::Stage stage{1}; stage.in_hand <= 2 * job.pieces; ++stage.in_hand) {
        const auto progress = overall.begin_part(
            fmt::format("Positions with {} still to place", stage.in_hand), overall.placing(stage));
        if (!solver.step_back(progress) || !keep()) return std::nullopt;
    }
    if (solution.whole && solver.wins().has(0, 0)) solution.winner = Side::X;
    if (solution.whole && solver.losses().has(0, 0)) solution.winner = Side::O;

    if (writer) {
        solution.file = writer->finish();
        solution.file_bytes = file_size(*solution.file);
    }
    solution.elapsed =
        std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - started);
    return solution;
} catch (const std::bad_alloc&) {
    throw Error("the system ran out of memory while solving");
}

}  // namespace millstack::solver
