#include "tui/board/narrator.hpp"
#include "millstack/support/text.hpp"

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

    std::string instruction(const Picture& picture) const override {
        switch (picture.step) {
            case Step::Lift: return "Select a piece to move.";
            case Step::Land: return "Choose where it goes.";
            case Step::Take:
                return fmt::format("A mill! Take one of {}'s pieces.", letter(opponent(*picture.mover)));
            default: return "Place a piece on an empty point.";
        }
    }

    Message preview(const Picture& picture) const override {
        if (picture.outlook->effects.mills == 0) return {};
        return {
            fmt::format("{} closes a mill.", capitalised(morris::Position::game().name_of(*picture.cursor)))};
    }

    Caption caption(const Animation& animation, const Moment& moment) const override {
        if (moment.mills.empty()) return {};
        return {{fmt::format("{} closes a mill!", letter(animation.mover())), Role::Strong}};
    }

    /// A capture is in the move's own text.
    std::string summary(const Events& /*events*/) const override { return ""; }
};

}  // namespace

const Narrator& narrator_for(const morris::Position& /*game*/) {
    static const MorrisNarrator narrator;
    return narrator;
}

}  // namespace millstack::tui
