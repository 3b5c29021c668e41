#include "check/inspection.hpp"

#include <algorithm>

#include "check/reference.hpp"
#include "millstack/support/text.hpp"

namespace millstack::check {
namespace {

/// Two more moves show what the program asks after the script's own last one.
Script with_following_moves(const Script& script) {
    return script.plies.empty() ? script : script.played_on(2);
}

/// A finished game is typed twice, so that a program that plays on has something to answer.
std::string input_for(const Script& script, char separator = '\n') {
    std::string text;
    for (const std::string& line : script.lines()) text += line + separator;
    if (!text.empty()) text.back() = '\n';
    return script.history().outcome() ? text + text : text;
}

/// Whether the program only did something else where the handout is silent. A crash is no such choice, unless
/// the game is over for us, and the rest of the input may therefore have made no sense to the program.
bool is_choice(const Case& test, const Counterexample& example) {
    return test.silence && example.finding.lines > test.silence->specified_lines &&
           (example.finding.fault.verdict == Verdict::Differs || example.script.history().outcome());
}

}  // namespace

Inspection::Inspection(const Handout& handout, const Command& command, const Options& options)
    : handout_(handout), options_(options), report_{.command = command} {
    for (const HandoutStep& step : handout.steps())
        report_.steps.push_back({step.name, step.points, static_cast<int>(step.cases.size())});
}

Report Inspection::run() && try {
    for (std::size_t index = 0; index < report_.steps.size(); ++index) {
        StepResult& step = report_.steps[index];
        for (const Case& test : handout_.steps()[index].cases) step.passed += passes(test, step) ? 1 : 0;
        // Every case begins with the first board.
        if (report_.steps.front().fault) return std::move(report_);
    }
    // Random games would mostly find a known fault again.
    if (report_.points() == report_.most_points()) play_random_games();
    try_typing_ahead();
    try_end_of_input();
    report_.notes.assign(notes_.begin(), notes_.end());
    return std::move(report_);
} catch (const CannotStart& error) {
    report_.steps.front().fault = {Verdict::Crash, fmt::format("Millstack {}.", error.what()), "starting"};
    return std::move(report_);
}

bool Inspection::passes(const Case& test, StepResult& step) {
    for (const Script& script : test.scripts) {
        auto example =
            try_script(script, &script == &test.scripts.front() ? Notes::ChoicesAndWording : Notes::Choices);
        if (!example) continue;
        if (test.silence) confirm(*example);
        const bool is_excused = !options_.strict && is_choice(test, *example);
        if (is_excused) {
            notes_.insert(test.silence->note);
        } else if (!step.fault) {
            step.fault = shortest(*example, test.name).finding.fault;
        }
        const Aspect aspect = example->finding.aspect;
        if (aspect == Aspect::Play) workarounds_.insert(test.workaround);
        if (aspect != Aspect::Play) overlooked_.insert(aspect);
        return is_excused;
    }
    return true;
}

/// The first game that fails counts as one more case of the step that its fault belongs to.
void Inspection::play_random_games() {
    Random random(options_.seed);
    const bool with_wrong_answers = !workarounds_.contains(Case::Workaround::NoWrongAnswers);
    for (int number = 1; number <= options_.games; ++number) {
        const auto found = try_script(handout_.random_game(random, with_wrong_answers), Notes::Choices);
        if (!found) continue;
        const Counterexample example =
            shortest(*found, fmt::format("random game {} of seed {}", number, options_.seed));
        StepResult& step = report_.steps[handout_.step_of(example.script)];
        ++step.cases;
        if (!step.fault) step.fault = example.finding.fault;
        return;
    }
}

void Inspection::try_typing_ahead() {
    const Script script =
        Script{&game(), {}, workarounds_.contains(Case::Workaround::UpperCase)}.played_on(3);
    const auto fails_with = [&](char separator) {
        return judge(script, start(input_for(script, separator), Run::Input::Ends, Patience::Short))
            .has_value();
    };
    if (fails_with(' ') && !fails_with('\n'))
        notes_.insert("It takes only one answer from each line, so several moves can't be typed on one.");
}

/// The handouts' programs are played by people, so what happens here is no fault.
void Inspection::try_end_of_input() {
    const Script script = Script{&game()}.played_on(1);
    const Verdict verdict = start(input_for(script), Run::Input::Ends, Patience::Short).finish().verdict;
    report_.floods_at_end_of_input = verdict == Verdict::Flood;
    if (verdict == Verdict::Differs) return;
    notes_.insert(fmt::format("It {} if its input ends before the game does.",
                              verdict == Verdict::Flood   ? "prints without end"
                              : verdict == Verdict::Crash ? "stops with an error"
                                                          : "doesn't stop"));
}

Counterexample Inspection::shortest(const Counterexample& found, const std::string& case_name) {
    Counterexample example =
        shrink(found, handout_, [this](const Script& script) { return try_script(script); });
    confirm(example);
    // The hang that is reported has had its full time.
    if (example.finding.fault.verdict == Verdict::Hang && example.finding.lines > 0) {
        has_hung_ = false;
        example = try_script(example.script).value_or(found);
    }
    Fault& fault = example.finding.fault;
    fault.case_name = case_name;
    // A program may fail just after a board, when it has not yet read the next answer.
    while ((fault.verdict == Verdict::Crash || fault.verdict == Verdict::Flood) && !fault.input.empty()) {
        const auto fewer = std::span(fault.input).first(fault.input.size() - 1);
        const Run::Stop stop =
            start(join(fewer, "\n") + '\n', Run::Input::StaysOpen, Patience::Short).finish();
        if (stop.verdict != fault.verdict) break;
        fault.sentence = stop.sentence(fewer);
        fault.input.pop_back();
    }
    return example;
}

/// Tells a real crash or flood from one that only the end of the input caused.
void Inspection::confirm(Counterexample& example) {
    if (!std::exchange(example.finding.needs_open_input, false)) return;
    const Script script = with_following_moves(example.script);
    const auto again = judge(script, start(input_for(script), Run::Input::StaysOpen, Patience::Short));
    const Verdict verdict = again ? again->finding.fault.verdict : Verdict::Pass;
    if (verdict == Verdict::Crash || verdict == Verdict::Flood) example = *again;
}

/// Once a program has hung, it is likely to do so in many more runs, and gets little patience.
std::optional<Counterexample> Inspection::try_script(Script script, Notes notes) {
    script.upper_case |= workarounds_.contains(Case::Workaround::UpperCase);
    script = with_following_moves(script);
    auto example = judge(
        script, start(input_for(script), Run::Input::Ends, has_hung_ ? Patience::Short : Patience::Full),
        notes);
    has_hung_ |= example && example->finding.fault.verdict == Verdict::Hang;
    return example;
}

std::optional<Counterexample> Inspection::judge(const Script& script, Run&& run, Notes notes) {
    Examiner examiner(run, script, overlooked_);
    auto finding = handout_.judge(script, examiner);
    if (run.slowest().count() > 0) slowest_ = std::max(slowest_.value_or(run.slowest()), run.slowest());
    if (!finding && options_.strict) finding = Reference(script).compare(run);
    if (finding) return Counterexample(script, *finding);

    if (notes != Notes::None) notes_.insert(examiner.notes().begin(), examiner.notes().end());
    // After a different choice, the rest of the output can't be compared with ours.
    if (notes == Notes::ChoicesAndWording && examiner.notes().empty() && !script.plies.empty()) {
        notes_.merge(Reference(script).notes_on(run));
        if (has_own_introduction(game(), run))
            notes_.insert("It has its own introduction, which is not compared.");
    }
    return std::nullopt;
}

Run Inspection::start(std::string_view text, Run::Input input, Patience patience) const {
    using namespace std::chrono_literals;
    Run::Limits limits{options_.time + options_.start_up, options_.time};
    if (patience == Patience::Short) {
        const auto time =
            slowest_ ? std::min(options_.time, std::max<std::chrono::milliseconds>(20 * *slowest_, 150ms))
                     : options_.time;
        // With its input open, a program that reads all of it first would never start.
        limits = {input == Run::Input::StaysOpen ? time : limits.first_board, time};
    }
    return {report_.command, text, input, handout_.board_reader(), limits};
}

}  // namespace millstack::check
