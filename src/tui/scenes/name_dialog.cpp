#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/scenes/text_dialog.hpp"

namespace millstack::tui {
namespace {

class NameDialog final : public TextDialog {
public:
    NameDialog(Context& context, Side side)
        : TextDialog(context, {fmt::format("Who plays {}?", letter(side)), "Name", "keep"},
                     context.settings.name(side)),
          side_(side) {}

private:
    Message advice() const override {
        return {fmt::format("Up to {} characters, or none. It is shown by the board and saved with the game.",
                            longest_name),
                Role::Faint};
    }

    void accept(std::string_view text) override {
        const std::string name = parse_name(text);
        context_.close();
        try {
            context_.settings.set_name(side_, name);
        } catch (const Error& error) {
            context_.notices.post(capitalised(error.what()));  // The name holds for now all the same.
        }
    }

    Side side_;
};

}  // namespace

ScenePtr make_name_dialog(Context& context, Side side) {
    return std::make_unique<NameDialog>(context, side);
}

}  // namespace millstack::tui
