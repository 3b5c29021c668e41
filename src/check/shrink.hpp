#pragma once

#include <functional>

#include "check/handout.hpp"

namespace millstack::check {

/// A script, and the fault that it shows.
struct Counterexample {
    Script script;  ///< It ends with the ply in which the fault shows.
    Finding finding;

    Counterexample(Script played, Finding found);
};

/// Runs the program on a script.
using TryScript = std::function<std::optional<Counterexample>(const Script&)>;

/// Looks for less input that gives the same verdict, by leaving out wrong answers and moves for as long as
/// that helps. It runs the program a limited number of times.
Counterexample shrink(Counterexample example, const Handout& handout, const TryScript& try_script);

}  // namespace millstack::check
