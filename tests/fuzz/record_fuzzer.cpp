// Reads any bytes as a file. A game that loads must read back equal after a save, and a truncated save must
// never load as a different game.
#include "fuzz/fuzzing.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "records/equality.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // The length chooses what the command line says, so that real files can serve as seeds.
    const std::size_t choice = size % (all_games().size() + 1);
    Assumptions assumptions{.game = choice < all_games().size() ? all_games()[choice] : nullptr};
    assumptions.guess_game = size % 5 != 0;
    if (size % 7 < 2) assumptions.draws = size % 7 == 0;

    const auto record = accepted([&] { return read_record(as_text(data, size), assumptions).record; });
    if (!record) return 0;
    for (const Side side : both_sides) {
        require(record->players[side].name == printable(record->players[side].name), "a name is printable");
    }
    const std::string text = record_text(*record);
    require(same_record(read_record(text).record, *record), "a saved game reads back equal");
    require(record_text(read_record(text).record) == text, "its variations and comments read back equal");

    const auto truncated =
        accepted([&] { return read_record(text.substr(0, text.size() - 1 - size % text.size())).record; });
    require(!truncated || same_record(*truncated, *record), "a file that is cut short is no other game");
    return 0;
}
