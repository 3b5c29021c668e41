#include "millstack/controller/referee.hpp"

#include <algorithm>
#include <utility>

#include "millstack/support/error.hpp"
#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {

Referee::Referee(Match match, Seats seats, Saver saver)
    : match_(std::move(match)),
      seats_(std::move(seats)),
      saver_(std::move(saver)),
      furthest_ply_(match_.history().length()) {
    match_.set_people({seats_[Side::X]->is_person(), seats_[Side::O]->is_person()});
    for (const Side side : both_sides) {
        if (auto* seat = dynamic_cast<FriendSeat*>(seats_[side].get())) {
            friend_ = seat;
            friends_side_ = side;
            saver_.keep_link(seat->sit_at(side));
        }
    }
    const records::Record& record = match_.record();
    if (const auto& control = record.time_control) {
        paused_ = record.time_left && friend_ == nullptr;
        clock_.emplace(*control, record.time_left.value_or(records::TimeLeft(control->base, control->base)));
        saved_time_ = clock_->readings();
        match_.set_time_left(saved_time_);
    }
    // The friend has this game now, so it must be there to continue even before a move.
    note_failure(friend_ != nullptr ? saver_.keep(record) : saver_.begin(record));
}

std::optional<Side> Referee::awaited() const {
    if (match_.outcome()) return std::nullopt;
    return draw_offer_ ? opponent(*draw_offer_) : match_.to_move();
}

std::optional<Side> Referee::acting_person() const {
    const Side first = awaited().value_or(match_.to_move());
    for (const Side side : {first, opponent(first)}) {
        if (match_.is_person(side)) return side;
    }
    return std::nullopt;
}

bool Referee::flag_fell() const {
    const auto outcome = match_.outcome();
    return clock_ && outcome && outcome->winner &&
           clock_->left(opponent(*outcome->winner)) == Clock::Duration::zero();
}

bool Referee::person_to_move() const {
    return match_.is_person(match_.to_move()) && !check_turn(match_.to_move());
}

// What is submitted.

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
    if (inquiry_) seats_[inquiry_->side]->hurry();
    return std::nullopt;
}

void Referee::pause() {
    paused_ = true;
    stepping_ = false;
}

// What time and the seats do.

Reports Referee::poll(Time now, const Pacing& pacing) {
    catch_up(now);
    pacing_ = pacing;
    if (pacing.animating) shown_since_.reset();
    if (reports_.empty()) {
        if (!pacing.animating && !shown_since_) shown_since_ = now;
        try {
            consult_seat();
        } catch (const Forfeit& fault) {
            const Side side = awaited().value();
            match_.note_forfeit(side, fault.what());
            declare({opponent(side), Ending::Declared});
        } catch (const Error&) {
            drop_open_questions();
            pause();
            run_clock();
            throw;
        }
    }
    if (friend_ != nullptr) {
        Desk desk(*this, friends_side_);
        friend_->exchange(desk);
    }
    run_clock();
    return std::exchange(reports_, {});
}

std::optional<Time> Referee::next_poll() const {
    if (!reports_.empty()) return now_;
    if (inquiry_ && inquiry_->answer) return answer_due();
    if (!clock_) return std::nullopt;
    return clock_->time_at(inquiry_ && !inquiry_->hurried ? inquiry_->hurry_when_left
                                                          : Clock::Duration::zero());
}

void Referee::catch_up(Time now) {
    now_ = now;
    if (!clock_) return;
    clock_->advance(now);
    match_.set_time_left(clock_->readings());
    const auto side = clock_->running();
    if (side && !is_friend(*side) && clock_->left(*side) == Clock::Duration::zero())
        declare({opponent(*side), Ending::Time});
}

/// A seat may think while the last move is still being shown. Its answer then waits.
void Referee::consult_seat() {
    const auto side = awaited();
    if (!side || match_.is_person(*side) || is_friend(*side) || check_link()) return;
    if (paused_ && !stepping_ && !draw_offer_) return;
    Seat& seat = *seats_[*side];
    if (!inquiry_) {
        const auto allowance = clock_ ? std::optional(clock_->allowance(*side)) : std::nullopt;
        inquiry_ = {.side = *side};
        if (allowance) inquiry_->hurry_when_left = clock_->left(*side) - *allowance;
        seat.ask({draw_offer_ ? Question::DrawOffer : Question::NextMove, match_, *side, allowance});
    }
    const bool time_is_up = clock_ && clock_->left(*side) <= inquiry_->hurry_when_left;
    if (time_is_up && !std::exchange(inquiry_->hurried, true)) seat.hurry();
    if (!inquiry_->answer) inquiry_->answer = seat.answer();

    const auto due = answer_due();
    if (!due || now_ < *due) return;
    if (const auto refusal = act(*side, Action(*inquiry_->answer)))
        throw Error(concat(letter(*side), "'s answer was refused: ", refusal->reason));
}

/// Empty while there is no answer, or something other than time holds it back.
std::optional<Time> Referee::answer_due() const {
    if (!inquiry_ || !inquiry_->answer || check_link()) return std::nullopt;
    if (draw_offer_) return now_;
    if (!shown_since_ || (paused_ && !stepping_)) return std::nullopt;
    return stepping_ ? now_ : *shown_since_ + pacing_.pause;
}

/// A question to a seat, or an offer of a draw, lapses when the game changes.
void Referee::drop_open_questions() {
    if (inquiry_) seats_[inquiry_->side]->withdraw();
    inquiry_.reset();
    draw_offer_.reset();
}

/// A side is charged only while it is free to move and has not yet decided.
void Referee::run_clock() {
    if (!clock_) return;
    const bool decided = inquiry_ && inquiry_->answer;
    const Side side = match_.to_move();
    const bool thinks = is_friend(side) ? friends_clock_runs_ && clock_->left(side) > Clock::Duration::zero()
                                        : !pacing_.animating && !decided;
    clock_->run(thinks && !check_turn(side) ? std::optional(side) : std::nullopt);
}

// What follows a change to the game.

void Referee::moved(report::Moved move) {
    const Side mover = move.mover;
    const bool complete = move.complete;
    announce(std::move(move));
    if (!complete) return save();

    drop_open_questions();
    shown_since_.reset();
    stepping_ = false;
    if (clock_ && match_.history().length() > furthest_ply_) {
        furthest_ply_ = match_.history().length();
        clock_->add_increment(mover);
        match_.set_time_left(clock_->readings());
    }
    save();
    if (const auto outcome = match_.outcome()) announce(report::Ended{*outcome});
}

void Referee::jumped(bool record_changed) {
    drop_open_questions();
    shown_since_.reset();
    stepping_ = false;
    // Two computers would make the same moves again at once.
    if (!match_.has_person()) paused_ = true;
    announce(report::Jumped{});
    if (record_changed) save();
}

void Referee::declare(const Outcome& outcome) {
    drop_open_questions();
    // The friend's record has no half of a move, and the two must end alike.
    if (friend_ != nullptr) match_.reset_to(match_.history(), outcome);
    match_.declare(outcome);
    run_clock();
    save();
    announce(report::Ended{outcome});
}

std::optional<std::string> Referee::adjourn(Time now) {
    submit(action::Pause{}, now);
    const bool time_was_spent = clock_ && clock_->readings() != saved_time_;
    return time_was_spent ? saver_.refresh(match_.record()) : std::nullopt;
}

std::optional<std::string> Referee::save_as(const std::filesystem::path& file, Time now) {
    catch_up(now);
    return saver_.save_as(file, match_.record());
}

void Referee::announce(Report report) {
    for (const SeatPtr& seat : seats_.values) seat->tell(report, match_);
    reports_.push_back(std::move(report));
}

void Referee::save() {
    if (clock_) saved_time_ = clock_->readings();
    note_failure(saver_.keep(match_.record()));
}

void Referee::note_failure(std::optional<std::string> failure) {
    if (failure) reports_.emplace_back(report::SaveFailed{std::move(*failure)});
}

}  // namespace millstack::controller
