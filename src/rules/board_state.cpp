#include "millstack/rules/board_state.hpp"

#include "millstack/support/overloaded.hpp"

namespace millstack {

int BoardState::on_board(Side side) const {
    int count = 0;
    for (const Stack& stack : stacks) {
        for (int level = 0; level < stack.height(); ++level) count += stack.at(level) == side;
    }
    return count;
}

void BoardState::depart(const Event& happened) {
    std::visit(Overloaded{[&](const event::Placed& placed) { --hands[placed.owner]; },
                          [&](const auto& other) {
                              if constexpr (requires { other.from; }) at(other.from).pop();
                          }},
               happened);
}

void BoardState::arrive(const Event& happened) {
    std::visit(Overloaded{[&](const event::Returned& returned) { ++hands[returned.owner]; },
                          [&](const auto& other) {
                              if constexpr (requires { other.to; }) at(other.to).push(other.owner);
                          }},
               happened);
}

void BoardState::apply(const Event& happened) {
    depart(happened);
    arrive(happened);
}

void BoardState::apply(const Events& events) {
    for (const Event& happened : events) apply(happened);
}

}  // namespace millstack
