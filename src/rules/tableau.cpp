#include "millstack/rules/tableau.hpp"

#include "millstack/support/overloaded.hpp"

namespace millstack {

int Tableau::on_board(Side side) const {
    int count = 0;
    for (const Stack& stack : stacks) {
        for (int level = 0; level < stack.height(); ++level) count += stack.at(level) == side;
    }
    return count;
}

void Tableau::depart(const Event& happened) {
    std::visit(Overloaded{[&](const event::Placed& placed) { --hands[placed.owner]; },
                          [&](const auto& other) {
                              if constexpr (requires { other.from; }) at(other.from).pop();
                          }},
               happened);
}

void Tableau::arrive(const Event& happened) {
    std::visit(Overloaded{[&](const event::Returned& returned) { ++hands[returned.owner]; },
                          [&](const auto& other) {
                              if constexpr (requires { other.to; }) at(other.to).push(other.owner);
                          }},
               happened);
}

void Tableau::apply(const Event& happened) {
    depart(happened);
    arrive(happened);
}

void Tableau::apply(const Events& events) {
    for (const Event& happened : events) apply(happened);
}

}  // namespace millstack
