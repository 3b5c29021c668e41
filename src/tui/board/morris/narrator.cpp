// What the screen says about a game of Morris.
#include "millstack/support/text.hpp"
#include "tui/board/board_view.hpp"

namespace millstack::tui {
namespace {

class MorrisNarrator final : public Narrator {
public:
    bool has_cascades() const override { return false; }
    std::string_view enter_help() const override { return "place, select or take"; }
    std::string_view replay_help() const override { return "watch the last move"; }

    std::string_view verb(Step step) const override {
        switch (step) {
            case Step::Lift: return "select";
            case Step::Land: return "put here";
            case Step::Take: return "take";
            default: return "place";
        }
    }

    std::string instruction(const BoardViewModel& model) const override {
        switch (model.step) {
            case Step::Lift: return "Select a piece to move.";
            case Step::PlaceOrLift: return "Place a piece, or select one to slide.";
            case Step::Land: return "Choose where it goes.";
            case Step::Take:
                return fmt::format("A mill! Take one of {}'s pieces.", letter(opponent(model.chooser())));
            default: return "Place a piece on an empty point.";
        }
    }

    Message preview(const BoardViewModel& model) const override {
        if (model.preview->effects.mills == 0) return {};
        return {
            fmt::format("{} closes a mill.", capitalised(morris::Position::game().name_of(*model.cursor)))};
    }

    Message caption(const BoardViewModel& model) const override {
        if (model.moment.mills.empty()) return {};
        return {fmt::format("{} closes a mill!", letter(*model.mover)), Role::Strong};
    }

    std::string account(const Events& events) const override {
        return controller::effects_of(events).mills > 0 ? "It closed a mill." : "";
    }

    /// The move's notation already shows a capture.
    std::string summary(const Events& /*events*/) const override { return ""; }
};

}  // namespace

const Narrator& narrator_for(const morris::Position& /*game*/) {
    static const MorrisNarrator narrator;
    return narrator;
}

}  // namespace millstack::tui
