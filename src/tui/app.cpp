#include "tui/app.hpp"

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

void paint_too_small(Canvas& canvas, std::string_view clocks) {
    const Size has = canvas.size();
    const std::string text =
        concat("Needs ", smallest_window.width, 'x', smallest_window.height, ".\nThis window is ", has.width,
               'x', has.height, ".\nEnlarge it, or press q.", clocks.empty() ? "" : "\n", clocks);
    const auto lines = wrap(text, has.width);
    int y = std::max(0, (has.height - static_cast<int>(lines.size())) / 2);
    for (const std::string& line : lines) canvas.write_centred(canvas.whole().row(y++), line, Role::Text);
}

}  // namespace

App::App(Context& context) : context_(context) {
    context_.notices.post(context_.settings.warning());
    scenes_.push_back(make_title(context_));
    if (context_.open_requested) {
        settle();
    } else {
        scenes_.back()->appear();
    }
}

/// A setting that can't be saved, or any such failure, is a notice rather than the end of the game.
template <class Action>
void App::guarded(Action action) {
    try {
        action();
    } catch (const Error& error) {
        context_.notices.post(capitalised(error.what()));
    }
}

void App::settle() {
    const bool changed = context_.close_requested || context_.open_requested;
    if (std::exchange(context_.close_requested, false)) scenes_.pop_back();
    if (context_.open_requested) scenes_.push_back(std::move(context_.open_requested));
    if (std::exchange(context_.quit_requested, false)) scenes_.clear();
    if (changed && !finished()) scenes_.back()->appear();
}

KeyTable App::keys() {
    if (!too_small()) return scenes_.back()->keys();
    // Nobody can see what any other key would do.
    KeyTable keys;
    context_.add_quit_key(keys);
    return keys;
}

void App::handle(const Input& raw) {
    Input input = raw;
    if (raw.key == Key::Click) input = canvas_.click(raw.at).value_or(raw);
    if (raw.continues_a_click()) input.spot = canvas_.click(raw.at).value_or(raw).spot;
    // The end of an ordinary click is no key of its own: it must not dismiss what the click brought up.
    if (input.key == Key::None || (input.continues_a_click() && keys().find(input) == nullptr)) return;
    context_.notices.dismiss_shown();
    guarded([&] {
        const KeyTable table = keys();
        if (!too_small()) scenes_.back()->before_key(input);
        if (const Binding* binding = table.find(input)) binding->act(input);
    });
    settle();
}

const Canvas& App::frame(Look look) {
    context_.unseen_clocks.clear();
    for (const ScenePtr& scene : scenes_)
        guarded([&] { is_seen(*scene) ? scene->tick() : scene->tick_unseen(); });

    canvas_ = Canvas(context_.window, look);
    if (too_small()) {
        paint_too_small(canvas_, context_.unseen_clocks);
    } else {
        scenes_.back()->paint(canvas_);
        paint_keys(canvas_, keys());
        context_.notices.paint(canvas_);
    }
    return canvas_;
}

std::optional<Time> App::next_tick() const {
    std::optional<Time> next;
    for (const ScenePtr& scene : scenes_)
        next = controller::sooner(next, is_seen(*scene) ? scene->next_tick() : scene->next_tick_unseen());
    return next;
}

}  // namespace millstack::tui
