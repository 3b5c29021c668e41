// What the referee lets the players do, and what it refuses.
#include <algorithm>

#include "millstack/controller/referee.hpp"
#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {

std::optional<Refusal> Referee::submit(const Action& action, Time now) {
    catch_up(now);
    std::optional<Refusal> refusal;
    std::visit(Overloaded{[&](action::PutDown) { match_.put_down(); },
                          [&](action::Undo) { refusal = undo(); }, [&](action::Redo) { refusal = redo(); },
                          [&](action::Pause) { pause(); }, [&](action::Resume) { paused_ = false; },
                          [&](action::StepOnce) {
                              paused_ = true;
                              stepping_ = match_.computer_to_move();
                          },
                          [&](action::MoveNow) { refusal = move_now(); },
                          [&](const auto&) {
                              const auto side = acting_person();
                              refusal = side ? act(*side, action) : Refusal{"you are only watching"};
                          }},
               action);
    run_clock();
    return refusal;
}

std::optional<Refusal> Referee::submit_line(std::span<const Move> moves, Time now) {
    catch_up(now);
    if (auto refusal = check_turn(acting_person().value_or(opponent(match_.to_move())))) return refusal;
    if (friend_ != nullptr && moves.size() > 1) return Refusal{"your friend makes their own moves"};
    if (clock_ && moves.size() > 1) return Refusal{"on the clock, moves are made one at a time"};
    if (!match_.allows(moves)) return Refusal{"those moves are not legal"};

    if (moves.size() > 1) match_.note_assistance(records::Assistance::GivenMoves);
    for (const Move& move : moves.first(moves.size() - 1)) match_.play(move);
    if (moves.size() > 1) jumped(false);
    match_.put_down();
    std::vector<Spot> spots = spots_of(moves.back());
    if (match_.turn().begun()) spots = {spots.back()};  // Only the capture is left.
    for (const Spot spot : spots) choose(match_.to_move(), spot);
    run_clock();
    return std::nullopt;
}

/// What a player may do, whether a person or a seat.
std::optional<Refusal> Referee::act(Side side, const Action& action) {
    if (match_.outcome()) return Refusal{"the game is over"};
    if (const auto* choice = std::get_if<action::Choose>(&action)) return choose(side, choice->spot);
    if (const auto* whole = std::get_if<action::Play>(&action)) return play(side, whole->move);
    if (const auto* answer = std::get_if<action::AnswerDraw>(&action))
        return answer_draw(side, answer->accepted);
    if (std::holds_alternative<action::OfferDraw>(action)) return offer_draw(side);
    if (!std::holds_alternative<action::Resign>(action)) return Refusal{"a player can't do that"};
    declare({opponent(side), Ending::Resignation});
    return std::nullopt;
}

std::optional<Refusal> Referee::check_turn(Side side) const {
    if (match_.outcome()) return Refusal{"the game is over"};
    if (draw_offer_) return Refusal{"the offer of a draw has not been answered"};
    if (side != match_.to_move()) return Refusal{concat("it is ", letter(match_.to_move()), "'s turn")};
    if (paused_ && !stepping_ && !is_friend(side)) return Refusal{"the game is paused"};
    return check_link();
}

std::optional<Refusal> Referee::check_link() const {
    if (friend_ == nullptr || !friend_->state().holds_game()) return std::nullopt;
    return Refusal{friend_->state().in_step ? "the request to undo has not been answered"
                                            : "the link is down"};
}

std::optional<Refusal> Referee::choose(Side side, Spot spot) {
    if (auto refusal = check_turn(side)) return refusal;
    auto result = match_.choose(spot);
    if (auto* refusal = std::get_if<Refusal>(&result)) return std::move(*refusal);
    auto& change = std::get<Change>(result);
    if (change.events.empty()) return std::nullopt;  // A piece has only been lifted.
    const bool complete = !match_.turn().begun();
    moved({side, complete ? match_.history().moves().back() : match_.turn().move(), std::move(change),
           complete});
    return std::nullopt;
}

std::optional<Refusal> Referee::play(Side side, const Move& move) {
    if (auto refusal = check_turn(side)) return refusal;
    if (std::ranges::count(match_.position().moves(), move) == 0) return Refusal{"that move is not legal"};
    moved({side, move, match_.play(move), true});
    return std::nullopt;
}

std::optional<Refusal> Referee::offer_draw(Side side) {
    if (draw_offer_ == side) return Refusal{"a draw has been offered already"};
    if (draw_offer_) return answer_draw(side, true);
    if (auto refusal = check_link()) return refusal;
    drop_open_questions();
    draw_offer_ = side;
    announce(report::DrawOffered{side});
    return std::nullopt;
}

std::optional<Refusal> Referee::answer_draw(Side side, bool accepted) {
    if (draw_offer_ != opponent(side)) return Refusal{"no draw has been offered"};
    drop_open_questions();
    if (accepted) {
        declare({std::nullopt, Ending::Declared});
    } else {
        announce(report::DrawDeclined{side});
    }
    return std::nullopt;
}

std::optional<Refusal> Referee::undo() {
    if (flag_fell()) return Refusal{"a loss on time can't be undone"};
    // A mill whose capture is still due has not been sent.
    if (friend_ != nullptr && !match_.record().capture_due) {
        if (match_.outcome() || draw_offer_) return check_turn(match_.to_move());
        auto refusal = check_link();
        return refusal ? refusal : friend_->ask_to_undo(match_);
    }
    const bool beyond_moves = match_.record().declared || match_.record().capture_due;
    const int length = match_.history().length();
    if (!match_.undo()) return Refusal{"there is nothing to undo"};
    jumped(beyond_moves || match_.history().length() != length);
    return std::nullopt;
}

std::optional<Refusal> Referee::redo() {
    if (friend_ != nullptr || !match_.redo()) return Refusal{"there is nothing to redo"};
    jumped(true);
    return std::nullopt;
}

std::optional<Refusal> Referee::move_now() {
    if (!match_.computer_to_move()) return Refusal{"it is not the computer's turn"};
    stepping_ = true;
    if (!inquiry_ || !inquiry_->answer) note_assistance(records::Assistance::MoveNow);
    if (inquiry_) seats_[inquiry_->side]->hurry();
    return std::nullopt;
}

void Referee::pause() {
    paused_ = true;
    stepping_ = false;
}

}  // namespace millstack::controller
