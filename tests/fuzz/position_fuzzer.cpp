// Reads any text as a position of every variant. One that parses must be safe to write and to play from.
#include "fuzz/fuzzing.hpp"
#include "games.hpp"
#include "millstack/records/reader.hpp"

using namespace millstack;
using namespace millstack::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::vector<Position> starts = all_starts();
    for (const Position& start : starts) {
        const auto parse = [&](std::string_view text) {
            return Position::parse(start.game(), text, start.variant());
        };
        const auto given = accepted(
            [&] { return records::parse_start(start.game(), as_text(data, size), start.variant()); });
        if (!given) continue;
        const Position& position = given->position;
        require(!given->capture_due || Turn(position, *given->capture_due).step() == Step::Take,
                "a capture that is due has been earned");
        require(parse(position.text()) == position, "a position reads back equal");
        require(position.moves().empty() == position.outcome().has_value(), "a game goes on until it is won");
        for (const Move& move : position.moves()) {
            const Position next = position.after(move);
            require(parse(next.text()) == next, "a move leads to a position that reads back equal");
        }
    }
    return 0;
}
