#include "millstack/check/report.hpp"

#include <array>

#include "millstack/support/text.hpp"

namespace millstack::check {

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 5> names{"pass", "differs", "crash", "hang", "flood"};
    return names[static_cast<int>(verdict)];
}

const Fault* Report::first_fault() const {
    for (const StepResult& step : steps) {
        if (step.fault) return &*step.fault;
    }
    return nullptr;
}

Verdict Report::verdict() const {
    return first_fault() != nullptr ? first_fault()->verdict : Verdict::Pass;
}

int Report::points() const {
    int sum = 0;
    for (const StepResult& step : steps) sum += step.points();
    return sum;
}

int Report::most_points() const {
    int sum = 0;
    for (const StepResult& step : steps) sum += step.most_points;
    return sum;
}

std::string Report::command_to_repeat(const Fault& fault) const {
    Command printing{{"printf", "%s\\n"}};
    printing.words.insert(printing.words.end(), fault.input.begin(), fault.input.end());
    std::string line = fault.input.empty()
                           ? command.for_shell() + " < /dev/null"
                           : fmt::format("{} | {}", printing.for_shell(), command.for_shell());
    // A loop may print no line ends at all, so bytes are limited and not lines.
    const bool floods =
        fault.verdict == Verdict::Flood || (floods_at_end_of_input && fault.verdict == Verdict::Differs);
    return floods ? fmt::format("{} | head -c {}", line, fault.output_bytes) : line;
}

}  // namespace millstack::check
