#include "cli/check_report.hpp"

#include <fmt/format.h>

#include <map>

#include "cli/table.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::cli {
namespace {

std::string indented(std::string_view text) {
    std::string lines;
    for (const std::string_view line : split(text.substr(0, text.find_last_not_of('\n') + 1), '\n'))
        lines += line.empty() ? "\n" : fmt::format("  {}\n", line);
    return lines;
}

std::string boards_side_by_side(const check::Fault& fault) {
    const std::vector<std::string_view> left = split(fault.expected, '\n');
    const std::vector<std::string_view> right = split(fault.actual, '\n');
    Table table{{{"The right board", "", fault.actual.empty() ? "" : "Its board"}}};
    for (std::size_t line = 0; line < std::max(left.size(), right.size()); ++line)
        table.rows.push_back({std::string(line < left.size() ? left[line] : ""), "  ",
                              std::string(line < right.size() ? right[line] : "")});
    return table.aligned({0, 1, 2});
}

std::string fault_text(const check::Fault& fault, const check::Report& report, bool with_boards) {
    std::string text = fault.sentence + '\n';
    if (with_boards && !fault.expected.empty()) text += fmt::format("\n{}\n", boards_side_by_side(fault));
    if (with_boards && !fault.printed.empty()) {
        const bool is_one_line = fault.printed.find('\n') == std::string::npos;
        text += is_one_line ? fmt::format("It then printed: {}\n", fault.printed)
                            : fmt::format("It printed:\n{}", indented(fault.printed));
    }
    return fmt::format("{}To see it again: {}\n", text, report.command_to_repeat(fault));
}

/// One bug often fails several steps, with sentences that differ at most in the move that they begin with.
bool is_same_fault(const check::Fault& one, const check::Fault& other) {
    return one.sentence.substr(one.sentence.find(' ')) == other.sentence.substr(other.sentence.find(' '));
}

/// Only the first fault has its boards.
std::string faults_text(std::string_view command, const check::Report& report) {
    std::string text;
    for (const check::StepResult& step : report.steps) {
        if (!step.fault) continue;
        const auto first = std::ranges::find_if(report.steps, [&](const check::StepResult& other) {
            return other.fault && is_same_fault(*other.fault, *step.fault);
        });
        text += fmt::format(
            "{}: {} in {}, found by \"{}\"\n{}\n", printable(command), name_of(step.fault->verdict),
            step.name, step.fault->case_name,
            indented(&*first == &step ? fault_text(*step.fault, report, text.empty())
                                      : fmt::format("It is the same fault as in {}.", first->name)));
    }
    return text;
}

/// Each note is given once, with the programs that it is true of.
std::string notes_text(const CheckResult& result) {
    std::map<std::string, std::vector<std::string>> programs;
    for (std::size_t index = 0; index < result.reports.size(); ++index) {
        for (const std::string& note : result.reports[index].notes)
            programs[note].push_back(printable(result.commands[index]));
    }
    if (programs.empty()) return "";
    std::string text = "Notes, which cost no points:\n";
    for (const auto& [note, commands] : programs) {
        text += fmt::format("  {}\n", note);
        if (result.reports.size() == 1) continue;
        constexpr std::size_t most_named = 5;
        const std::size_t named = std::min(commands.size(), most_named);
        text += fmt::format("      {}{}\n", join(std::span(commands).first(named), ", "),
                            named < commands.size()
                                ? fmt::format(" and {} more, which --csv names", commands.size() - named)
                                : "");
    }
    return text + '\n';
}

Table::Row points_row(std::string_view command, const check::Report& report) {
    Table::Row row{std::string(command), std::string(name_of(report.verdict()))};
    for (const check::StepResult& step : report.steps) {
        if (step.most_points > 0) row.push_back(std::to_string(step.points()));
    }
    row.push_back(std::to_string(report.points()));
    return row;
}

}  // namespace

std::string check_text(const CheckResult& result) {
    const check::Report& any = result.reports.front();
    Table table{{{"Program", "Verdict"}, {"", "out of"}}};
    const auto add_heading = [&](std::string name, int points) {
        table.rows[0].push_back(std::move(name));
        table.rows[1].push_back(std::to_string(points));
    };
    for (const check::StepResult& step : any.steps) {
        if (step.most_points > 0) add_heading(step.name, step.most_points);
    }
    add_heading("Total", any.most_points());

    std::string faults;
    for (std::size_t index = 0; index < result.reports.size(); ++index) {
        faults += faults_text(result.commands[index], result.reports[index]);
        table.rows.push_back(points_row(result.commands[index], result.reports[index]));
    }
    return fmt::format("{}{}{}\n{} of {} passed.\n", faults, notes_text(result), table.aligned({0, 1}),
                       result.passed(), counted(std::ssize(result.reports), "program"));
}

std::string check_csv(const CheckResult& result) {
    Table table{{{"command", "verdict"}}};
    for (const check::StepResult& step : result.reports.front().steps) {
        if (step.most_points > 0) table.rows[0].push_back(lowercase(step.name));
    }
    table.rows[0].insert(table.rows[0].end(), {"points", "most_points", "sentence", "input", "notes"});
    for (std::size_t index = 0; index < result.reports.size(); ++index) {
        const check::Report& report = result.reports[index];
        const check::Fault fault = report.first_fault() != nullptr ? *report.first_fault() : check::Fault();
        Table::Row& row = table.rows.emplace_back(points_row(result.commands[index], report));
        row.insert(row.end(), {std::to_string(report.most_points()), fault.sentence, join(fault.input, " "),
                               join(report.notes, " ")});
    }
    return table.csv();
}

std::string step_text(const check::StepResult& step, const check::Report& report) {
    if (step.passed < step.cases && !step.fault)
        return "This step was not tried, because the first board failed.\n";
    const std::string count = fmt::format("{} of {} passed.\n", step.passed, counted(step.cases, "case"));
    return step.fault ? fmt::format("{}The first that failed is \"{}\".\n{}", count, step.fault->case_name,
                                    fault_text(*step.fault, report, true))
                      : count;
}

}  // namespace millstack::cli
