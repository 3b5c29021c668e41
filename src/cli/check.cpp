#include <iostream>
#include <thread>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/setup.hpp"
#include "millstack/records/files.hpp"

namespace millstack::cli {
namespace {

check::Options check_options(const Request& request) {
    check::Options options{.strict = request.strict};
    options.games = request.games.value_or(options.games);
    options.seed = request.setup.seed.value_or(options.seed);
    options.time = request.limits.time.value_or(options.time);
    options.jobs = request.jobs.value_or(static_cast<int>(std::thread::hardware_concurrency()));
    return options;
}

void require_handout_rules(const Setup& setup) {
    for (const auto& [game, rules] : setup.variants) {
        if (game != setup.game)
            throw UsageError(fmt::format("--rules is an option of {}, not of {}", game->id, setup.game->id));
        if (rules != game->variant.usual)
            throw UsageError(
                fmt::format("check is only for {} rules, which are the handout's, not for {} rules",
                            game->variant.usual, rules));
    }
}

void prepare_gradescope_file(const Request& request, const std::filesystem::path& file) {
    if (request.programs.size() > 1)
        throw UsageError("--gradescope writes the results of one submission, so it takes one program");
    if (records::holds_something(file) && !request.overwrite && !is_gradescope_json(records::read_file(file)))
        require_permission(request, file, {"exists", "Replace it?"});
}

std::string progress_bar(std::size_t done, std::size_t all) {
    constexpr std::size_t width = 30;
    return fmt::format("[{:-<{}}] {} of {} checked", std::string(width * done / all, '#'), width, done, all);
}

std::vector<check::Report> check_with_progress(const Request& request, const check::Options& options) {
    std::vector<Command> commands(request.programs.size());
    std::ranges::transform(request.programs, commands.begin(), Command::parse);
    ProgressLine progress;
    const auto show = [&](int done) { progress.show(progress_bar(done, commands.size())); };
    show(0);
    return check::check_programs(*request.setup.game, commands, options, show);
}

}  // namespace

void check_programs(const Request& request) {
    require_handout_rules(request.setup);
    if (request.output) prepare_gradescope_file(request, *request.output);
    const check::Options options = check_options(request);
    const CheckResult result{*request.setup.game, options, request.programs,
                             check_with_progress(request, options)};
    std::cout << (request.json  ? check_json(result)
                  : request.csv ? check_csv(result)
                                : check_text(result))
              << std::flush;
    if (request.output) records::write_file(*request.output, gradescope_json(result.reports.front()));
    if (result.passed() < std::ssize(result.reports)) throw ProgramsFailed();
}

}  // namespace millstack::cli
