#include "tui/board/narrator.hpp"
#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

std::string direction_name(Direction direction) {
    constexpr std::array names{"up", "right", "down", "left"};
    return names[static_cast<int>(direction)];
}

std::string square_name(Spot square) {
    return std::string(kaos::Position::game().name_of(square));
}

std::string piece_caption(const Topple& topple, const Moment& moment) {
    const Deal& deal = moment.to_deal.front();
    const std::string piece = fmt::format("Piece {}: ", topple.deals.size() + 1 - moment.to_deal.size());
    const std::string way = direction_name(deal.direction);
    return deal.to ? fmt::format("{}{} goes {} to {}.", piece, letter(deal.owner), way, square_name(*deal.to))
                   : fmt::format("{}{} and off, back to {}.", piece, way, letter(deal.owner));
}

class KaosNarrator final : public Narrator {
public:
    bool has_cascades() const override { return true; }
    std::string_view verb(Step /*step*/) const override { return "place"; }
    std::string_view enter_help() const override { return "place a piece"; }
    std::string_view replay_help() const override { return "watch the last cascade"; }

    std::string instruction(const Picture& picture) const override {
        std::vector<std::string> order;
        for (const Direction direction : picture.facts.deal_order[*picture.mover])
            order.push_back(direction_name(direction));
        return fmt::format("Place a piece. {} deals {}.", letter(*picture.mover), join(order, ", "));
    }

    Message preview(const Picture& picture) const override {
        const controller::Effects& effects = picture.outlook->effects;
        if (effects.topples.empty()) return {};
        std::vector<std::string> order;
        order.reserve(effects.topples.size());
        for (const Spot square : effects.topples) order.push_back(square_name(square));
        const std::string returns = controller::returns_text(effects);
        return {.text = fmt::format("Topples {}.", join(order, ",")),
                .rest = returns.empty() ? "" : fmt::format("Sends {}.", returns)};
    }

    Caption caption(const Animation& animation, const Moment& moment) const override {
        if (moment.toppling) {
            return {{fmt::format("Topple {} of {}: square {}.", moment.topple_number,
                                 animation.chain().size(), square_name(*moment.toppling)),
                     Role::Strong},
                    {piece_caption(animation.chain()[moment.topple_number - 1], moment)}};
        }
        if (!animation.is_cascade() || moment.event) return {};
        const controller::Effects effects = controller::effects_of(animation.events());
        return {
            {fmt::format("Settled after {}.", counted(std::ssize(effects.topples), "topple")), Role::Strong},
            {controller::returns_text(effects)}};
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
