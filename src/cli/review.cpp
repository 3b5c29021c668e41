#include "millstack/engine/review.hpp"

#include <cmath>
#include <iostream>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/setup.hpp"
#include "millstack/controller/players/stored_solution.hpp"
#include "millstack/controller/study/verdicts.hpp"
#include "millstack/controller/text/commentary.hpp"
#include "millstack/plain/plain.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"

namespace millstack::cli {
namespace {

using Judgements = std::vector<engine::Judgement>;

/// One row of the graph, on its side: O's lead grows to the left and X's to the right.
std::string bar(double x_chance) {
    constexpr int reach = 8;
    const int lead = static_cast<int>(std::lround((x_chance - 0.5) * 2 * reach));
    const int left = std::max(-lead, 0);
    const int right = std::max(lead, 0);
    return fmt::format("{:>{}}|{:<{}}", std::string(left, 'O'), reach, std::string(right, 'X'), reach);
}

void print_row(const Game& game, int number, const engine::Judgement& judged) {
    const std::string move = move_text(game, judged.played).append(engine::mark_of(judged.verdict));
    std::cout << fmt::format("{:4} {} {:10} {} {}: {}\n", number, letter(judged.mover), move,
                             bar(judged.x_chance), engine::name_of(judged.verdict),
                             controller::judged_phrase(game, judged));
    if (!judged.is_error()) return;
    std::cout << fmt::format("{:18}{} better: {}, which {}\n", "", bar(0.5), move_text(game, judged.best),
                             controller::better_phrase(game, judged));
}

/// The same for a screen reader, without the graph.
void print_sentences(const Game& game, int number, const engine::Judgement& judged) {
    std::cout << fmt::format("{}. {} plays {}. {}: it {}.\n", number, letter(judged.mover),
                             plain::spoken_move(game, judged.played),
                             capitalised(engine::name_of(judged.verdict)),
                             controller::judged_phrase(game, judged));
    if (!judged.is_error()) return;
    std::cout << fmt::format("Better is {}, which {}.\n", plain::spoken_move(game, judged.best),
                             controller::better_phrase(game, judged));
}

void print_text(const records::Record& record, const Judgements& judgements, bool describe) {
    std::cout << controller::game_title(record.history.start()) << ": "
              << controller::seating_text(record.players) << "\n\n";
    const auto print_move = describe ? print_sentences : print_row;
    int number = 0;
    for (const engine::Judgement& judged : judgements) print_move(record.history.game(), ++number, judged);
    const auto outcome = record.outcome();
    std::cout << '\n';
    std::string_view caveat;
    for (const engine::Judgement& judged : judgements) {
        if (caveat.empty()) caveat = controller::solution_caveat(record.history, judged.played_score);
    }
    std::cout << caveat;
    if (const std::string accuracy = controller::accuracy_text(judgements); !accuracy.empty())
        std::cout << accuracy << '\n';
    if (const auto index = engine::turning_point(judgements)) {
        const engine::Judgement& judged = judgements[*index];
        const Game& game = record.history.game();
        std::cout << fmt::format(
            "The turning point is move {}, when {} plays {}.\n", *index + 1, letter(judged.mover),
            describe ? plain::spoken_move(game, judged.played) : move_text(game, judged.played));
    }
    std::cout << controller::errors_text(judgements) << '\n'
              << (outcome ? controller::result_text(*outcome) : "The game is unfinished.") << '\n';
}

/// Returns false if it was interrupted.
bool review_into(engine::Knowledge& knowledge, const History& history) {
    const Interrupt interrupt;
    ProgressLine line;
    const controller::StoredSolution solution(history.position());
    const auto show = [&](const engine::ReviewProgress& progress) {
        line.show(
            progress.stage == engine::ReviewStage::Glancing
                ? "Judging the moves. Ctrl-C stops."
                : fmt::format("Judged every move, and checked {:.0f}%. Ctrl-C stops.", 100 * progress.done));
    };
    engine::review(history, knowledge, &solution, show, interrupt.token());
    if (const auto status = solution.status(); !status) warn(status.error().what());
    return !interrupt.token().stop_requested();
}

}  // namespace

void review(const Request& request) {
    if (!request.json && use_full_screen(request))
        return open_study_board(request, request.setup, {.review = true});

    const records::Record record = reading_from(request.setup).record;
    engine::Knowledge knowledge;
    const bool complete = review_into(knowledge, record.history);
    const Judgements judgements = engine::judgements_of(record.history, knowledge);
    if (request.json) {
        std::cout << review_json(record, judgements, complete);
    } else {
        print_text(record, judgements, request.describe);
    }
    if (std::ssize(judgements) < record.history.length()) {
        throw Error(
            fmt::format("interrupted after {} of {} moves", judgements.size(), record.history.length()));
    }
    if (!complete) throw Error("interrupted before the verdicts were confirmed");
}

}  // namespace millstack::cli
