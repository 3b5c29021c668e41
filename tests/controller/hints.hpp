#pragma once

#include "millstack/controller/players/thinking.hpp"

namespace millstack::test {

/// A hint from no earlier knowledge.
inline controller::Hint hint_in(const controller::Match& match) {
    engine::Knowledge knowledge;
    return controller::find_hint(match, knowledge).result();
}

}  // namespace millstack::test
