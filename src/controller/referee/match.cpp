#include "millstack/controller/referee/match.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include "millstack/controller/text/commentary.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {

Match::Match(records::Record record)
    : record_(std::move(record)),
      people_(record_.players[Side::X].is_human(), record_.players[Side::O].is_human()),
      turn_(record_.turn()) {
    if (!record_.seed) record_.seed = std::random_device()();
}

BoardState Match::board_state() const {
    BoardState state = position().board_state();
    state.apply(turn_.events());
    return state;
}

bool Match::has_person() const {
    return is_person(Side::X) || is_person(Side::O);
}

bool Match::person_moves_in(const Position& position) const {
    return is_person(position.to_move());
}

bool Match::computer_to_move() const {
    return !outcome() && !person_moves_in(position());
}

Expected<Change> Match::choose(Spot spot) {
    if (outcome()) return fail("the game is over");
    Change change{board_state()};
    const auto shown = std::ssize(turn_.events());
    if (const auto chosen = turn_.choose_or_switch(spot); !chosen) return fail(chosen.error());
    if (turn_.step() == Step::Land) return change;

    if (turn_.step() == Step::Done) {
        Change whole = play(Move(turn_.move()));
        change.events = std::move(whole.events);
        change.remark = std::move(whole.remark);
    } else {
        undone_.clear();
        undone_declaration_.reset();
        change.remark = position().remark(turn_.move());
        change.events = turn_.events();
        note_capture_due();
    }
    change.events.erase(change.events.begin(), change.events.begin() + shown);
    return change;
}

Change Match::play(const Move& move) {
    Change change{position().board_state(), position().events(move), position().remark(move)};
    forget_future_unless(move);
    commit(move);
    if (std::string warning = draw_warning(history()); !warning.empty()) change.remark = std::move(warning);
    note_capture_due();
    return change;
}

bool Match::allows(std::span<const Move> moves) const {
    if (moves.empty() || (record_.capture_due && std::ranges::count(turn_.candidates(), moves.front()) == 0))
        return false;
    History trial = history();
    for (const Move& move : moves) {
        if (trial.outcome()) return false;
        Turn turn(trial.position());
        const auto refused = [&](Spot spot) { return !turn.choose(spot); };
        if (std::ranges::any_of(spots_of(move), refused) || turn.move() != move) return false;
        if (turn.step() != Step::Done) return turn.step() == Step::Take && &move == &moves.back();
        trial.push(move);
    }
    return true;
}

void Match::forget_future_unless(const Move& move) {
    undone_declaration_.reset();
    if (next_undone() == move) {
        undone_.pop_back();
    } else {
        undone_.clear();
    }
}

void Match::commit(const Move& move) {
    record_.history.push(move);
    turn_ = Turn(position());
}

bool Match::put_down() {
    if (turn_.step() != Step::Land) return false;
    turn_ = Turn(position());
    return true;
}

void Match::declare(const Outcome& outcome) {
    put_down();
    undone_.clear();
    undone_declaration_.reset();
    record_.declared = outcome;
    note_capture_due();
}

void Match::note_forfeit(Side side, const std::string& fault) {
    forfeit_ = fault;
    annotations_before_forfeit_ = record_.annotations;
    records::MoveTree& tree = record_.annotations = record_.tree();
    tree.add_notes(tree.last(),
                   {records::tidy_comment(fmt::format("{} forfeits: it {}.", letter(side), fault))});
}

bool Match::note_assistance(records::Assistance assistance) {
    if (record_.assistance || !has_person() || !has_computer(record_.players)) return false;
    record_.assistance = assistance;
    return true;
}

void Match::note_given_moves() {
    note_assistance(records::Assistance::GivenMoves);
    record_.first_result = records::Result::Unfinished;
}

/// Call it before anything is taken back.
void Match::note_undo() {
    if (note_assistance(records::Assistance::Undo)) record_.first_result = records::result_of(outcome());
}

bool Match::undo() {
    if (record_.declared) {
        note_undo();
        undone_declaration_ = std::exchange(record_.declared, std::nullopt);
        if (!std::exchange(forfeit_, {}).empty()) {
            record_.annotations = annotations_before_forfeit_;
            undone_declaration_.reset();  // The seat gets another try.
        }
        note_capture_due();
        return true;
    }
    if (turn_.step() == Step::Take) {
        note_undo();
        undone_.push_back(turn_.move());
        turn_ = Turn(position());
        note_capture_due();
        return true;
    }
    int target = history().length() - 1;
    while (target >= 0 && has_person() && !person_moves_in(history().positions()[target])) --target;
    if (target < 0) return put_down();

    note_undo();
    while (history().length() > target) {
        undone_.push_back(history().moves().back());
        record_.history.pop();
    }
    turn_ = Turn(position());
    note_capture_due();
    return true;
}

void Match::reset_to(History history, std::optional<Outcome> declared) {
    if (!declared) forfeit_.clear();
    record_.history = std::move(history);
    record_.declared = declared;
    turn_ = Turn(position());
    undone_.clear();
    undone_declaration_.reset();
    note_capture_due();
}

bool Match::redo() {
    if (undone_.empty()) {
        if (!undone_declaration_) return false;
        declare(Outcome(*undone_declaration_));
        return true;
    }
    do {
        turn_ = Turn(position(), undone_.back());
        undone_.pop_back();
        if (turn_.step() == Step::Done) commit(Move(turn_.move()));
    } while (!undone_.empty() && has_person() && computer_to_move());
    note_capture_due();
    return true;
}

std::optional<Move> Match::next_undone() const {
    return undone_.empty() ? std::nullopt : std::optional(undone_.back());
}

void Match::note_capture_due() {
    record_.capture_due = turn_.capture_due();
}

records::Record Match::rematch() const {
    return {.history = history().prefix(0),
            .players = {record_.players[Side::O], record_.players[Side::X]},
            .seed = Random(*record_.seed).next(),
            .time_control = record_.time_control};
}

std::optional<Level> tougher_level(const Match& match) {
    const auto outcome = match.outcome();
    if (!outcome || !outcome->winner || !match.is_person(*outcome->winner)) return std::nullopt;
    const auto beaten = match.record().players[opponent(*outcome->winner)].level;
    if (!beaten || beaten->number >= Level::strongest) return std::nullopt;
    return Level{beaten->number + 1};
}

records::Record rematch_at(Level level, const Match& match) {
    records::Record next = match.rematch();
    for (Player& player : next.players.values) {
        if (player.level) player.level = level;
    }
    return next;
}

records::Record branch_for_person(const records::Record& record, int length) {
    records::Record branch{record.history.prefix(length), record.players};
    if (length == record.history.length()) branch.capture_due = record.capture_due;
    const Side side = branch.history.position().to_move();
    if (!branch.players[side].is_human()) std::swap(branch.players[side], branch.players[opponent(side)]);
    branch.players[side].level.reset();
    return branch;
}

records::Record new_game(const Position& start, const PerSide<Player>& players) {
    return {History(start, draws_by_default(start, has_computer(players))), players};
}

records::Record continued_by(const PerSide<Player>& players, const records::Record& record) {
    records::Record game = branch_for_person(record, record.history.length());
    const auto stays = [&](Side side) { return game.players[side].level == players[side].level; };
    if (!std::ranges::all_of(both_sides, stays)) {
        game = new_game(record.history.position(), players);
        game.capture_due = record.capture_due;
    }
    game.players = players;
    return game;
}

}  // namespace millstack::controller
