#include "millstack/controller/referee.hpp"

#include <utility>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {
namespace {

constexpr std::chrono::seconds longest_postponement{1};

}  // namespace

std::optional<Refusal> check_study(const records::Record& game, bool with_friend) {
    if (game.outcome() || !(with_friend || game.time_control)) return std::nullopt;
    return Refusal{
        concat("a game ", with_friend ? "with a friend" : "on the clock", " can be studied once it is over")};
}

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
    saver_.begin(record);
    // The friend has this game now, so it must be there to continue even before a move.
    if (friend_ != nullptr) saver_.keep(record);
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

std::optional<Refusal> Referee::check_hint() const {
    return friend_ != nullptr ? std::optional(Refusal{"hints are off in a game with a friend"})
                              : std::nullopt;
}

bool Referee::person_to_move() const {
    return match_.is_person(match_.to_move()) && !check_turn(match_.to_move());
}

// What time and the seats do.

Reports Referee::poll(Time now, const Pacing& pacing) {
    catch_up(now);
    if (save_is_due_) save();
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
    if (auto failure = saver_.take_failure()) reports_.emplace_back(report::SaveFailed{std::move(*failure)});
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

void Referee::begin_turn() {
    drop_open_questions();
    shown_since_.reset();
    stepping_ = false;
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

    begin_turn();
    if (clock_ && match_.history().length() > furthest_ply_) {
        furthest_ply_ = match_.history().length();
        clock_->add_increment(mover);
        match_.set_time_left(clock_->readings());
    }
    save();
    if (const auto outcome = match_.outcome()) announce(report::Ended{*outcome});
}

void Referee::jumped(bool record_changed) {
    begin_turn();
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
    postpone_saves(false);
    if (clock_ && clock_->readings() != saved_time_) saver_.refresh(match_.record());
    saver_.flush();
    return saver_.take_failure();
}

std::optional<std::string> Referee::save_as(const std::filesystem::path& file, Time now) {
    catch_up(now);
    postpone_saves(false);
    return saver_.save_as(file, match_.record());
}

void Referee::announce(Report report) {
    for (const SeatPtr& seat : seats_.values) seat->tell(report, match_);
    reports_.push_back(std::move(report));
}

void Referee::note_assistance(records::Assistance assistance) {
    if (!match_.outcome() && match_.note_assistance(assistance)) saver_.refresh(match_.record());
}

void Referee::postpone_saves(bool postponed) {
    if (!postponed) {
        postponed_until_.reset();
        if (save_is_due_) save();
    } else if (!postponed_until_) {
        postponed_until_ = now_ + longest_postponement;
    }
}

void Referee::save() {
    save_is_due_ = postponed_until_ && now_ < *postponed_until_;
    if (save_is_due_) return;
    if (postponed_until_) postponed_until_ = now_ + longest_postponement;
    if (clock_) saved_time_ = clock_->readings();
    saver_.keep(match_.record());
}

}  // namespace millstack::controller
