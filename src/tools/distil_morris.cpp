// Makes the built-in tablebases, the drawing puzzles and the networks of Morris from its exact solutions. The
// solutions and the samples are kept in a work folder, and reused by later runs.
#include <fstream>
#include <iostream>

#include "engine/morris/small_tables.hpp"
#include "millstack/solver/morris.hpp"
#include "solver/workers.hpp"
#include "tools/morris_holds.hpp"
#include "tools/morris_trainer.hpp"
#include "tools/tool.hpp"

namespace millstack::tools {
namespace {

using namespace engine;
using namespace solver;
namespace fs = std::filesystem;

constexpr std::array both_rules{morris::Rules::Classic, morris::Rules::Standard};
constexpr std::size_t million = 1'000'000;

std::string file_name(morris::Rules rules, std::string_view ending) {
    return fmt::format("morris-{}-{}", morris::Position(rules).variant(), ending);
}

std::shared_ptr<const store::Reader> solved(morris::Rules rules, const fs::path& work,
                                            std::size_t cache_bytes) {
    const store::Layout layout{rules, morris::pieces_each};
    if (!exists(work / layout.file_name())) solve_morris({.rules = rules, .keep_in = work});
    return std::make_shared<store::Reader>(work / layout.file_name(), layout, cache_bytes);
}

void write_samples(morris::Rules rules, const fs::path& work) {
    const fs::path placing = work / file_name(rules, "placing.samples");
    const fs::path sliding = work / file_name(rules, "sliding.samples");
    if (exists(placing) && exists(sliding)) return;
    const auto bytes_of = [](std::span<const MorrisSample> samples) {
        return std::string_view(reinterpret_cast<const char*>(samples.data()), samples.size_bytes());
    };
    const std::vector<MorrisSample> early =
        placing_samples(*solved(rules, work, SIZE_MAX), rules, 60 * million);
    write_file(placing, bytes_of(early));
    std::vector<MorrisSample> late =
        sliding_samples(*solved(rules, work, SIZE_MAX), rules, 100 * million, early);
    note_sweeps(rules, late);
    write_file(sliding, bytes_of(late));
}

std::string trained_network(morris::Rules rules, const fs::path& samples_file, std::size_t count) {
    std::vector<MorrisSample> samples(file_size(samples_file) / sizeof(MorrisSample));
    std::ifstream(samples_file, std::ios::binary)
        .read(reinterpret_cast<char*>(samples.data()),
              static_cast<std::streamsize>(std::span(samples).size_bytes()));
    constexpr std::size_t batch = MorrisTrainer::batch_size;
    const std::size_t steps = count / batch;
    MorrisTrainer trainer(rules);
    double wrong = 0;
    for (std::size_t step = 0; step < steps; ++step) {
        // The learning rate warms up quickly, and then falls to zero.
        const float share = std::min(static_cast<float>(step + 1) / 100,
                                     static_cast<float>(steps - step) / static_cast<float>(steps));
        const auto some = std::span(samples).subspan(step % (samples.size() / batch) * batch, batch);
        wrong = std::lerp(wrong, trainer.learn(some, 0.008F * share), 0.02);
    }
    std::cout << samples_file.stem().string() << ": " << 100 * wrong << "% of the last samples misjudged"
              << std::endl;
    return trainer.bytes();
}

void distil(Arguments arguments) {
    const fs::path work = arguments[0];
    const std::size_t count = positive_number(arguments[1]) * million;
    const fs::path assets = arguments[2];
    fs::create_directories(assets / "engine");
    fs::create_directories(assets / "puzzles");
    {
        std::vector<SolvedRules> all_rules;
        for (const morris::Rules rules : both_rules) {
            const auto truth = solved(rules, work, 1000 * million);
            const auto result_of = [&](const Sides& sides) {
                return truth->result_of(MorrisNode(sides.view(rules)));
            };
            write_file(assets / "engine" / file_name(rules, "tables.bin"), SmallTables::bytes_of(result_of));
            all_rules.push_back({Position(morris::Position(rules)), truth});
        }
        write_file(assets / "puzzles/morris-holds.txt", holding_puzzles(all_rules, 2000));
    }
    solver::share_out(2, [&](std::size_t rules, int /*worker*/) { write_samples(both_rules[rules], work); },
                      {}, {});
    const auto train = [&](std::size_t network, int /*worker*/) {
        const morris::Rules rules = both_rules[network % 2];
        const std::string name = file_name(rules, network < 2 ? "sliding" : "placing");
        write_file(assets / "engine" / (name + ".bin"),
                   trained_network(rules, work / (name + ".samples"), count));
    };
    solver::share_out(4, train, {}, {});
}

}  // namespace
}  // namespace millstack::tools

int main(int argc, char** argv) {
    return millstack::tools::run(argc, argv, 3, "distil_morris WORK-FOLDER MILLIONS-OF-SAMPLES ASSETS-FOLDER",
                                 millstack::tools::distil);
}
