// Playing over the network: the dialog for joining, and the lobby.
#include "millstack/support/text.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/scenes/text_dialog.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {
namespace {

/// Shown until the players are connected. The host sees the invitation, and the guest sees why it must wait.
class LobbyScene final : public Scene {
public:
    LobbyScene(Context& context, net::SessionConfig config, controller::Saver saver,
               controller::SeatFactories bots)
        : context_(context),
          handshake_(std::move(config), context.settings.network(), context.archive, context.waker),
          saver_(std::move(saver)),
          bots_(std::move(bots)) {}

    KeyTable keys() override {
        KeyTable table;
        const auto copy = [this] {
            context_.to_copy = handshake_.invitation().command();
            context_.notices.post("The command is copied, if this terminal allows it.");
        };
        table.add('c', copy).when(handshake_.hosts()).bar("copy");
        context_.add_back_key(table);
        context_.add_quit_key(table);
        return table;
    }

    void tick() override try {
        auto session = error_ ? std::nullopt : handshake_.poll();
        if (!session) return;
        saver_.add_target(std::move(session->autosave));
        context_.close(Navigation::Closing::AllButTitle);
        context_.open(make_game(context_, controller::Match(std::move(session->record)), std::move(saver_),
                                session->factories_with(bots_)));
    } catch (const Error& error) {
        error_ = error;
    }

    void paint(Canvas& canvas) const override {
        paint_header(canvas, "Play a friend", "");
        const Rect body = body_of(canvas.size());
        constexpr int hosts_rows = 13;  // With one address.
        const auto all_others = handshake_.other_addresses();
        const auto others =
            all_others.first(std::clamp<std::ptrdiff_t>(body.height - hosts_rows, 0, std::ssize(all_others)));
        Rect page = body.centred(
            {std::min(body.width - 2, 68),
             std::min(body.height, handshake_.hosts() ? hosts_rows + static_cast<int>(others.size()) : 6)});
        const auto write = [&](std::string_view text, Role role, int gap = 1) {
            page = page.without_top(canvas.write_wrapped(page, text, role) + gap);
        };
        const net::Invitation invitation = handshake_.invitation();
        if (error_) return write(as_sentence(error_->what()), Role::Bad);
        if (!handshake_.hosts()) {
            write(fmt::format("Joining {}..", invitation.address.text()), Role::Strong);
            if (handshake_.trouble().empty()) return;
            write(as_sentence(handshake_.trouble()), Role::Remark);
            return write("Millstack keeps trying until your friend hosts.", Role::Faint);
        }
        if (handshake_.has_new_code()) {
            write(
                "Your friend has Millstack 1.1, and must upgrade. It sent the code unencrypted, so pass on "
                "this new one:",
                Role::Remark);
        } else {
            write("Waiting for your friend. Pass these on:", Role::Text);
        }
        const Rect card = paint_card(canvas, page.top_rows(4 + static_cast<int>(others.size())), "");
        int row = 0;
        const auto write_field = [&](std::string_view label, std::string_view value, Role role) {
            canvas.write(canvas.write_left(card.row(row++), label, Role::Faint), value, role);
        };
        write_field("Address  ", invitation.address.text(), Role::Strong);
        for (const net::Address& other : others) write_field("     or  ", other.text(), Role::Text);
        write_field("Code     ", invitation.code, Role::Strong);
        page = page.without_top(row + 3);
        write("They choose Play, then Join a friend, or run:", Role::Text, 0);
        write(invitation.command(), Role::Good);
        write("The link is encrypted. Only the holder of the code gets in.", Role::Faint);
    }

private:
    Context& context_;
    net::Handshake handshake_;
    controller::Saver saver_;
    controller::SeatFactories bots_;
    std::optional<Error> error_;
};

}  // namespace

ScenePtr make_lobby(Context& context, net::SessionConfig config, controller::Saver saver,
                    controller::SeatFactories bots) {
    return std::make_unique<LobbyScene>(context, std::move(config), std::move(saver), std::move(bots));
}

ScenePtr make_join_dialog(Context& context, const std::optional<net::Address>& known) {
    // The dialog stays beneath the lobby, so that a mistyped code is easy to correct.
    const auto join = [&context](std::string_view text) {
        const auto invitation = net::Invitation::parse(text);
        context.open(make_lobby(context, {.invitation = invitation, .name = context.settings.name(Side::X)}));
    };
    TextPrompt prompt{.title = "Join a friend", .label = "Address and code", .verb = "join", .accept = join};
    prompt.advice = {
        "As your friend's screen shows them, with a space between: 192.168.1.5:7924 k7mq-2x9f-d4hw-8c3t",
        Role::Faint};
    if (known) {
        prompt.text = known->text() + ' ';
        prompt.advice = {
            "This game was begun in Millstack 1.1, so it needs a new code. Your friend is shown it on "
            "choosing Continue.",
            Role::Remark};
    }
    return make_text_dialog(context, std::move(prompt));
}

}  // namespace millstack::tui
