// What is said about a game of Kaos under its board.
#include "millstack/rules/kaos/board.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/board_view.hpp"

namespace millstack::tui {
namespace {

std::string_view square_name(Spot square) {
    return kaos::Position::game().name_of(square);
}

/// "O goes right, from 2 to 3."
std::string deal_sentence(const Deal& deal) {
    const std::string start =
        fmt::format("{} goes {}", letter(deal.owner), controller::direction_text(deal.direction));
    return deal.to ? fmt::format("{}, from {} to {}.", start, square_name(deal.from), square_name(*deal.to))
                   : fmt::format("{}, off the board and home.", start);
}

std::string returns_sentence(std::string_view verb, const controller::Effects& effects) {
    const std::string returns = controller::returns_text(effects);
    return returns.empty() ? "" : fmt::format("{} {}.", verb, returns);
}

class KaosNarrator final : public Narrator {
public:
    bool has_cascades() const override { return true; }
    std::string_view verb(Step /*step*/) const override { return "place"; }
    std::string_view enter_help() const override { return "place a piece"; }
    std::string_view replay_help() const override { return "watch the last cascade"; }
    std::string instruction(const BoardViewModel& /*model*/) const override { return "Place a piece."; }

    Message preview(const BoardViewModel& model) const override {
        const controller::Effects& effects = model.preview->effects;
        if (model.shows_outcome())
            return {fmt::format("This is how {} would end up.", square_name(*model.cursor)), Role::Remark};
        if (effects.topples.empty()) return {};
        return {.text = fmt::format("Topples {}.", counted(std::ssize(effects.topples), "stack")),
                .details = returns_sentence("Sends", effects)};
    }

    Message caption(const BoardViewModel& model) const override {
        const Moment& moment = model.moment;
        if (moment.topples_begun == 0) return {};
        if (!model.paused || !moment.deal) {
            return {
                moment.topples_begun == 1 ? "A topple!" : fmt::format("A chain of {}!", moment.topples_begun),
                Role::Strong};
        }
        return {deal_sentence(*moment.deal), Role::Strong,
                moment.falls_next ? fmt::format("Square {} falls next.", square_name(*moment.falls_next))
                                  : "No stack falls after this one."};
    }

    std::string account(const Events& events) const override {
        const controller::Effects effects = controller::effects_of(events);
        if (effects.topples.empty()) return "";
        return fmt::format("It toppled {}. {}", counted(std::ssize(effects.topples), "stack"),
                           returns_sentence("It sent", effects));
    }

    std::string summary(const Events& events) const override {
        const std::size_t topples = events_of<event::Toppled>(events).size();
        return topples == 0 ? "" : topples == 1 ? "topple" : fmt::format("chain {}", topples);
    }
};

}  // namespace

const Narrator& narrator_for(const kaos::Position& /*game*/) {
    static const KaosNarrator narrator;
    return narrator;
}

}  // namespace millstack::tui
