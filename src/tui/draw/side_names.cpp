#include "tui/draw/side_names.hpp"

#include <algorithm>
#include <cctype>

namespace millstack::tui {
namespace {

/// Whether text[index] is part of a word. Any character beyond ASCII counts as a letter.
bool is_in_word(std::string_view text, std::size_t index) {
    if (index >= text.size()) return false;
    const auto byte = static_cast<unsigned char>(text[index]);
    return byte >= 0x80 || std::isalnum(byte) != 0;
}

}  // namespace

std::string_view SideNames::name(Side side) const {
    return (are_colours() ? PerSide<std::string_view>{"White", "Black"}
                          : PerSide<std::string_view>{"X", "O"})[side];
}

std::string SideNames::translate(std::string_view text) const {
    return replace(text, std::string_view::npos);
}

std::string SideNames::abbreviate(std::string_view text) const {
    return replace(text, 1);
}

void SideNames::protect(std::string_view player) {
    if (player.size() > 1) protected_.emplace_back(player);
}

std::string SideNames::replace(std::string_view text, std::size_t letters) const {
    std::string result;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const auto player = std::ranges::find_if(
            protected_, [&](const std::string& known) { return text.substr(index).starts_with(known); });
        const bool stands_alone =
            (index == 0 || !is_in_word(text, index - 1)) && !is_in_word(text, index + 1);
        if (player != protected_.end()) {
            result += *player;
            index += player->size() - 1;
        } else if (stands_alone && (text[index] == 'X' || text[index] == 'O')) {
            constexpr std::string_view title = "Player ";  // Nobody says "Player White".
            if (are_colours() && result.ends_with(title)) result.resize(result.size() - title.size());
            result += name(side_of(text[index]).value()).substr(0, letters);
        } else {
            result += text[index];
        }
    }
    return result;
}

}  // namespace millstack::tui
