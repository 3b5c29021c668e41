// The parts of the Morris handout's checks.
#pragma once

#include "check/handout.hpp"

namespace millstack::check {

std::unique_ptr<BoardReader> morris_reader();

std::optional<Finding> judge_morris(const Script& script, Examiner& examiner);

/// "e4-f4-g4".
std::string line_name(const morris::Line& line);

}  // namespace millstack::check
