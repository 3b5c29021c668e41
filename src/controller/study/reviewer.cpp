#include "millstack/controller/study/reviewer.hpp"

#include "millstack/controller/players/stored_solution.hpp"

namespace millstack::controller {

Reviewer::Reviewer(const History& game, engine::Knowledge& knowledge, const Waker& waker)
    : task_(
          [this, game, &knowledge, waker](const std::stop_token& stop) {
              const auto report = [&](const engine::ReviewProgress& progress) {
                  const std::scoped_lock lock(mutex_);
                  progress_ = progress;
                  waker.wake();
              };
              const StoredSolution solution(game.position());
              engine::review(game, knowledge, &solution, report, stop);
              require_success(solution.status());
          },
          waker) {}

engine::ReviewProgress Reviewer::progress() const {
    const std::scoped_lock lock(mutex_);
    return progress_;
}

bool Reviewer::has_finished() {
    if (task_.ready() && !std::exchange(finished_, true)) task_.result();
    return finished_;
}

}  // namespace millstack::controller
