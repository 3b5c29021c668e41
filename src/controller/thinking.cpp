#include "millstack/controller/thinking.hpp"

#include <algorithm>

#include "controller/hints/hint_text.hpp"
#include "millstack/engine/engine.hpp"

namespace millstack::controller {
namespace {

/// The best way to finish a move that lacks only its capture.
engine::ScoredMove best_capture(const History& history, const Move& begun, const std::stop_token& stop) {
    const engine::Analysis analysis = engine::analyze(history, {.nodes = 2'000'000, .all_moves = true}, stop);
    const auto best = std::ranges::find_if(analysis.moves, [&](const engine::ScoredMove& scored) {
        return scored.move.from == begun.from && scored.move.to == begun.to;
    });
    return best != analysis.moves.end() ? *best : analysis.moves.front();
}

/// The best move for the side to move, keeping to one that it has begun.
engine::ScoredMove best_move(const History& history, const Turn& turn, const std::stop_token& stop) {
    return turn.step() == Step::Take ? best_capture(history, turn.move(), stop) : engine::hint(history, stop);
}

}  // namespace

Task<Move> think(const Match& match, Wake wake) {
    const records::Record& record = match.record();
    const Level level = record.players[match.to_move()].level.value();
    return {[history = record.history, level, seed = record.seed.value()](const std::stop_token& stop) {
                return engine::choose_move(history, level, seed, stop);
            },
            std::move(wake)};
}

Task<Hint> find_hint(const Match& match, Wake wake) {
    return {[history = match.history(), turn = match.turn()](const std::stop_token& stop) {
                return hint_for(history.position(), best_move(history, turn, stop), turn.step());
            },
            std::move(wake)};
}

Task<bool> judge_whether_ahead(const Match& match, Side side, Wake wake) {
    // Scores are the mover's.
    const auto ahead = side == match.to_move() ? engine::Standing::Ahead : engine::Standing::Behind;
    return {[history = match.history(), turn = match.turn(), ahead](const std::stop_token& stop) {
                return engine::standing_of(best_move(history, turn, stop).score) == ahead;
            },
            std::move(wake)};
}

Review::Review(const History& history, const Wake& wake)
    : task_(
          [this, history, wake](const std::stop_token& stop) {
              const auto deliver = [&](const engine::Judgement& judgement) {
                  const std::lock_guard lock(mutex_);
                  arrived_.push_back(judgement);
                  wake();
              };
              engine::review(history, deliver, stop);
          },
          wake) {}

const std::vector<engine::Judgement>& Review::judgements() {
    if (!running() && !std::exchange(ended_, true)) task_.result();
    const std::lock_guard lock(mutex_);
    collected_.insert(collected_.end(), arrived_.begin(), arrived_.end());
    arrived_.clear();
    return collected_;
}

}  // namespace millstack::controller
