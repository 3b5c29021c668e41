#include "check/shrink.hpp"

#include <algorithm>
#include <bit>

namespace millstack::check {
namespace {

constexpr int most_runs = 150;

/// Pairs of moves are many, so they are tried only in a script of at most this length.
constexpr int most_plies_for_pairs = 24;

void add_fewer_wrong_answers(const Script& script, std::vector<Script>& candidates) {
    Script without = script;
    for (Ply& ply : without.plies) ply = {ply.move};
    candidates.push_back(without);

    for (std::size_t index = script.plies.size(); index-- > 0;) {
        for (const auto list : {&Ply::wrong_moves, &Ply::wrong_captures}) {
            const std::vector<std::string>& lines = script.plies[index].*list;
            for (const std::string& line : lines)
                candidates.emplace_back(without).plies[index].*list = {line};
            // Some programs go wrong only at a second wrong answer in a row.
            if (lines.size() > 1) candidates.emplace_back(without).plies[index].*list = {lines[0], lines[1]};
        }
    }
}

/// The last ply always stays.
void add_fewer_moves(const Script& script, std::vector<Script>& candidates) {
    const int removable = static_cast<int>(script.plies.size()) - 1;
    const auto erase = [](Script& candidate, int first, int count) {
        candidate.plies.erase(candidate.plies.begin() + first, candidate.plies.begin() + first + count);
    };
    for (int count = static_cast<int>(std::bit_floor(static_cast<unsigned>(removable))); count > 0;
         count /= 2) {
        for (int first = 0; first + count <= removable; first += std::max(count / 2, 1))
            erase(candidates.emplace_back(script), first, count);
    }
    if (removable > most_plies_for_pairs) return;
    // A move of each side. The plies between them swap places, so that each stays with its side.
    for (int first = 0; first < removable; ++first) {
        for (int second = first + 3; second < removable; second += 2) {
            Script& candidate = candidates.emplace_back(script);
            for (int between = first + 1; between < second; between += 2)
                std::swap(candidate.plies[between], candidate.plies[between + 1]);
            erase(candidate, second, 1);
            erase(candidate, first, 1);
        }
    }
}

}  // namespace

Counterexample::Counterexample(Script played, Finding found)
    : script(std::move(played)), finding(std::move(found)) {
    std::size_t plies = 0;
    for (const Exchange& exchange : script.exchanges()) {
        if (exchange.lines_before < finding.lines) plies = exchange.ply + 1;
    }
    script.plies.resize(plies);
    finding.fault.input = script.lines();
    finding.fault.input.resize(finding.lines);
}

Counterexample shrink(Counterexample example, const Handout& handout, const TryScript& try_script) {
    std::set<std::vector<std::string>> tried{example.script.lines()};
    const auto improves = [&](const Script& changed) {
        const auto candidate = changed.repaired();
        if (std::ssize(tried) > most_runs || !candidate || !handout.is_fair(*candidate) ||
            !tried.insert(candidate->lines()).second)
            return false;
        auto found = try_script(*candidate);
        if (!found || found->finding.lines >= example.finding.lines ||
            found->finding.fault.verdict != example.finding.fault.verdict)
            return false;
        example = std::move(*found);
        return true;
    };
    for (bool improved = true; improved && !example.script.plies.empty();) {
        std::vector<Script> candidates = handout.shortcuts(example.script);
        std::erase_if(candidates, [&](const Script& shortcut) {
            return shortcut.plies.size() >= example.script.plies.size();
        });
        add_fewer_wrong_answers(example.script, candidates);
        add_fewer_moves(example.script, candidates);
        improved = std::ranges::any_of(candidates, improves);
    }
    return example;
}

}  // namespace millstack::check
