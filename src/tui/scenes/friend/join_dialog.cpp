#include "tui/scenes/scenes.hpp"
#include "tui/scenes/text_dialog.hpp"

namespace millstack::tui {
namespace {

class JoinDialog final : public TextDialog {
public:
    JoinDialog(Context& context, const std::optional<net::Address>& known)
        : TextDialog(context, {"Join a friend", "Address and code", "join"}, ""),
          continues_(known.has_value()) {
        if (known) set_text(known->text() + ' ');
    }

private:
    Message advice() const override {
        if (continues_)
            return {
                "This game was begun in Millstack 1.1, so it needs a new code. Your friend is shown it on "
                "choosing Continue.",
                Role::Remark};
        return {
            "As your friend's screen shows them, with a space between: 192.168.1.5:7924 k7mq-2x9f-d4hw-8c3t",
            Role::Faint};
    }

    /// The dialog stays beneath the lobby, so that a slip in the code is quick to mend.
    void accept(std::string_view text) override {
        const auto invitation = net::Invitation::parse(text);
        context_.open(
            make_lobby(context_, {.invitation = invitation, .name = context_.settings.name(Side::X)}));
    }

    bool continues_;
};

}  // namespace

ScenePtr make_join_dialog(Context& context, const std::optional<net::Address>& known) {
    return std::make_unique<JoinDialog>(context, known);
}

}  // namespace millstack::tui
