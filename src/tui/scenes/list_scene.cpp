#include "tui/scenes/list_scene.hpp"

#include "tui/board/board_view.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

class ShortList final : public ListScene {
public:
    ShortList(Context& context, std::string title, std::function<Entries()> entries)
        : ListScene(context, std::move(title)), entries_(std::move(entries)) {}

private:
    void fill_menu() override { menu_.show(entries_()); }

    std::function<Entries()> entries_;
};

}  // namespace

void ListScene::tick() {
    if (std::exchange(stale_, false)) fill_menu();
}

KeyTable ListScene::keys() {
    ListScene::tick();
    KeyTable table;
    menu_.add_keys(table);
    add_keys(table);
    context_.add_back_key(table);
    context_.add_quit_key(table);
    return table;
}

void ListScene::paint(Canvas& canvas) const {
    constexpr int list_width = 36;
    constexpr int detail_rows = 3;
    const Rect body = body_of(canvas.size()).inset(1, 1);
    const Entry entry = selected_in_full();
    const bool with_board = context_.window.holds(full_window);

    // The room for the board doesn't depend on the entry, so that the list stays still.
    const Size room{with_board ? std::min(body.width - list_width - 3, 76) : 0, std::min(body.height, 32)};
    const Rect block = body.centred({list_width + (with_board ? room.width + 3 : 0), room.height});
    const int rows = std::min(menu_.size(), block.height - detail_rows - 1);
    const Rect column =
        Rect{block.x, block.y, list_width, block.height}.centred({list_width, rows + 1 + detail_rows});
    menu_.paint(canvas, column.top_rows(rows), !context_.question.is_open());
    canvas.write_wrapped(column.without_top(rows + 1).inset(1, 0), entry.detail, Role::Faint);

    if (with_board && entry.position) {
        const BoardView& board = board_for(*entry.position, context_.settings.orientation());
        const Rect area = Rect{block.right() - room.width + 1, block.y, room.width, room.height}.centred(
            board.size_within(room));
        Picture picture = picture_of(*entry.position);
        picture.players = {};
        board.paint(canvas, area, picture);
    }
    paint_header(canvas, title_, context_.unseen_clocks);
}

ScenePtr make_list(Context& context, std::string title, std::function<Entries()> entries) {
    return std::make_unique<ShortList>(context, std::move(title), std::move(entries));
}

}  // namespace millstack::tui
