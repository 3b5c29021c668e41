#include "tui/board/chain_panel.hpp"

#include <fmt/format.h>

#include "millstack/controller/text/commentary.hpp"
#include "millstack/support/text.hpp"
#include "tui/draw/art.hpp"
#include "tui/draw/pieces.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {

void paint_chain_count(Canvas& canvas, Rect area, const Moment& moment) {
    const int count = moment.topples_begun;
    const LargeText large(std::to_string(count), LargeText::Font::Bold);
    const int largest = large.largest_scale(area.without_top(4).size(), canvas.mode());
    if (count == 0 || largest == 0) return;

    const bool is_new = std::ranges::any_of(moment.motions, [](const Motion& motion) {
        return std::holds_alternative<event::Toppled>(motion.event) && motion.progress < 0.6;
    });
    const int scale = std::min(largest, 2 + count / 2);
    const Rect card = area.top_rows(large.size(largest).height + 4);
    const Rect block = card.centred({card.width, large.size(scale).height + 2});
    canvas.fill(card, U' ', Role::Frame);
    canvas.write_centred(block.row(0), count == 1 ? "T O P P L E" : "C H A I N", Role::BarTitle);
    large.paint(canvas, block.without_top(2), scale, is_new ? Role::Bright : Role::Focus);
}

namespace {

/// Nine topples, four pieces and the closing row.
constexpr int longest_account = 14;

/// A row of the account: a topple, or one piece of the present topple.
struct AccountRow {
    int topple;
    int deal;                   ///< The number of the piece, or of the topple's first piece.
    std::optional<Deal> piece;  ///< Empty in a topple's row.
};

std::vector<AccountRow> account_rows(const Chain& chain, const Moment& moment) {
    const int announced = std::max(static_cast<int>(moment.waiting.size()), moment.falls_next ? 1 : 0);
    std::vector<AccountRow> rows;
    int number = 0;
    for (int topple = 0; topple < moment.topples_begun + announced; ++topple) {
        rows.push_back({topple, number});
        for (const Deal& deal : chain[topple].deals) {
            if (topple + 1 == moment.topples_begun) rows.push_back({topple, number, deal});
            ++number;
        }
    }
    return rows;
}

/// "► ▅▇O▇▅  right, to 3"
void paint_piece_row(Canvas& canvas, Rect row, const Game& game, const Deal& deal, Role role) {
    paint_chip(canvas, {row.x + 2, row.y, 5, 1}, {deal.owner, role == Role::Faint});
    const std::string goal = deal.to ? fmt::format("to {}", game.name_of(*deal.to)) : "home";
    canvas.write_left(row.without_left(8),
                      fmt::format(" {}, {} ", controller::direction_text(deal.direction), goal), role);
    if (role == Role::Focus) canvas.put({row.x, row.y}, U'►', Role::Strong);
}

/// "1st: square 5 fell". `ahead` is how many topples after the present one it comes.
void paint_topple_row(Canvas& canvas, Rect row, const Game& game, const Topple& topple, int number,
                      int ahead) {
    const std::string_view state = ahead < 0    ? "fell"
                                   : ahead == 0 ? "is falling"
                                   : ahead == 1 ? "falls next"
                                                : "waits";
    canvas.write_left(
        row, fmt::format("{}: {} {} {}", ordinal(number), game.spot_noun, game.name_of(topple.square), state),
        ahead < 0    ? Role::Faint
        : ahead == 0 ? Role::Strong
                     : Role::Text);
}

}  // namespace

void paint_chain_account(Canvas& canvas, Rect area, const Game& game, const Chain& chain,
                         const Moment& moment) {
    if (area.height < 2) return;
    paint_heading(canvas, area.row(0), "The chain");
    area = area.without_top(1);
    const std::vector<AccountRow> rows = account_rows(chain, moment);
    const auto is_present = [&](const AccountRow& row) {
        return row.piece && row.deal == moment.deals_landed;
    };
    const int count = static_cast<int>(rows.size());
    const int first = first_shown(static_cast<int>(std::ranges::find_if(rows, is_present) - rows.begin()),
                                  count, area.height);
    const int pitch = area.height >= 2 * longest_account - 1 ? 2 : 1;

    for (int index = first; index < std::min(count, first + area.height); ++index) {
        const AccountRow& row = rows[index];
        const Rect place = area.row((index - first) * pitch);
        if (row.piece) {
            const Role role = is_present(row)                  ? Role::Focus
                              : row.deal < moment.deals_landed ? Role::Faint
                                                               : Role::Text;
            paint_piece_row(canvas, place, game, *row.piece, role);
        } else {
            paint_topple_row(canvas, place, game, chain[row.topple], row.topple + 1,
                             row.topple + 1 - moment.topples_begun);
        }
        canvas.on_click(place, {.key = Key::OnDeal, .item = row.deal});
    }
    if (!moment.falls_next && count < area.height)
        canvas.write_left(area.row(count * pitch), "Then the chain ends.", Role::Text);
}

}  // namespace millstack::tui
