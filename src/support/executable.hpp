// Why a program can't be started. The system's own reasons mislead: it says "No such file" of a script that
// is there, if its interpreter is not.
#pragma once

#include <optional>
#include <string>

namespace millstack {

/// A fault that can be seen in the program's file, as a clause.
std::optional<std::string> fault_of_executable(const std::string& program);

/// The cause of an error from exec, where the file has no such fault.
std::string cause_of_exec_error(int error);

}  // namespace millstack
