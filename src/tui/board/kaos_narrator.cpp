#include "millstack/support/text.hpp"
#include "tui/board/narrator.hpp"

namespace millstack::tui {
namespace {

std::string direction_name(Direction direction) {
    constexpr std::array names{"up", "right", "down", "left"};
    return names[static_cast<int>(direction)];
}

std::string square_name(Spot square) {
    return std::string(kaos::Position::game().name_of(square));
}

std::string piece_caption(const Moment& moment) {
    const std::string piece = concat("Piece ", moment.piece_number, ": ");
    if (const auto* dealt = std::get_if<event::Dealt>(&*moment.event)) {
        return concat(piece, letter(dealt->owner), " goes ", direction_name(dealt->direction), " to ",
                      square_name(dealt->to), '.');
    }
    if (const auto* returned = std::get_if<event::Returned>(&*moment.event))
        return concat(piece, direction_name(returned->direction), " and off, back to ",
                      letter(returned->owner), '.');
    return "The stack is full.";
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
        return concat("Place a piece. ", letter(*picture.mover), " deals ", join(order, ", "), '.');
    }

    std::string preview(const Picture& picture) const override {
        if (picture.preview.topples.empty()) return "";
        std::vector<std::string> order;
        order.reserve(picture.preview.topples.size());
        for (const Spot square : picture.preview.topples) order.push_back(square_name(square));
        const std::string returns = controller::returns_text(picture.preview);
        return concat("Topples ", join(order, ","), returns.empty() ? "" : ": ", returns, '.');
    }

    Caption caption(const Animation& animation, const Moment& moment) const override {
        const controller::Effects effects = controller::effects_of(animation.events());
        if (moment.toppling) {
            return {{concat("Topple ", moment.topple_number, " of ", effects.topples.size(), ": square ",
                            square_name(*moment.toppling), '.'),
                     Role::Accent},
                    {piece_caption(moment)}};
        }
        if (!animation.is_cascade() || moment.event) return {};
        return {{concat("Settled after ", counted(std::ssize(effects.topples), "topple"), '.'), Role::Accent},
                {controller::returns_text(effects)}};
    }

    /// "3 topples X+1 O+2".
    std::vector<Message> summary(const Events& events, int width) const override {
        const controller::Effects effects = controller::effects_of(events);
        if (effects.topples.empty()) return {};
        std::vector<Message> parts{{counted(std::ssize(effects.topples), "topple"), Role::Faint}};
        for (const Side side : both_sides) {
            if (effects.returned[side] == 0) continue;
            parts.push_back({concat(' ', letter(side), '+', effects.returned[side]), ink_of(side)});
            width -= width_of(parts.back().text);
        }
        if (width_of(parts.front().text) > width) parts.front().text = concat(effects.topples.size(), 't');
        return parts;
    }
};

}  // namespace

const Narrator& narrator_for(const kaos::Position& /*game*/) {
    static const KaosNarrator narrator;
    return narrator;
}

}  // namespace millstack::tui
