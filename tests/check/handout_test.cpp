// The cases must test what their names say, and must be fair to every right program.
#include <doctest/doctest.h>

#include "check/handout.hpp"
#include "millstack/support/text.hpp"

using namespace millstack;
using namespace millstack::check;

namespace {

const Handout& kaos_handout = handout_for(kaos::Position());
const Handout& morris_handout = handout_for(morris::Position());

const Case& case_named(const Handout& handout, std::string_view name) {
    for (const HandoutStep& step : handout.steps()) {
        for (const Case& test : step.cases) {
            if (test.name == name) return test;
        }
    }
    throw std::logic_error(std::string(name));
}

template <class Kind>
std::size_t count_in_last_move(const Script& script) {
    const History history = script.history();
    return events_of<Kind>(history.events_of_move(history.length() - 1)).size();
}

}  // namespace

TEST_CASE("each case has wrong answers, topples, captures and a winner only where its step is about them") {
    for (const Handout* handout : {&kaos_handout, &morris_handout}) {
        for (int index = 1; index < std::ssize(handout->steps()); ++index) {
            const HandoutStep& step = handout->steps()[index];
            for (const Case& test : step.cases) {
                for (const Script& script : test.scripts) {
                    INFO(test.name, ": ", join(script.lines(), ", "));
                    const bool has_wrong_answers = script.lines().size() > script.exchanges().size();
                    const bool is_about_refusals =
                        step.name == "Refusals" || test.name.ends_with("no neighbour") ||
                        test.name.ends_with("doesn't exist") || test.name.ends_with("still slide");
                    CHECK(has_wrong_answers == is_about_refusals);
                    CHECK(script.history().outcome().has_value() ==
                          (test.name.ends_with(" wins") || test.name.ends_with("test input") ||
                           test.name.ends_with("can't move")));
                    CHECK((test.silence || handout->is_fair(script)));
                    if (step.name == "Chains" || step.name == "Edges")
                        CHECK(handout->step_of(script) == index);
                    if (test.name.starts_with("the mill") || test.name.find("mill by") != std::string::npos ||
                        test.name == "a second mill")
                        CHECK(count_in_last_move<event::Taken>(script) == 1);
                }
            }
        }
    }
    CHECK(count_in_last_move<event::Toppled>(
              case_named(kaos_handout, "all nine squares topple").scripts[0]) == 9);
    CHECK(count_in_last_move<event::MillClosed>(case_named(morris_handout, "two mills at once").scripts[0]) ==
          2);
    for (const Handout* handout : {&kaos_handout, &morris_handout})
        CHECK(case_named(*handout, "O wins").scripts[0].history().outcome()->winner == Side::O);
}

TEST_CASE("the slides of two cases cover every pair of points") {
    std::set<std::string> legal;
    std::set<std::string> illegal;
    for (const Script& script : case_named(morris_handout, "a slide along each line").scripts) {
        for (const Exchange& exchange : script.exchanges()) {
            if (exchange.move.from) legal.insert(letter(exchange.position.to_move()) + exchange.answer);
        }
    }
    for (const Script& script :
         case_named(morris_handout, "a slide to a point that is no neighbour").scripts) {
        for (const Ply& ply : script.plies) illegal.insert(ply.wrong_moves.begin(), ply.wrong_moves.end());
    }
    CHECK(legal.size() == 2 * 64);
    CHECK(illegal.size() == 24 * 23 - 64);
}

TEST_CASE("random games are fair, have wrong answers, often end in a win, and repeat with their seed") {
    for (const Handout* handout : {&kaos_handout, &morris_handout}) {
        Random random(7);
        Random again(7);
        int wins = 0;
        std::size_t wrong_answers = 0;
        for (int game = 0; game < 20; ++game) {
            const Script script = handout->random_game(random, true);
            CHECK(handout->is_fair(script));
            CHECK(script.lines() == handout->random_game(again, true).lines());
            CHECK(script.lines() == script.repaired()->lines());
            wins += script.history().position().outcome() ? 1 : 0;
            wrong_answers += script.lines().size() - script.exchanges().size();
        }
        CHECK(wins >= 10);
        CHECK(wrong_answers >= 20);
    }
}
