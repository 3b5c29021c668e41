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
std::vector<std::string> input_for(const Script& script) {
    const std::vector<std::string> lines = script.lines();
    std::vector<std::string> input = lines;
    if (script.history().outcome()) input.insert(input.end(), lines.begin(), lines.end());
    return input;
}

/// Whether the case ends in a way that the handout doesn't mention. There is nothing to compare the program's
/// words with, and the rest of the input may make no sense to it.
bool has_unspecified_end(const Case& test) {
    return test.silence && test.scripts.front().history().outcome();
}

}  // namespace

Inspection::Inspection(const Handout& handout, const Command& command, const Options& options)
    : handout_(handout),
      options_(options),
      launcher_(command, handout, options),
      report_{.command = command} {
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
    const bool has_hung = step.fault && step.fault->verdict == Verdict::Hang;
    Notes notes = has_unspecified_end(test) ? Notes::Choices : Notes::ChoicesAndWording;
    for (const Script& script : test.scripts) {
        auto example = try_script(script, has_hung ? Patience::Short : Patience::Full,
                                  std::exchange(notes, Notes::Choices));
        if (!example) continue;
        const Aspect aspect = example->finding.aspect;
        const bool is_excused = excuses(test, *example);
        if (!is_excused && !step.fault) step.fault = shortest(*example, test.name).finding.fault;
        if (aspect == Aspect::Play) {
            workarounds_.insert(test.workaround);
            return is_excused;
        }
        overlooked_.insert(aspect);
        return is_excused && passes(test, step);
    }
    return true;
}

/// Turns a fault into a note, if it is none after all.
bool Inspection::excuses(const Case& test, Counterexample& example) {
    if (test.silence) confirm(example);
    if (options_.strict) return false;
    const Finding& finding = example.finding;
    if (finding.aspect == Aspect::Messages && launcher_.writes_error_at(finding.fault.input)) {
        notes_.insert("It prints its refusals on standard error.");
        return true;
    }
    // A crash is no choice, even where the handout is silent.
    const bool is_choice = test.silence && finding.lines > test.silence->specified_lines &&
                           (finding.fault.verdict == Verdict::Differs || has_unspecified_end(test));
    if (is_choice) notes_.insert(test.silence->note);
    return is_choice;
}

/// The first game that fails counts as one more case of the step that its fault belongs to.
void Inspection::play_random_games() {
    Random random(options_.seed);
    const bool with_wrong_answers = !workarounds_.contains(Case::Workaround::NoWrongAnswers);
    for (int number = 1; number <= options_.games; ++number) {
        const auto found =
            try_script(handout_.random_game(random, with_wrong_answers), Patience::Full, Notes::Choices);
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
    const auto fails_with = [&](const std::vector<std::string>& lines) {
        return judge(script, launcher_.start(lines, Run::Input::Ends, Patience::Short)).has_value();
    };
    if (fails_with({join(script.lines(), " ")}) && !fails_with(script.lines()))
        notes_.insert("It takes only one answer from each line, so several moves can't be typed on one.");
}

/// The handouts' programs are played by people, so what happens here is no fault.
void Inspection::try_end_of_input() {
    const Script script = Script{&game()}.played_on(1);
    const Verdict verdict = launcher_.stop_after(script.lines(), Run::Input::Ends).verdict;
    report_.floods_at_end_of_input = verdict == Verdict::Flood;
    if (verdict == Verdict::Differs) return;
    notes_.insert(fmt::format("It {} if its input ends before the game does.",
                              verdict == Verdict::Flood   ? "prints without end"
                              : verdict == Verdict::Crash ? "stops with an error"
                                                          : "doesn't stop"));
}

Counterexample Inspection::shortest(const Counterexample& found, const std::string& case_name) {
    const bool hangs = found.finding.fault.verdict == Verdict::Hang;
    const Patience patience = hangs ? Patience::Short : Patience::Full;
    Counterexample example =
        shrink(found, handout_, [&](const Script& script) { return try_script(script, patience); });
    confirm(example);
    // The hang that is reported has had its full time.
    if (hangs && example.finding.lines < found.finding.lines)
        example = try_script(example.script, Patience::Full).value_or(found);
    Fault& fault = example.finding.fault;
    fault.case_name = case_name;
    // A program may fail just after a board, when it has not yet read the next answer.
    while (is_crash_or_flood(fault.verdict) && !fault.input.empty()) {
        const auto fewer = std::span(fault.input).first(fault.input.size() - 1);
        const Run::Stop stop = launcher_.stop_after(fewer, Run::Input::StaysOpen);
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
    const auto again =
        judge(script, launcher_.start(input_for(script), Run::Input::StaysOpen, Patience::Short));
    if (again && is_crash_or_flood(again->finding.fault.verdict)) example = *again;
}

std::optional<Counterexample> Inspection::try_script(Script script, Patience patience, Notes notes) {
    script.upper_case |= workarounds_.contains(Case::Workaround::UpperCase);
    script = with_following_moves(script);
    return judge(script, launcher_.start(input_for(script), Run::Input::Ends, patience), notes);
}

std::optional<Counterexample> Inspection::judge(const Script& script, Run&& run, Notes notes) {
    Examiner examiner(run, script, overlooked_);
    auto finding = handout_.judge(script, examiner);
    launcher_.learn_from(run);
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

}  // namespace millstack::check
