#include "engine/kaos/book.hpp"

#include <algorithm>

#include "engine/kaos/board.hpp"
#include "millstack/support/assets.hpp"

namespace millstack::engine {
namespace {

// A record, big-endian:  position's key (40 bits) | plies to the end (12 bits) | best move (4 bits)
constexpr std::size_t key_bytes = 5;
constexpr std::size_t record_bytes = 7;

std::string big_endian(std::uint64_t number, std::size_t bytes) {
    std::string text;
    while (bytes-- > 0) text += static_cast<char>(number >> 8 * bytes);
    return text;
}

/// A position shares its record with its mirror image, so squares are numbered as the mover sees them.
int as_seen(int square, const kaos::Position& position) {
    return position.to_move() == Side::X ? square : kaos::square_count - 1 - square;
}

}  // namespace

std::optional<BookEntry> book_entry(const kaos::Position& position) {
    if (position.pieces() != kaos::most_pieces) return std::nullopt;
    const std::string_view book = asset("engine/kaos-book.bin");
    const std::string key = big_endian(KaosBoard(position).view_key(), key_bytes);
    for (std::size_t low = 0, high = book.size() / record_bytes; low < high;) {
        const std::size_t middle = (low + high) / 2;
        const std::string_view record = book.substr(middle * record_bytes, record_bytes);
        if (record.starts_with(key)) {
            const int packed =
                static_cast<std::uint8_t>(record[key_bytes]) << 8 | static_cast<std::uint8_t>(record.back());
            const int plies = packed / 16;
            return BookEntry{{.to = spot_at(as_seen(packed % 16, position))},
                             plies % 2 == 1 ? win_in(plies) : loss_in(plies)};
        }
        if (record < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return std::nullopt;
}

std::string book_bytes(const std::vector<std::pair<kaos::Position, BookEntry>>& entries) {
    std::vector<std::uint64_t> records;
    records.reserve(entries.size());
    for (const auto& [position, entry] : entries) {
        const int packed = plies_of(entry.value) * 16 + as_seen(index_of(entry.best.to), position);
        records.push_back(KaosBoard(position).view_key() << 8 * (record_bytes - key_bytes) | packed);
    }
    std::ranges::sort(records);
    std::string bytes;
    for (const std::uint64_t record : records) bytes += big_endian(record, record_bytes);
    return bytes;
}

}  // namespace millstack::engine
