#include "tui/board/chain_list.hpp"

#include "millstack/support/text.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {

void paint_chain(Canvas& canvas, Rect area, const Game& game, const Chain& chain, const Moment& moment) {
    constexpr int label_width = 12;  // "►1 square 5 "
    const std::vector<Deal>& first = chain.front().deals;
    const int column_width = (area.width - label_width) / static_cast<int>(first.size());
    const auto cell = [&](Rect row, int column) {
        return Rect{row.x + label_width + column * column_width, row.y, column_width, 1};
    };

    paint_heading(canvas, area.row(0), "The chain");
    for (int column = 0; column < std::ssize(first); ++column)
        canvas.put(cell(area.row(1), column).centred({2, 1}).centre(), arrow_of(first[column].direction),
                   Role::Strong);

    const int spacing = area.height >= 2 * std::ssize(chain) + 3 ? 2 : 1;
    int step = 0;
    for (int index = 0; index < std::ssize(chain); ++index) {
        const Rect row = area.row(2 + index * spacing);
        const bool present = moment.toppling && moment.topple_number == index + 1;
        const std::string label = fmt::format("{}{} {} {}", present ? "►" : " ", index + 1, game.spot_noun,
                                              game.name_of(chain[index].square));
        canvas.write_left(row, label,
                          present                    ? Role::Strong
                          : step < moment.steps_done ? Role::Faint
                                                     : Role::Text);
        canvas.on_click(row, {.key = Key::OnStep, .item = step});

        for (int column = 0; column < std::ssize(chain[index].deals); ++column, ++step) {
            const Deal& deal = chain[index].deals[column];
            const Role role = present && step == moment.steps_done ? Role::Focus
                              : step < moment.steps_done           ? Role::Faint
                                                                   : ink_of(deal.owner);
            canvas.write_centred(
                cell(row, column),
                fmt::format("{}{}", letter(deal.owner), deal.to ? game.name_of(*deal.to) : "⌂"), role);
            canvas.on_click(cell(row, column), {.key = Key::OnStep, .item = step});
        }
    }
    const auto sends_home = [](const Topple& topple) {
        return std::ranges::any_of(topple.deals, [](const Deal& deal) { return !deal.to; });
    };
    const int last_row = 2 + spacing * (static_cast<int>(chain.size()) - 1);
    if (std::ranges::any_of(chain, sends_home))
        canvas.write_left(area.row(last_row + 2), "⌂ goes back to its hand", Role::Faint);
}

}  // namespace millstack::tui
