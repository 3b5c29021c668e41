#include "kaos_wins.hpp"

#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tools/tool.hpp"

namespace millstack::benchmark {

using namespace engine;

void save_wins(const std::filesystem::path& file, const std::vector<KaosWin>& wins) {
    std::string text;
    for (const KaosWin& win : wins) {
        text += win.position.text() + ':';
        for (const Value value : win.moves) {
            text += fmt::format(" {}", is_win(value)    ? plies_of(value)
                                       : is_loss(value) ? -plies_of(value)
                                                        : 0);
        }
        text += '\n';
    }
    tools::write_file(file, text);
}

std::vector<KaosWin> load_wins(const std::filesystem::path& file) {
    std::ifstream lines(file);
    std::vector<KaosWin> wins;
    for (std::string position, values; std::getline(lines, position, ':') && std::getline(lines, values);) {
        KaosWin win{kaos::Position::parse(position, std::to_string(kaos::most_pieces))};
        std::istringstream numbers(values);
        for (int plies = 0; numbers >> plies;) {
            win.moves.push_back(plies > 0 ? win_in(plies) : plies < 0 ? loss_in(-plies) : draw_value);
        }
        if (std::ssize(win.moves) != kaos::square_count)
            throw Error(fmt::format("line {} needs nine values", wins.size() + 1));
        wins.push_back(win);
    }
    if (wins.empty()) throw Error(fmt::format("there are no positions in {}", in_quotes(file.string())));
    return wins;
}

void measure_accuracy(const std::vector<KaosWin>& wins, const Contestant& player) {
    double kept = 0;
    double fastest = 0;
    double plies = 0;
    Random random(1);
    for (const KaosWin& win : wins) {
        const Value best = std::ranges::max(win.moves);
        const Value value = win.moves[index_of(player(History(Position(win.position), true), random).to)];
        kept += is_win(value);
        fastest += value == best;
        plies += plies_of(best);
    }
    const auto count = static_cast<double>(wins.size());
    std::cout << "of " << count << " wins of " << plies / count << " plies on average, kept "
              << 100 * kept / count << "%, fastest " << 100 * fastest / count << "%\n";
}

}  // namespace millstack::benchmark
