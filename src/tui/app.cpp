#include "tui/app.hpp"

#include "millstack/controller/players/stored_solution.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/pasting.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

void paint_too_small(Canvas& canvas, std::string_view clocks) {
    const Size has = canvas.size();
    const std::string text =
        fmt::format("Needs {}x{}.\nThis window is {}x{}.\nEnlarge it, or press q.{}{}", smallest_window.width,
                    smallest_window.height, has.width, has.height, clocks.empty() ? "" : "\n", clocks);
    const auto lines = wrap(text, has.width);
    int y = std::max(0, (has.height - static_cast<int>(lines.size())) / 2);
    for (const std::string& line : lines) canvas.write_centred(canvas.whole().row(y++), line, Role::Text);
}

}  // namespace

App::App(Context& context) : context_(context) {
    context_.notices.post(context_.settings.warning());
    scenes_.push_back(make_title(context_));
    if (context_.requested.opening) {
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

std::size_t App::scenes_left_by(const Navigation& navigation) const {
    switch (navigation.closing) {
        case Navigation::Closing::Top: return scenes_.size() - 1;
        case Navigation::Closing::AllButTitle: return 1;
        case Navigation::Closing::All: return 0;
        case Navigation::Closing::None: break;
    }
    return scenes_.size();
}

void App::settle() {
    Navigation navigation = std::exchange(context_.requested, {});
    for (const ScenePtr& scene : std::span(scenes_).subspan(scenes_left_by(navigation))) {
        auto loss = scene->flush();
        // A window that is too small can't show the question.
        if (loss && !too_small()) return ask_before(std::move(navigation), std::move(*loss));
    }
    navigate(std::move(navigation));
}

void App::navigate(Navigation navigation) {
    const bool changed = navigation.closing != Navigation::Closing::None || navigation.opening;
    for (const std::size_t left = scenes_left_by(navigation); scenes_.size() > left;) scenes_.pop_back();
    if (navigation.opening) scenes_.push_back(std::move(navigation.opening));
    if (changed && !finished()) scenes_.back()->appear();
}

void App::ask_before(Navigation navigation, Loss loss) {
    held_ = std::move(navigation);
    accept_loss_ = std::move(loss.accept);
    Popup::Choice remedy = loss.remedy;
    remedy.act = [this, act = std::move(loss.remedy.act)] {
        Navigation wanted = std::exchange(held_, {});
        if (act) return act();
        context_.requested = std::move(wanted);
    };
    std::vector<Popup::Choice> choices{{"Stay", [this] { held_ = {}; }, 'n'}};
    if (!remedy.label.empty()) choices.push_back(std::move(remedy));
    choices.push_back({"Leave anyway", [this] { leave_anyway(std::exchange(held_, {})); }, 'y'});
    context_.question.open({std::move(loss.heading), std::move(loss.explanation), std::move(choices)});
}

void App::leave_anyway(Navigation navigation) {
    if (accept_loss_) accept_loss_();
    navigate(std::move(navigation));
}

KeyTable App::keys() {
    KeyTable keys;
    if (too_small()) {
        context_.add_quit_key(keys);  // Nobody can see what any other key would do.
    } else if (context_.question.is_open()) {
        context_.question.add_keys(keys);
        // Whoever has been told of the loss, and presses q again, means it.
        const bool warned = held_.closing != Navigation::Closing::None;
        keys.add('q', [this] { leave_anyway({Navigation::Closing::All}); }).when(warned).pinned("quit");
        context_.add_quit_key(keys);
    } else {
        keys = scenes_.back()->keys();
        keys.add(Key::Paste, [this](const Input& paste) { offer_paste(context_, read_paste(paste)); });
    }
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
        if (!too_small() && !context_.question.is_open()) scenes_.back()->before_key(input);
        if (const Binding* binding = table.find(input)) binding->act(input);
    });
    if (!finished()) settle();
}

const Canvas& App::frame(Look look) {
    context_.unseen_clocks.clear();
    for (const ScenePtr& scene : scenes_)
        guarded([&] { is_seen(*scene) ? scene->tick() : scene->tick_unseen(); });
    if (context_.requested.opening) {
        settle();  // A friend, too, can lead to another scene.
        guarded([&] { scenes_.back()->tick(); });
    }
    context_.post_failed_saves();

    canvas_ = Canvas(context_.window, look);
    if (too_small()) {
        paint_too_small(canvas_, context_.unseen_clocks);
    } else {
        scenes_.back()->paint(canvas_);
        if (context_.question.is_open()) context_.question.paint(canvas_, body_of(canvas_.size()));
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
