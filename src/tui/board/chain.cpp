#include "tui/board/chain.hpp"

namespace millstack::tui {

std::optional<Deal> deal_of(const Event& happened) {
    if (const auto* piece = std::get_if<event::Dealt>(&happened))
        return Deal{piece->owner, piece->from, piece->direction, piece->to};
    if (const auto* piece = std::get_if<event::Returned>(&happened))
        return Deal{piece->owner, piece->from, piece->direction};
    return std::nullopt;
}

Chain chain_of(const Events& events) {
    Chain chain;
    for (const Event& happened : events) {
        if (const auto* topple = std::get_if<event::Toppled>(&happened)) chain.push_back({topple->at});
        if (const auto deal = deal_of(happened)) chain.back().deals.push_back(*deal);
    }
    return chain;
}

}  // namespace millstack::tui
