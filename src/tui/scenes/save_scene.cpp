#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

class SaveScene final : public Scene {
public:
    SaveScene(Context& context, const records::Record& record, controller::Saver& saver)
        : context_(context),
          record_(record),
          saver_(saver),
          name_(saver.own_file().value_or(concat(record.history.game().id, ".pgn")).string()) {}

    bool handle(const Input& input) override {
        if (confirming_) {
            if (input.letter() == 'y') save();
            if (input.letter() == 'y' || input.letter() == 'n' || input.key == Key::Escape)
                confirming_ = false;
        } else if (input.key == Key::Enter && !trim(name_).empty()) {
            confirming_ = saver_.would_replace_another(file());
            if (!confirming_) save();
        } else if (input.key == Key::Escape) {
            context_.close();
        } else {
            edit(input);
        }
        return true;
    }

    void paint(Canvas& canvas) const override {
        paint_header(canvas, "Save the game");
        const Rect inside = paint_card(
            canvas, canvas.whole().centred({std::min(canvas.size().width - 2, 64), 10}), "File name");

        // The end of a long name is the part that is being typed.
        const std::string shown = printable(name_);
        std::string_view tail = shown;
        while (width_of(tail) >= inside.width) take_character(tail);
        canvas.put(canvas.write_left(inside.row(1), tail, suggested_ ? Role::Selected : Role::Strong), U'_',
                   Role::Cursor);

        const Rect below = inside.without_top(3);
        if (confirming_) {
            canvas.write_wrapped(below, "That file exists. Replace it? (y/n)", Role::Accent);
            paint_keys(canvas, {}, {{"y", "replace it"}, {"n", "keep it"}});
            return;
        }
        if (failure_) {
            canvas.write_wrapped(below, *failure_, Role::Bad);
        } else {
            canvas.write_wrapped(
                below, concat("Open it later with: millstack ", record_.history.game().id, " --load FILE"),
                Role::Faint);
        }
        paint_keys(canvas, {}, {{"enter", "save", Key::Enter}, {"esc", "cancel", Key::Escape}});
    }

private:
    std::filesystem::path file() const { return controller::typed_path(trim(name_)); }

    void edit(const Input& input) {
        constexpr std::size_t longest = 4096;
        if (input.key == Key::Character) {
            if (suggested_) name_.clear();  // Typing replaces a suggestion, as it does a selection.
            if (name_.size() < longest) name_ += input.character;
        } else if (input.key == Key::Backspace) {
            while (!name_.empty() && (name_.back() & 0xC0) == 0x80) name_.pop_back();
            if (!name_.empty()) name_.pop_back();
        }
        suggested_ = false;
    }

    void save() {
        failure_ = saver_.save_as(file(), record_);
        if (failure_) return;
        std::error_code unknown;
        context_.notice = concat("Saved to ", printable(std::filesystem::absolute(file(), unknown).string()));
        context_.close();
    }

    Context& context_;
    const records::Record& record_;
    controller::Saver& saver_;
    std::string name_;
    bool suggested_ = true;
    bool confirming_ = false;
    std::optional<std::string> failure_;
};

}  // namespace

ScenePtr make_save_dialog(Context& context, const records::Record& record, controller::Saver& saver) {
    return std::make_unique<SaveScene>(context, record, saver);
}

}  // namespace millstack::tui
