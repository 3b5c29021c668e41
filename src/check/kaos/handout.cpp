// The Kaos handout's steps and points, and the cases that test them.
#include <algorithm>

#include "check/kaos/kaos.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"

namespace millstack::check {
namespace {

Script kaos_script(std::string_view squares) {
    return Script::parse(kaos::Position::game(), squares);
}

Case kaos_case(std::string name, std::initializer_list<std::string_view> inputs) {
    Case test{std::move(name)};
    for (const std::string_view input : inputs) test.scripts.push_back(kaos_script(input));
    return test;
}

/// Adds a move by `side`. If it is the other side's turn, that side first plays on the lowest square that is
/// not among `busy`.
void play_for(Script& script, Side side, Spot square, const std::vector<Spot>& busy) {
    if (const Position position = script.history().position(); position.to_move() != side) {
        const BoardState board = position.board_state();
        const Move spare = std::ranges::min(position.moves(), {}, [&](const Move& move) {
            return std::pair(std::ranges::count(busy, move.to), board.at(move.to).height());
        });
        script.plies.push_back({spare});
    }
    script.plies.push_back({{.to = square}});
}

/// Two stacks that together tell the four levels apart, so that each direction of the deal is tested.
Case topple_case(int number, Side mover) {
    const Spot square = spot_at(number - 1);
    const Side other = opponent(mover);
    Case test{fmt::format("{} topples square {}", letter(mover), number)};
    for (const auto& stack :
         {std::array{other, mover, other, mover}, std::array{other, other, mover, mover}}) {
        Script& script = test.scripts.emplace_back(kaos_script(""));
        for (const Side owner : stack) play_for(script, owner, square, {square});
    }
    return test;
}

std::vector<Case> topple_cases(std::initializer_list<int> squares) {
    std::vector<Case> cases;
    for (const int number : squares) {
        for (const Side mover : {Side::O, Side::X}) cases.push_back(topple_case(number, mover));
    }
    return cases;
}

/// Puts three pieces on each square, in a shuffled order, and then has `mover` play on the first.
Script chain_script(std::string_view digits, Side mover, Random& random) {
    std::vector<Spot> squares;
    for (const char digit : digits) squares.push_back(spot_at(digit - '1'));
    Script script = kaos_script("");
    for (int level = 1; level < kaos::full_height; ++level) {
        for (const Spot square : squares)
            script.plies.insert(
                script.plies.begin() + random.below(static_cast<int>(script.plies.size()) + 1),
                {{.to = square}});
    }
    play_for(script, mover, squares.front(), squares);
    return script;
}

std::vector<Case> chain_cases() {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> chains{{
        {"the centre sets off an edge", "52 54 56 58"},
        {"an edge sets off the centre", "25 45 65 85"},
        {"a chain along the rim", "12 23 36 69 98 87 74 41 21 32 63 96 89 78 47 14"},
        {"a chain of three or more", "123 987 258 654 32147 78963"},
        {"one topple sets off several", "528 546 124 968 52468"},
        {"a chain around four adjacent squares", "1245 5236 8457 9568"},
    }};
    Random random(1);
    std::vector<Case> cases;
    for (const auto& [name, shapes] : chains) {
        for (const Side mover : both_sides) {
            Case& test = cases.emplace_back(Case{fmt::format("{}, by {}", name, letter(mover))});
            for (const std::string_view shape : words_of(shapes))
                test.scripts.push_back(chain_script(shape, mover, random));
        }
    }
    cases.push_back(
        kaos_case("all nine squares topple", {"4 4 9 9 1 2 1 2 6 4 8 6 6 3 8 2 2 4 7 9 5 3 2 7 4 5"}));
    return cases;
}

std::vector<Case> centre_cases() {
    std::vector<Case> cases = topple_cases({5});
    cases.push_back(kaos_case("the handout's example", {"5 5 5 5 4"}));
    cases.push_back(kaos_case("a topple onto other stacks", {"2 4 6 8 4 2 5 5 5 5"}));
    cases.push_back(kaos_case("a second topple on one square", {"5 5 5 5 5 5 5 5"}));
    return cases;
}

std::vector<Case> ending_cases() {
    Case off_the_board = kaos_case("a square that doesn't exist", {"5 10 1", "5 0 1", "5 10 0 11 1"});
    off_the_board.silence = {
        "It doesn't ask again after a square that doesn't exist. The handout doesn't say that it must.", 1};
    off_the_board.workaround = Case::Workaround::NoWrongAnswers;
    return {kaos_case("X wins", {"1 1 1 2 2 2 3 3 3 4 4 4 5 5 5 6 6 6 7 7 7 8 8"}),
            kaos_case("O wins", {"4 4 4 4 2 2 2 3 3 3 4 4 4 6 6 6 8 8 8 9 9 9 1 5"}),
            kaos_case("a last piece comes back", {"1 1 1 3 3 3 5 5 5 6 6 6 7 7 7 8 8 8 9 9 9 2 1 1"}),
            off_the_board};
}

class KaosHandout final : public Handout {
public:
    const std::vector<HandoutStep>& steps() const override { return steps_; }

    Script random_game(Random& random, bool with_wrong_answers) const override {
        constexpr std::size_t most_plies = 150;
        constexpr std::array<std::string_view, 3> no_squares{"0", "10", "42"};
        Script script = kaos_script("");
        for (Position position = Position::start(*script.game);
             !position.outcome() && script.plies.size() < most_plies;) {
            Ply& ply = script.plies.emplace_back(Ply{random.pick(position.moves())});
            // The number is drawn in any case, so that a seed gives every program the same moves.
            while (random.below(12) == 0) ply.wrong_moves.emplace_back(random.pick(no_squares));
            if (!with_wrong_answers) ply.wrong_moves.clear();
            position = position.after(ply.move);
        }
        return script;
    }

    int step_of(const Script& script) const override {
        const History history = script.history();
        if (script.plies.empty() || history.position().outcome() || !script.plies.back().wrong_moves.empty())
            return Ending;
        const auto topples = events_of<event::Toppled>(history.events_of_move(history.length() - 1));
        if (topples.size() != 1) return topples.empty() ? Stacking : Chains;
        return topples.front().at == spot_at(kaos::square_count / 2) ? Centre : Edges;
    }

    /// Many faults in a topple need nothing but the one stack, which can be built in 16 ways.
    std::vector<Script> shortcuts(const Script& script) const override {
        const Spot square = script.plies.back().move.to;
        std::vector<Script> scripts;
        for (unsigned owners = 0; owners < 1U << kaos::full_height; ++owners) {
            Script& direct = scripts.emplace_back(kaos_script(""));
            for (int level = 0; level < kaos::full_height; ++level)
                play_for(direct, both_sides[(owners >> level) & 1U], square, {square});
        }
        return scripts;
    }

    std::unique_ptr<BoardReader> board_reader() const override { return kaos_reader(); }

    std::optional<Finding> judge(const Script& script, Examiner& examiner) const override {
        return judge_kaos(script, examiner);
    }

private:
    enum StepIndex : std::uint8_t { Stacking = 1, Centre, Edges, Chains, Ending };

    std::vector<HandoutStep> steps_{
        {"Board", 5, {kaos_case("the empty board", {""})}},
        {"Stacking",
         10,
         {kaos_case("a piece on each square", {"1 2 3 4 5 6 7 8 9", "2 3 4 5 6 7 8 9 1"}),
          kaos_case("stacks of three", {"1 1 1 2 2 2 3 3 3 4 4 4 5 5 5", "6 7 8 9 6 7 8 9 6 7 8 9"})}},
        {"Centre", 10, centre_cases()},
        {"Edges", 10, topple_cases({2, 4, 6, 8, 1, 3, 7, 9})},
        {"Chains", 20, chain_cases()},
        {"Other", 0, ending_cases()}};
};

}  // namespace

const Handout& handout_for(const kaos::Position& /*game*/) {
    static const KaosHandout handout;
    return handout;
}

}  // namespace millstack::check
