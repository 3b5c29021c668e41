#include "plain/speech.hpp"

#include <vector>

#include "millstack/plain/plain.hpp"
#include "millstack/support/text.hpp"

namespace millstack::plain {

std::string spoken_number(int number) {
    return number == 0 ? "none" : in_words(number);
}

std::string spoken_time(std::chrono::nanoseconds time) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    if (seconds < 60) return counted(seconds, "second");
    const std::string minutes = counted(seconds / 60, "minute");
    return seconds % 60 == 0 ? minutes : fmt::format("{} {}", minutes, counted(seconds % 60, "second"));
}

std::string spoken_move(const Game& game, const Move& move) {
    std::string text(game.name_of(move.to));
    if (move.from) text = fmt::format("{} to {}", game.name_of(*move.from), text);
    if (move.take) text += fmt::format(", taking {}", game.name_of(*move.take));
    return text;
}

std::string spoken_list(std::span<const std::string> items, std::string_view conjunction) {
    if (items.size() < 2) return join(items, "");
    return fmt::format("{} {} {}", join(items.first(items.size() - 1), ", "), conjunction, items.back());
}

std::string spoken_list(const Game& game, std::span<const Spot> spots, std::string_view conjunction) {
    std::vector<std::string> names;
    for (const Spot spot : spots) names.emplace_back(game.name_of(spot));
    return spoken_list(names, conjunction);
}

std::string paragraph(std::span<const std::string> sentences) {
    std::vector<std::string> kept(sentences.begin(), sentences.end());
    std::erase(kept, "");
    return join(kept, " ");
}

}  // namespace millstack::plain
