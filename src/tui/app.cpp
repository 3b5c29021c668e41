#include "tui/app.hpp"

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/widgets/chrome.hpp"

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
    context_.notices.post(context_.progress.warning());
    context_.notices.post(context_.mistakes.warning());
    scenes_.push_back(make_title(context_));
    if (context_.requested.opening) {
        settle();
    } else {
        scenes_.back()->appear();
    }
}

/// Shows an Error, such as a setting that can't be saved, as a notice instead of ending the program.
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
        auto warning = scene->flush();
        // A window that is too small can't show the question.
        if (warning && !too_small()) return ask_before(std::move(navigation), std::move(*warning));
    }
    navigate(std::move(navigation));
}

void App::navigate(Navigation navigation) {
    const bool changed = navigation.closing != Navigation::Closing::None || navigation.opening;
    for (const std::size_t left = scenes_left_by(navigation); scenes_.size() > left;) scenes_.pop_back();
    if (navigation.opening) scenes_.push_back(std::move(navigation.opening));
    if (changed && !finished()) scenes_.back()->appear();
}

void App::ask_before(Navigation navigation, LeaveWarning warning) {
    postponed_ = std::move(navigation);
    on_leave_anyway_ = std::move(warning.accept);
    Popup::Choice remedy = warning.remedy;
    remedy.act = [this, act = std::move(warning.remedy.act)] {
        Navigation wanted = std::exchange(postponed_, {});
        if (act) return act();
        context_.requested = std::move(wanted);
    };
    std::vector<Popup::Choice> choices{{"Stay", [this] { postponed_ = {}; }, 'n'}};
    if (!remedy.label.empty()) choices.push_back(std::move(remedy));
    choices.push_back({"Leave anyway", [this] { leave_anyway(std::exchange(postponed_, {})); }, 'y'});
    context_.question.open({std::move(warning.heading), std::move(warning.explanation), std::move(choices)});
}

void App::leave_anyway(Navigation navigation) {
    if (on_leave_anyway_) on_leave_anyway_();
    navigate(std::move(navigation));
}

KeyTable App::keys() {
    KeyTable keys;
    if (too_small()) {
        context_.add_quit_key(keys);  // Nobody can see what any other key would do.
    } else if (context_.question.is_open()) {
        context_.question.add_keys(keys);
        // A second q, after the warning, quits without saving.
        const bool warned = postponed_.closing != Navigation::Closing::None;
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
    // Ignore an unbound drag or release, so that it doesn't dismiss a notice that the click caused.
    if (input.key == Key::None || (input.continues_a_click() && keys().find(input) == nullptr)) return;
    context_.notices.dismiss_shown();
    guarded([&] {
        const KeyTable table = keys();
        if (!too_small() && !context_.question.is_open()) scenes_.back()->before_key(input);
        if (const Binding* binding = table.find(input)) binding->act(input);
    });
    if (!finished()) settle();
}

const Canvas& App::frame(RenderMode mode) {
    context_.hidden_clocks.clear();
    for (const ScenePtr& scene : scenes_)
        guarded([&] { is_visible(*scene) ? scene->tick() : scene->tick_hidden(); });
    if (context_.requested.opening) {
        settle();  // A tick can open a scene too, as when a remote player joins.
        guarded([&] { scenes_.back()->tick(); });
    }
    context_.post_failed_saves();

    canvas_ = Canvas(context_.window, mode);
    if (too_small()) {
        paint_too_small(canvas_, context_.hidden_clocks);
    } else {
        scenes_.back()->paint(canvas_);
        context_.question.paint(canvas_, body_of(canvas_.size()));
        paint_keys(canvas_, keys());
        context_.notices.paint(canvas_);
    }
    return canvas_;
}

std::optional<Time> App::next_tick() const {
    std::optional<Time> next;
    for (const ScenePtr& scene : scenes_)
        next = controller::sooner(next, is_visible(*scene) ? scene->next_tick() : scene->next_tick_hidden());
    return next;
}

}  // namespace millstack::tui
