// The cases that test the Morris handout. It gives 85 points for the whole game between two people, and their
// division into steps is our own.
#include "check/morris/morris.hpp"
#include "check/morris/scripts.hpp"
#include "millstack/support/text.hpp"

namespace millstack::check {
namespace {

/// Eighteen placements without a mill. They leave a7, b4, d1, d3, d5 and e4 empty.
constexpr std::string_view all_placed = "a1 b2 a4 b6 c3 c4 c5 d2 d7 d6 f2 e5 f6 e3 g1 f4 g7 g4 ";

Script morris_script(std::string_view answers) {
    return Script::parse(morris::Position::game(), answers);
}

Case morris_case(std::string name, std::initializer_list<std::string_view> inputs,
                 std::string_view opening = "") {
    Case test{std::move(name)};
    for (const std::string_view input : inputs)
        test.scripts.push_back(morris_script(fmt::format("{}{}", opening, input)));
    return test;
}

Case in_upper_case(Case test) {
    for (Script& script : test.scripts) script.upper_case = true;
    return test;
}

/// `side` places on the points in turn, while the other side places well out of the way.
Script placing_on(const morris::Line& points, Side side) {
    std::vector<Spot> spare;
    morris::for_each_point(morris::all_points & ~morris::points_of(points), [&](Spot point) {
        const auto is_in_line = [&](Spot other) {
            return morris::row_of(other) == morris::row_of(point) ||
                   morris::column_of(other) == morris::column_of(point);
        };
        if (std::ranges::none_of(spare, is_in_line)) spare.push_back(point);
    });
    Script script = morris_script("");
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (index > 0 || side == Side::O) script.plies.push_back({{.to = spare[index]}});
        script.plies.push_back({{.to = points[index]}});
    }
    return script.repaired().value();  // That adds the capture.
}

std::vector<Case> placing_cases() {
    const std::initializer_list<std::string_view> every_point{
        "a1 a4 a7 b2 b4 b6 c3 c4 c5 d1 d2 d3", "d5 d6 d7 e3 e4 e5 f2 f4 f6 g1 g4 g7",
        "a4 a7 b2 b4 b6 c3 c4 c5 d1 d2 d3 a1", "d6 d7 e3 e4 e5 f2 f4 f6 g1 g4 g7 d5"};
    Case lower_case = morris_case("each point in lower case", every_point);
    lower_case.workaround = Case::Workaround::UpperCase;
    return {lower_case, in_upper_case(morris_case("each point in upper case", every_point)),
            morris_case("the count of pieces to place", {all_placed.substr(0, all_placed.find("g7"))})};
}

std::vector<Case> mill_cases() {
    std::vector<Case> cases;
    cases.reserve(morris::plain_board.lines().size());
    for (const morris::Line& line : morris::plain_board.lines()) {
        const auto& [first, middle, last] = line;
        cases.push_back({"the mill " + line_name(line),
                         {placing_on(line, Side::X), placing_on({first, last, middle}, Side::X),
                          placing_on({last, middle, first}, Side::X), placing_on(line, Side::O)}});
    }
    Case double_mill = morris_case("two mills at once", {"a4 b2 a7 b4 d1 f2 g1 f4 a1 b2"});
    double_mill.silence = {"It has its own rule for two mills at once. The handout doesn't mention them.", 9};
    cases.insert(cases.end(),
                 {morris_case("a standing mill", {"a1 b2 a4 b4 a7 b2 g1 e3", "b2 a1 b4 a4 g7 a7 b2 e3 c4"}),
                  morris_case("a second mill", {"a1 b2 a4 b4 a7 b2 c3 d1 f2 g1 b4"}),
                  in_upper_case(morris_case("a capture in upper case", {"a1 b2 a4 b4 a7 b2"})),
                  morris_case("a capture from a mill", {"a1 b2 a4 b4 g7 b6 g7 a7 b4"}),
                  morris_case("three pieces that are no mill",
                              {"a1 a4 a7", "a1 g7 a4 a7", "d2 a1 d3 a4 d5", "d3 a1 d5 a4 d6",
                               "b4 a1 c4 a7 e4", "c4 a1 e4 a7 f4", "a1 d1 b2 d7 c3", "a7 d1 b6 d7 c5",
                               "g1 d1 f2 d7 e3", "g7 d1 f6 d7 e5"}),
                  double_mill});
    return cases;
}

std::vector<Case> sliding_cases(Random& random) {
    return {{"a slide along each line", tours_of_lines(random)},
            {"a slide to a point that is no neighbour", tours_of_jumps(random)},
            morris_case("a mill by a slide", {"a4-a7 b2", "a1-d1 c4-b4 a4"}, all_placed),
            morris_case("a slide within a line of two", {"a1-d1", "c5-d5 b2-b4"}, all_placed),
            morris_case("a mill that stands, opens and closes again",
                        {"a4-a7 b2 d2-d3 c5-d5 d3-d2 a7-a4 d2-d3 a4-a7 b6"}, all_placed),
            in_upper_case(morris_case("a slide and a capture in upper case", {"a4-a7 b2"}, all_placed))};
}

std::vector<Case> refusal_cases() {
    return {
        morris_case(
            "a point that doesn't exist",
            {"a1 a2 b4", "a2 a3 a5 a6 b1 b3 b5 b7 c1 c2 c6 c7 d4 a1 e1 e2 e6 e7 f1 f3 f5 f7 g2 g3 g5 g6 b4",
             "a1 h1 a8 a0 b4"}),
        morris_case("an occupied point", {"a1 a1 b4", "a1 b4 a1 a4", "a1 b4 b4 a4", "a1 b4 a4 b4 b6"}),
        morris_case("the handout's two refusals in a row", {"a1 b4 a2 b4 a4"}),
        morris_case("a capture of one's own piece", {"a1 b2 a4 b4 a7 a1 b2", "b2 a1 b4 a4 g7 a7 a4 b2"}),
        morris_case("a capture where there is no piece", {"a1 b2 a4 b4 a7 g7 b2", "a1 b2 a4 b4 a7 a2 g7 b2"}),
        morris_case("a slide of the opponent's piece", {"b2-b4 a4-b4", "a1-d1 d7-a7 d6-d5"}, all_placed),
        morris_case("a slide from an empty point", {"d3-d1 a1-d1", "a7-d1 a2-d1 a1-d1"}, all_placed),
        morris_case("a slide to an occupied point", {"a1-a4 a1-d1", "g1-g4 g1-g1 g1-d1"}, all_placed),
        morris_case("a slide to a point that doesn't exist", {"a1-a2 a1-b1 a1-d1"}, all_placed)};
}

std::vector<Case> winning_cases(Random& random) {
    const Script x_wins = quick_win(Side::X, random);
    const Script o_wins = quick_win(Side::O, random);
    // The loser's last move is made with three pieces.
    Case no_flying{"three pieces still slide", {x_wins, o_wins}};
    for (Script& script : no_flying.scripts) {
        script.plies.pop_back();
        const Exchange last = script.exchanges().back();
        for (const std::string_view name : morris::point_names) {
            const std::string line = fmt::format("{} {}", words_of(last.answer).front(), name);
            if (last.why_wrong(line)) script.plies.back().wrong_moves.push_back(line);
        }
    }
    Case blocked =
        morris_case("a side that can't move", {"a7 b4 b2 d2 b6 d6 d1 e4 d7 e5 f4 a1 f6 g7 g1 f2 g4 a4"});
    blocked.silence = {"It has its own rule for a side that can't move. The handout doesn't mention one.",
                       17};
    return {
        {"X wins", {x_wins}},
        {"O wins", {o_wins}},
        no_flying,
        morris_case(
            "the handout's test input",
            {"a1 a4 a7 b2 b4 b6 c3 c4 c5 d1 d2 d3 d5 d6 d7 g1 g4 g7 g4-f4 g1-g4 f4-e4 d1-g1 a1 e4-e5 g1 "
             "g4-g1 d2-d1 d6-f6 d5-d6 g1-g4 d6-d5 g7 a4-a1 d5-d6 g4-g1 d6-d5 a1 g1-g4 d5-d6 g4-g1 d6-d5 b2 "
             "g1-g4 d5-d6 g4-g1 d6-d5 b6 g1-g4 d5-d6 g4-g1 d6-d5 d3 g1-g4 d5-d6 g4-g1 d6-d5 f6"}),
        blocked};
}

class MorrisHandout final : public Handout {
public:
    MorrisHandout() {
        Random random(1);
        steps_ = {{"Board", 10, {morris_case("the empty board", {""})}},
                  {"Placing", 15, placing_cases()},
                  {"Mills", 20, mill_cases()},
                  {"Refusals", 15, refusal_cases()},
                  {"Sliding", 15, sliding_cases(random)},
                  {"Winning", 10, winning_cases(random)}};
    }

    const std::vector<HandoutStep>& steps() const override { return steps_; }

    Script random_game(Random& random, bool with_wrong_answers) const override {
        Script script = random_morris_game(random);
        if (with_wrong_answers) add_wrong_answers(script, 6, random);
        return script;
    }

    int step_of(const Script& script) const override {
        if (script.plies.empty()) return Placing;
        const Ply& last = script.plies.back();
        if (!last.wrong_moves.empty() || !last.wrong_captures.empty()) return Refusals;
        return script.history().outcome() ? Winning
               : last.move.take           ? Mills
               : last.move.from           ? Sliding
                                          : Placing;
    }

    bool is_fair(const Script& script) const override { return is_specified(script); }

    /// Most faults in a slide depend only on the points that are named, and on the lines through its end. So
    /// those are set up by the 18 placements, and the slide follows at once.
    std::vector<Script> shortcuts(const Script& script) const override {
        const Ply& last = script.plies.back();
        if (!last.move.from) return {};
        const Position before = script.history().positions().end()[-2];
        const morris::Position& position = *before.get_if<morris::Position>();
        morris::Points relevant = 0;
        for (const Spot point : spots_of(last.move)) relevant |= morris::bit(point);
        for (const morris::Line& line : morris::plain_board.lines()) {
            if (std::ranges::count(line, last.move.to) > 0) relevant |= morris::points_of(line);
        }
        for (const std::string& line : last.wrong_moves) {
            for (const std::string_view word : words_of(line)) {
                if (const auto point = script.game->spot_named(word)) relevant |= morris::bit(*point);
            }
        }
        std::vector<Script> scripts;
        Random random(1);
        for (const Side mover : both_sides) {
            PerSide<morris::Points> held;
            held[mover] = position.pieces(position.to_move()) & relevant;
            held[opponent(mover)] = position.pieces(opponent(position.to_move())) & relevant;
            if (auto direct = placing_phase(held, position.empty() & relevant, mover, random)) {
                direct->plies.push_back(last);
                direct->upper_case = script.upper_case;
                scripts.push_back(std::move(*direct));
            }
        }
        return scripts;
    }

    std::unique_ptr<BoardReader> board_reader() const override { return morris_reader(); }

    std::optional<Finding> judge(const Script& script, Examiner& examiner) const override {
        return judge_morris(script, examiner);
    }

private:
    enum StepIndex : std::uint8_t { Placing = 1, Mills, Refusals, Sliding, Winning };

    std::vector<HandoutStep> steps_;
};

}  // namespace

const Handout& handout_for(const morris::Position& /*game*/) {
    static const MorrisHandout handout;
    return handout;
}

}  // namespace millstack::check
