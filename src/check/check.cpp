#include "millstack/check/check.hpp"

#include <mutex>

#include "check/inspection.hpp"
#include "millstack/support/thread_group.hpp"

namespace millstack::check {

std::vector<Report> check_programs(const Game& game, std::span<const Command> programs,
                                   const Options& options, const Progress& progress) {
    const Handout& handout =
        *Position::start(game).visit([](const auto& start) { return &handout_for(start); });
    std::vector<Report> reports(programs.size());
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    int done = 0;
    const auto work = [&] {
        for (std::size_t index = 0; (index = next++) < programs.size();) {
            reports[index] = Inspection(handout, programs[index], options).run();
            const std::scoped_lock lock(mutex);
            progress(++done);
        }
    };
    ThreadGroup workers([&] { next = programs.size(); });
    for (int job = 1; job < options.jobs && job < std::ssize(programs); ++job) workers.start(work);
    work();
    workers.finish();
    return reports;
}

}  // namespace millstack::check
