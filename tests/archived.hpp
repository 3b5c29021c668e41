#pragma once

#include <vector>

#include "millstack/records/archive.hpp"
#include "millstack/records/catalogue.hpp"

namespace millstack {

/// The games that Past games would list, newest first.
inline std::vector<records::ArchivedGame> games_in(const records::Archive& archive) {
    records::Catalogue catalogue(archive);
    while (!catalogue.complete()) catalogue.read_on(100);
    std::vector<records::ArchivedGame> games;
    for (const records::GameSummary& summary : catalogue.games())
        games.push_back(catalogue.open(summary.file).value());
    return games;
}

}  // namespace millstack
