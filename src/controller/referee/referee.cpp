#include "millstack/controller/referee/referee.hpp"

#include <algorithm>
#include <utility>

#include "millstack/support/error.hpp"
#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {
namespace {

constexpr std::chrono::seconds longest_postponement{1};

/// A person who kills the program gains at most this much time on the clock.
constexpr std::chrono::seconds between_clock_saves{1};

/// The length of the game just before this side's last move, if it has made one.
std::optional<int> before_last_move(const History& history, Side side) {
    const int length = history.length() - (history.position().to_move() == side ? 2 : 1);
    return length >= 0 ? std::optional(length) : std::nullopt;
}

}  // namespace

Expected<> check_study(const records::Record& game, bool casual) {
    if (game.outcome() || (casual && !game.time_control)) return {};
    return fail(
        fmt::format("a game {} can be studied once it is over", casual ? "on the clock" : "with a friend"));
}

Referee::Referee(Match match, Seats seats, Saver saver)
    : match_(std::move(match)),
      seats_(std::move(seats)),
      casual_(std::ranges::all_of(seats_.values, &Seat::is_casual)),
      saver_(std::move(saver)),
      furthest_ply_(match_.history().length()) {
    match_.set_people({seats_[Side::X]->is_person(), seats_[Side::O]->is_person()});
    const records::Record& record = match_.record();
    if (const auto& control = record.time_control) {
        paused_ = record.time_left && casual_;
        clock_.emplace(*control, record.time_left.value_or(records::TimeLeft(control->base, control->base)));
        saved_time_ = clock_->readings();
        match_.set_time_left(saved_time_);
    }
    saver_.begin(record);
}

// The state of the game.

std::optional<Side> Referee::awaited() const {
    if (match_.outcome()) return std::nullopt;
    return offers_.open() ? opponent(offers_.open()->by) : match_.to_move();
}

std::optional<Side> Referee::acting_person() const {
    const Side first = awaited().value_or(match_.to_move());
    for (const Side side : {first, opponent(first)}) {
        if (match_.is_person(side)) return side;
    }
    return std::nullopt;
}

bool Referee::reports_delivered() const {
    return std::ranges::all_of(seats_.values, &Seat::is_informed);
}

bool Referee::flag_fell() const {
    const auto outcome = match_.outcome();
    return clock_ && outcome && outcome->winner &&
           clock_->left(opponent(*outcome->winner)) == Clock::Duration::zero();
}

bool Referee::person_to_move() const {
    return match_.is_person(match_.to_move()) && check_turn(match_.to_move());
}

Expected<> Referee::check_hint() const {
    return casual_ ? Expected<>() : fail("hints are off in a game with a friend");
}

Expected<> Referee::check_in_play() const {
    if (match_.outcome()) return fail("the game is over");
    if (link() && !link()->is_up()) return fail("the link is down");
    return {};
}

Expected<> Referee::check_turn(Side side) const {
    if (auto result = check_in_play(); !result) return result;
    // An offer doesn't stop the clock, so in a timed game it must not keep the mover from moving.
    if (offers_.open() && !clock_)
        return fail(fmt::format("{} has not been answered",
                                draw_offer() ? "the offer of a draw" : "the request to undo"));
    if (side != match_.to_move()) return fail(fmt::format("it is {}'s turn", letter(match_.to_move())));
    if (paused_ && match_.is_person(side)) return fail("the game is paused");
    return {};
}

// The actions.

Expected<> Referee::submit(const Action& action, Time now) {
    pass_time(now);
    Expected<> result;
    std::visit(
        Overloaded{[&](action::PutDown) { match_.put_down(); }, [&](action::Undo) { result = undo(); },
                   [&](action::Redo) { result = redo(); }, [&](action::Pause) { result = pause(false); },
                   [&](action::StepOnce) { result = pause(true); }, [&](action::Resume) { paused_ = false; },
                   [&](action::MoveNow) { result = move_now(); },
                   [&](action::OfferRematch) {
                       // If the person only watches, the offer is made for the computer on this machine.
                       const Side own = seats_[Side::X]->is_casual() ? Side::X : Side::O;
                       result = offer_rematch(acting_person().value_or(own));
                   },
                   [&](const auto&) {
                       const auto side = acting_person();
                       result = side ? act(*side, action) : fail("you are only watching");
                   }},
        action);
    run_clock();
    return result;
}

Expected<> Referee::submit_line(std::span<const Move> moves, Time now) {
    pass_time(now);
    const Side mover = match_.to_move();
    if (auto result = check_turn(match_.is_person(mover) ? mover : opponent(mover)); !result) return result;
    if (!casual_ && moves.size() > 1) return fail("your friend makes their own moves");
    if (clock_ && moves.size() > 1) return fail("on the clock, moves are made one at a time");
    if (!match_.allows(moves)) return fail("those moves are not legal");

    if (moves.size() > 1) match_.note_assistance(records::Assistance::GivenMoves);
    for (const Move& move : moves.first(moves.size() - 1)) match_.play(move);
    if (moves.size() > 1) jumped(false);
    match_.put_down();
    std::vector<Spot> spots = spots_of(moves.back());
    if (match_.turn().begun()) spots = {spots.back()};  // Only the capture is left.
    for (const Spot spot : spots) choose(match_.to_move(), spot);
    run_clock();
    return {};
}

Expected<> Referee::act(Side side, const Action& action) {
    Expected<> result;
    std::visit(Overloaded{[&](action::Choose choice) { result = choose(side, choice.spot); },
                          [&](const action::Play& whole) { result = play(side, whole.move); },
                          [&](action::Resign) { result = resign(side); },
                          [&](action::Claim) { result = claim(side); },
                          [&](action::OfferDraw) {
                              result = propose({Offer::Kind::Draw, side});
                          },
                          [&](action::Undo) {
                              result = propose({Offer::Kind::Undo, side});
                          },
                          [&](action::AnswerDraw answer) { result = answer_draw(side, answer.accepted); },
                          [&](action::AnswerUndo answer) { result = answer_undo(side, answer.accepted); },
                          [&](action::OfferRematch) { result = offer_rematch(side); },
                          [&](action::BeginRematch) {
                              rematch_agreed_ = true;
                              announce(report::RematchBegins{});
                          },
                          [&](const action::ChangeLink& change) { change_link(change.link); },
                          [&](const auto&) { result = fail("a player can't do that"); }},
               action);
    run_clock();
    return result;
}

Expected<> Referee::choose(Side side, Spot spot) {
    if (auto result = check_turn(side); !result) return result;
    auto result = match_.choose(spot);
    if (!result) return fail(result.error());
    Change& change = *result;
    if (change.events.empty()) return {};  // A piece has only been lifted.
    const bool complete = !match_.turn().begun();
    moved({side, complete ? match_.history().moves().back() : match_.turn().move(), std::move(change),
           complete});
    return {};
}

Expected<> Referee::play(Side side, const Move& move) {
    if (auto result = check_turn(side); !result) return result;
    if (std::ranges::count(match_.position().moves(), move) == 0) return fail("that move is not legal");
    moved({side, move, match_.play(move), true});
    return {};
}

Expected<> Referee::resign(Side side) {
    if (match_.outcome()) return check_in_play();
    declare({opponent(side), Ending::Resignation});
    return {};
}

Expected<> Referee::claim(Side side) {
    if (match_.outcome()) return check_in_play();
    if (!link_.may_claim()) return fail("a game can be claimed once its link has been down for a minute");
    declare({side, Ending::Abandoned});
    return {};
}

Expected<> Referee::propose(Offer offer) {
    const bool is_draw = offer.kind == Offer::Kind::Draw;
    if (auto result = check_in_play(); !result) return result;
    if (is_draw && draw_offer() == opponent(offer.by)) return answer_draw(offer.by, true);
    if (!is_draw && !offers_.open() && !before_last_move(match_.history(), offer.by))
        return fail("there is nothing to undo");
    // On the clock, a person who asked again and again would use up the other side's time.
    if (auto made = offers_.make(offer, clock_ && match_.is_person(offer.by)); !made) return made;
    if (is_draw) withdraw_request();
    is_draw ? announce(report::DrawOffered{offer.by}) : announce(report::UndoRequested{offer.by});
    return {};
}

Expected<> Referee::answer_draw(Side side, bool accepted) {
    if (match_.outcome()) return check_in_play();
    if (draw_offer() != opponent(side)) return fail("no draw has been offered");
    drop_open_questions();
    accepted ? declare({std::nullopt, Ending::Declared}) : announce(report::DrawDeclined{side});
    return {};
}

Expected<> Referee::answer_undo(Side side, bool accepted) {
    if (undo_request() != opponent(side)) return fail("no undo has been asked for");
    offers_.close();
    if (accepted) {
        // The other referee may have been restarted, so both forget which moves have had their increment.
        furthest_ply_ = before_last_move(match_.history(), opponent(side)).value();
        match_.reset_to(match_.history().prefix(furthest_ply_), std::nullopt);
        jumped(true);
    }
    announce(report::UndoAnswered{side, accepted});
    return {};
}

Expected<> Referee::offer_rematch(Side side) {
    if (!match_.outcome()) return fail("the game is not over");
    if (casual_ || rematch_agreed_) {
        announce(report::RematchBegins{});
    } else if (!std::exchange(wants_rematch_[side], true)) {
        announce(report::RematchOffered{side});
    }
    return {};
}

Expected<> Referee::undo() {
    if (flag_fell()) return fail("a loss on time can't be undone");
    // The other side has not yet heard of a mill whose capture is still due, so that needs no consent.
    if (!casual_ && !match_.record().capture_due) {
        const auto side = acting_person();
        return side ? propose({Offer::Kind::Undo, *side}) : fail("you are only watching");
    }
    if (!casual_ && offers_.open()) return fail("an offer has not been answered");
    const bool beyond_moves = match_.record().declared || match_.record().capture_due;
    const int length = match_.history().length();
    if (!match_.undo()) return fail("there is nothing to undo");
    jumped(beyond_moves || match_.history().length() != length);
    return {};
}

Expected<> Referee::redo() {
    if (!casual_ || !match_.redo()) return fail("there is nothing to redo");
    jumped(true);
    return {};
}

Expected<> Referee::pause(bool allow_one_move) {
    if (!casual_ || (clock_ && match_.has_person())) return fail("this game can't be paused");
    paused_ = true;
    stepping_ = allow_one_move && match_.computer_to_move();
    return {};
}

Expected<> Referee::move_now() {
    if (!match_.computer_to_move()) return fail("it is not the computer's turn");
    stepping_ = true;
    if (!move_is_pending_) note_assistance(records::Assistance::MoveNow);
    if (request_) seats_[request_->side]->hurry();
    return {};
}

void Referee::change_link(const LinkState& link) {
    if (link_.state() == link) return;
    const bool was_connected = link_.state().value_or(LinkState()).is_connected();
    link_.update(link, now_);
    if (!link.is_up()) {
        // An offer may never have reached the other side, so it lapses.
        if (offers_.open()) drop_open_questions();
        for (const Side side : both_sides)
            wants_rematch_[side] = wants_rematch_[side] && seats_[side]->is_casual();
    }
    announce(report::LinkChanged{link, was_connected});
}

void Referee::catch_up(const records::Record& record) {
    if (offers_.open()) drop_open_questions();
    const History& history = record.history;
    const Side mover = match_.to_move();
    const auto own_moves = match_.history().moves();
    const bool continues = history.length() >= std::ssize(own_moves) &&
                           (!match_.record().declared || record.declared) &&
                           std::ranges::equal(own_moves, history.moves().first(own_moves.size()));
    const auto more = history.length() - std::ssize(own_moves);
    const bool changed = !continues || more > 0;

    if (continues && more == 1 && !match_.is_person(mover) && !match_.outcome()) {
        const Move move = history.moves().back();
        Change change = match_.play(move);
        begin_turn(show_time(change.events));
        announce(report::Moved{mover, move, std::move(change), true});
    } else if (changed) {
        match_.reset_to(history, std::nullopt);
        begin_turn({});
        announce(report::Jumped{});
    }
    furthest_ply_ = history.length();
    if (clock_ && record.time_left) {
        for (const Side side : both_sides) clock_->set(side, (*record.time_left)[side]);
        match_.set_time_left(clock_->readings());
    }
    if (record.declared && record.declared != match_.record().declared) return declare(*record.declared);
    run_clock();
    save();
    if (const auto outcome = match_.outcome(); outcome && changed) announce(report::Ended{*outcome});
}

// Time and the seats.

Reports Referee::poll(Time now, const Pacing& pacing) {
    pass_time(now);
    if (save_is_due_) save();
    pacer_.follow(now, pacing, has_reports());
    move_is_pending_ = false;
    for (const Side side : both_sides) let_seat_act(side);
    run_clock();
    if (const auto due = claim_due(); due && *due <= now) {
        link_.allow_claim();
        announce(report::ClaimAllowed{});
    }
    if (const auto due = clock_save_due(); due && *due <= now) {
        saved_time_ = clock_->readings();
        saver_.save_if_started(match_.record());
    }
    if (const auto saved = saver_.take_result(); !saved)
        reports_.emplace_back(report::SaveFailed{saved.error()});
    return std::exchange(reports_, {});
}

std::optional<Time> Referee::next_poll() const {
    if (has_reports()) return now_;
    std::optional<Time> next = sooner(claim_due(), move_is_pending_ ? move_due() : hurry_due());
    if (!clock_) return next;
    for (const auto due : {clock_->next_start(), clock_->time_at({}), clock_save_due()})
        next = sooner(next, due);
    return next;
}

void Referee::pass_time(Time now) {
    now_ = now;
    if (!clock_) return;
    // A seat is not charged for a referee that was too late to hurry it, as after Ctrl-Z.
    if (const auto due = hurry_due(); due && *due < now) {
        clock_->advance(*due);
        clock_->stop();
    }
    clock_->advance(now);
    match_.set_time_left(clock_->readings());
    const auto side = clock_->running();
    if (side && !own_clocks_[*side].has_value() && clock_->left(*side) == Clock::Duration::zero())
        declare({opponent(*side), Ending::Time});
}

/// A person's clock stops only with the game. A seat is charged only while it thinks about its move.
void Referee::run_clock() {
    if (!clock_) return;
    clock_->stop();
    const Side side = match_.to_move();
    if (!check_in_play() || (paused_ && !stepping_)) return;
    if (const auto& own = own_clocks_[side]) {
        if (own->runs && clock_->left(side) > Clock::Duration::zero()) clock_->run(side);
    } else if (match_.is_person(side) ||
               (is_asked(side) && request_->question == Question::NextMove && !move_is_pending_)) {
        clock_->run(side, pacer_.clock_start());
    }
}

void Referee::let_seat_act(Side side) try {
    if (awaited() == side && !has_reports()) ask_seat();
    run_clock();
    seats_[side]->poll(*this, side);
} catch (const Forfeit& fault) {
    match_.note_forfeit(side, fault.what());
    declare({opponent(side), Ending::Declared});
} catch (const Error&) {
    drop_open_questions();
    paused_ = true;
    stepping_ = false;
    run_clock();
    throw;
}

/// A seat may think while the last move is still being shown. Its move then waits.
void Referee::ask_seat() {
    const Side side = awaited().value();
    if (match_.is_person(side) || !check_in_play() || undo_request() ||
        (paused_ && !stepping_ && !offers_.open()))
        return;
    Seat& seat = *seats_[side];
    if (!request_) {
        const auto allowance = clock_ ? std::optional(clock_->allowance(side)) : std::nullopt;
        request_ = {side, offers_.open() ? Question::DrawOffer : Question::NextMove};
        if (allowance && !offers_.open()) request_->hurry_when_left = clock_->left(side) - *allowance;
        seat.ask({request_->question, match_, side, allowance});
    }
    if (request_->hurry_when_left && clock_->left(side) <= *request_->hurry_when_left) {
        request_->hurry_when_left.reset();
        seat.hurry();
    }
}

bool Referee::request_to_move() {
    move_is_pending_ = true;
    const auto due = move_due();
    return !has_reports() && due && *due <= now_;
}

void Referee::set_time(Side side, std::chrono::milliseconds left) {
    if (!clock_ || clock_->readings()[side] == left) return;
    clock_->set(side, left);
    match_.set_time_left(clock_->readings());
    if (match_.outcome()) save();
}

void Referee::follow_clock(Side side, bool runs) {
    if (!clock_) return;
    own_clocks_[side] = {runs, clock_->readings()[side]};
    run_clock();
}

std::optional<Time> Referee::hurry_due() const {
    if (!request_ || !request_->hurry_when_left || own_clocks_[request_->side].has_value() || undo_request())
        return std::nullopt;
    return clock_->time_at(*request_->hurry_when_left);
}

/// Empty while something other than time holds a seat's move back.
std::optional<Time> Referee::move_due() const {
    if (!check_turn(match_.to_move()) || (paused_ && !stepping_)) return std::nullopt;
    const auto ready = stepping_ ? pacer_.idle_since() : pacer_.reply_due();
    // On the clock, a person must not gain time by holding a cascade.
    const bool is_limited = clock_ && (match_.has_person() || !casual_);
    return is_limited ? sooner(ready, pacer_.latest_reply()) : ready;
}

std::optional<Time> Referee::claim_due() const {
    return match_.outcome() || !match_.has_person() ? std::nullopt : link_.claim_due();
}

std::optional<Time> Referee::clock_save_due() const {
    const auto side = clock_ ? clock_->running() : std::nullopt;
    if (!side || !match_.is_person(*side)) return std::nullopt;
    return clock_->time_at(saved_time_[*side] - between_clock_saves);
}

// What follows a change to the game.

/// A question to a seat, or an offer, lapses when the game changes.
void Referee::drop_open_questions() {
    withdraw_request();
    offers_.close();
}

void Referee::withdraw_request() {
    if (request_) seats_[request_->side]->withdraw();
    request_.reset();
    move_is_pending_ = false;
}

void Referee::begin_turn(Clock::Duration animation) {
    drop_open_questions();
    offers_.begin_turn();
    pacer_.begin_turn(now_, animation);
    stepping_ = false;
}

void Referee::moved(report::Moved move) {
    const Side mover = move.mover;
    const bool complete = move.complete;
    const auto animation = show_time(move.change.events);
    announce(std::move(move));
    if (!complete) return save();

    begin_turn(animation);
    if (clock_ && match_.history().length() > furthest_ply_) {
        furthest_ply_ = match_.history().length();
        clock_->add_increment(mover);
        match_.set_time_left(clock_->readings());
    }
    save();
    if (const auto outcome = match_.outcome()) announce(report::Ended{*outcome});
}

void Referee::jumped(bool record_changed) {
    begin_turn({});
    // Two computers would make the same moves again at once.
    if (!match_.has_person()) paused_ = true;
    announce(report::Jumped{});
    if (record_changed) save();
}

void Referee::declare(const Outcome& outcome) {
    drop_open_questions();
    // A friend's record never has half a move, so drop it here too: the two records must be equal.
    if (!casual_) match_.reset_to(match_.history(), outcome);
    match_.declare(outcome);
    run_clock();
    save();
    announce(report::Ended{outcome});
}

void Referee::announce(Report report) {
    for (const SeatPtr& seat : seats_.values) seat->tell(report, match_);
    reports_.push_back(std::move(report));
}

// Saving.

Expected<> Referee::adjourn(Time now) {
    pass_time(now);
    paused_ = true;
    stepping_ = false;
    run_clock();
    // A seat that keeps its own time may have moved since it was last heard.
    if (const Side mover = match_.to_move();
        own_clocks_[mover] && own_clocks_[mover]->runs && !match_.outcome())
        set_time(mover, own_clocks_[mover]->left);
    postpone_saves(false);
    if (clock_ && clock_->readings() != saved_time_) saver_.save_if_started(match_.record());
    saver_.wait();
    return saver_.take_result();
}

Expected<> Referee::save_as(const std::filesystem::path& file, Time now) {
    pass_time(now);
    postpone_saves(false);
    return saver_.save_as(file, match_.record());
}

void Referee::store_reconnect_info(std::string link) {
    saver_.store_reconnect_info(std::move(link));
    save();
}

void Referee::note_assistance(records::Assistance assistance) {
    if (!match_.outcome() && match_.note_assistance(assistance)) saver_.save_if_started(match_.record());
}

void Referee::postpone_saves(bool postponed) {
    if (!postponed) {
        postponed_until_.reset();
        if (save_is_due_) save();
    } else if (!postponed_until_ && casual_) {
        postponed_until_ = now_ + longest_postponement;
    }
}

void Referee::save() {
    if (clock_) saved_time_ = clock_->readings();
    save_is_due_ = postponed_until_ && now_ < *postponed_until_;
    if (save_is_due_) return;
    if (postponed_until_) postponed_until_ = now_ + longest_postponement;
    saver_.save(match_.record());
}

}  // namespace millstack::controller
