#include "tui/scenes/menus/list_page.hpp"

#include "tui/board/board_view.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {
namespace {

class PlainList final : public ListScene {
public:
    PlainList(Context& context, std::string title, std::function<MenuItems()> items)
        : ListScene(context, std::move(title)), items_(std::move(items)) {}

private:
    MenuItems items() override { return items_(); }

    std::function<MenuItems()> items_;
};

}  // namespace

KeyTable ListPage::keys(const KeyTable& own_keys) {
    KeyTable table;
    menu_.add_keys(table);
    table.append(own_keys);
    context_.add_back_key(table);
    context_.add_quit_key(table);
    return table;
}

void ListPage::paint(Canvas& canvas, const MenuItem& selected) const {
    const int list_width = std::clamp(canvas.size().width / 3, 36, 48);
    constexpr int detail_rows = 3;
    const Rect body = body_of(canvas.size()).inset(1, 1);
    const bool with_board = context_.window.holds(full_window);

    // The room for the board doesn't depend on the item, so that the list stays still.
    const Size room{with_board ? std::min(body.width - list_width - 3, 100) : 0, std::min(body.height, 44)};
    const Rect block = body.centred({list_width + (with_board ? room.width + 3 : 0), room.height});
    const int rows = std::min(menu_.size(), block.height - detail_rows - 1);
    const Rect column =
        Rect{block.x, block.y, list_width, block.height}.centred({list_width, rows + 1 + detail_rows});
    menu_.paint(canvas, column.top_rows(rows), !context_.question.is_open());
    canvas.write_wrapped(column.without_top(rows + 1).inset(1, 0), selected.detail, Role::Faint);

    if (with_board && selected.position) {
        const BoardView& board = board_for(*selected.position, context_.settings.board_style());
        const Rect area = Rect{block.right() - room.width + 1, block.y, room.width, room.height}.centred(
            board.size_within(room));
        BoardViewModel model = view_model_of(*selected.position);
        model.players = {};
        canvas.set_sides(context_.settings.side_names(selected.position->game()));
        board.paint(canvas, area, model);
    }
    paint_header(canvas, title_, context_.hidden_clocks);
}

KeyTable ListScene::keys() {
    refresh();
    return page_.keys(own_keys());
}

void ListScene::refresh() {
    if (std::exchange(stale_, false)) page_.menu().show(items());
}

ScenePtr make_list(Context& context, std::string title, std::function<MenuItems()> items) {
    return std::make_unique<PlainList>(context, std::move(title), std::move(items));
}

}  // namespace millstack::tui
