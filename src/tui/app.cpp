#include "tui/app.hpp"

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

void paint_too_small(Canvas& canvas) {
    const Size has = canvas.size();
    const std::string text =
        concat("Needs ", smallest_window.width, 'x', smallest_window.height, ".\nThis window is ", has.width,
               'x', has.height, ".\nEnlarge it, or press q.");
    const auto lines = wrap(text, has.width);
    int y = std::max(0, (has.height - static_cast<int>(lines.size())) / 2);
    for (const std::string& line : lines) canvas.write_centred(canvas.whole().row(y++), line, Role::Text);
}

/// Just under the header, where it hides the least.
void paint_notice(Canvas& canvas, std::string_view notice) {
    const Rect room = canvas.whole().without_top(1).inset(1, 0);
    const int rows = std::min(static_cast<int>(wrap(notice, room.width).size()), 6);
    canvas.fill(canvas.whole().without_top(1).top_rows(rows), U' ', Role::Notice);
    canvas.write_wrapped(room.top_rows(rows), notice, Role::Notice);
}

}  // namespace

App::App(Context& context) : context_(context) {
    context_.notice = context_.settings.warning();
    scenes_.push_back(make_title(context_));
    if (context_.open_requested) {
        settle();
    } else {
        scenes_.back()->appear();
    }
}

/// A setting that can't be saved, or any such failure, is a notice rather than the end of the game.
template <class Action>
void App::with_top_scene(Action action) {
    try {
        action(*scenes_.back());
    } catch (const Error& error) {
        context_.notice = capitalised(error.what());
    }
    settle();
}

void App::settle() {
    const bool changed = context_.close_requested || context_.open_requested;
    if (std::exchange(context_.close_requested, false)) scenes_.pop_back();
    if (context_.open_requested) scenes_.push_back(std::move(context_.open_requested));
    if (changed && !finished()) scenes_.back()->appear();
}

void App::handle(const Input& raw) {
    const Input input = raw.key == Key::Click ? canvas_.click(raw.at).value_or(raw) : raw;
    if (input.key == Key::None) return;
    context_.notice.clear();
    with_top_scene([&](Scene& scene) {
        // Nobody can see what a key would do in a window that is too small.
        if (!too_small() && scene.handle(input)) return;
        if (input.letter() == 'q') scenes_.clear();
        if (input.key == Key::Escape && scenes_.size() > 1 && !too_small()) context_.close();
    });
}

const Canvas& App::frame(Look look) {
    canvas_ = Canvas(context_.window, look);
    if (too_small()) {
        paint_too_small(canvas_);
        return canvas_;
    }
    with_top_scene([](Scene& scene) { scene.tick(); });
    scenes_.back()->paint(canvas_);
    if (!context_.notice.empty()) paint_notice(canvas_, context_.notice);
    return canvas_;
}

std::optional<Time> App::next_tick() const {
    return too_small() ? std::nullopt : scenes_.back()->next_tick();
}

}  // namespace millstack::tui
