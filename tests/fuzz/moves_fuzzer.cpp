// Reads any text as moves. Accepted moves must be legal, and must read back equal in standard notation.
#include "fuzz/fuzzing.hpp"
#include "games.hpp"
#include "millstack/records/reader.hpp"
#include "records/equality.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Random text seldom gets past the placing phase, so some games start where pieces slide and fly.
    static const std::array starts{Position::start(kaos_game(), "4"), Position::start(morris_game()),
                                   morris_at("XX./OO./X../..O..X/O../.../... X 0 0"),
                                   morris_at("XX./OOO/X../....../O../.../... X 0 0", "standard")};
    for (const Position& start : starts) {
        const History fresh(start, size % 2 == 0);
        const auto record = accepted([&] { return play_on({fresh}, as_text(data, size)).record; });
        if (!record) continue;
        std::string clean = moves_text(start.game(), record->history.moves());
        require(same_game(played(start, clean, fresh.draws()), record->history), "every move is legal");
        if (record->capture_due) clean += ' ' + move_text(start.game(), *record->capture_due);
        require(same_record(play_on({fresh}, clean).record, *record), "the clean form means the same");
    }
    return 0;
}
