#include "tui/scenes/scenes.hpp"
#include "tui/scenes/text_dialog.hpp"

namespace millstack::tui {
namespace {

class JoinDialog final : public TextDialog {
public:
    explicit JoinDialog(Context& context)
        : TextDialog(context, {"Join a friend", "Address and code", "join"}, "") {}

private:
    Message advice() const override {
        return {"As your friend's screen shows them, with a space between: 192.168.1.5:7924 k7mq2-x9fd4",
                Role::Faint};
    }

    /// The dialog stays beneath the lobby, so that a slip in the code is quick to mend.
    void accept(std::string_view text) override {
        const auto invitation = remote::Invitation::parse(text);
        if (context_.settings.only_loopback() && !invitation.address.is_loopback())
            throw Error("That is another machine, and Network is set to loopback.");
        context_.open(
            make_lobby(context_, {.invitation = invitation, .name = context_.settings.name(Side::X)}));
    }
};

}  // namespace

ScenePtr make_join_dialog(Context& context) {
    return std::make_unique<JoinDialog>(context);
}

}  // namespace millstack::tui
