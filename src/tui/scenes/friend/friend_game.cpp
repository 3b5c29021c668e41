// A game with a friend on another machine: the link's ups and downs, and what needs the consent of both.
#include "millstack/support/text.hpp"
#include "tui/scenes/game_scene.hpp"

namespace millstack::tui {
namespace {

class FriendGame final : public GameScene {
public:
    FriendGame(Context& context, controller::Referee referee, controller::Guests guests)
        : GameScene(context, std::move(referee), std::move(guests)) {}

    void tick() override {
        follow_friend();
        if (state().rematch_begins && seen_ && !context_.question.is_open())
            context_.replace(make_new_game(context_, match().rematch(), controller::swapped(guests_)));
    }

    void tick_unseen() override {
        seen_ = false;
        GameScene::tick_unseen();
        seen_ = true;
    }

    std::optional<Loss> secure() override {
        if (auto loss = GameScene::secure()) return loss;
        if (!match().outcome() || state().informed || state().given_up || state().rematch_begins)
            return std::nullopt;
        return Loss{"Your friend may not have the result yet. It is sent as soon as the link is up.",
                    {},
                    {},
                    "Not delivered"};
    }

private:
    controller::FriendSeat& seat() const { return *referee_.friend_seat(); }
    const controller::FriendState& state() const { return seat().state(); }
    Side friends_side() const { return referee_.friends_side(); }

    std::string friends_name() const {
        return match().record().players[friends_side()].name.empty() ? "Your friend"
                                                                     : wording().subject(friends_side());
    }

    void follow_friend() {
        GameScene::tick();
        if (std::string news = seat().take_news(); !news.empty())
            note_ = {std::move(news), Note::Kind::Remark};
        if (std::exchange(was_down_, !state().linked) && state().linked)
            note_ = {"The link is up again.", Note::Kind::Advice};

        const bool undo_is_asked = state().undo_asked_by == friends_side();
        const bool is_asked = undo_is_asked || referee_.draw_offer() == friends_side();
        if (undo_is_asked && !was_asked_) popup_.open(undo_question());
        if (!is_asked && was_asked_ && !match().outcome()) popup_.close();  // It may have lapsed.
        was_asked_ = is_asked;
    }

    Popup::Content undo_question() {
        const auto answer = [this](bool accepted) {
            return [this, accepted] { seat().answer_undo(accepted); };
        };
        return {"Undo",
                concat(friends_name(), " asks to take their last move back."),
                {{"Play on", answer(false), 'n'}, {"Agree", answer(true), 'y'}}};
    }

    void rematch() override { seat().ask_for_rematch(); }

    View view() const override {
        View shown = GameScene::view();
        const std::string trouble = as_sentence(state().trouble);
        if (match().outcome()) {
            if (!state().linked) {
                shown.tip = {trouble};
            } else if (state().wants_rematch[opponent(friends_side())]) {
                shown.tip = {"You have offered a rematch.", Role::Remark};
            } else if (state().wants_rematch[friends_side()]) {
                shown.tip = {"A rematch is offered: n accepts.", Role::Remark};
            }
        } else if (!state().linked) {
            shown.alarm = " NO LINK ";
            shown.status = {
                state().given_up ? "The link is closed. The game is kept." : "The game waits for the link.",
                Role::Strong};
            shown.note = {trouble, Role::Bad};
        } else if (state().undo_asked_by) {
            shown.status = {state().undo_asked_by == friends_side()
                                ? "Your friend asks to undo."
                                : "You have asked to undo. Waiting for the answer."};
        }
        return shown;
    }

    bool seen_ = true;
    bool was_down_ = false;
    bool was_asked_ = false;
};

}  // namespace

ScenePtr make_friend_game(Context& context, controller::Referee referee, controller::Guests guests) {
    return std::make_unique<FriendGame>(context, std::move(referee), std::move(guests));
}

}  // namespace millstack::tui
