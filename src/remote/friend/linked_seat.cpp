#include "remote/friend/linked_seat.hpp"

#include "millstack/controller/wording.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "remote/friend/agreement.hpp"

namespace millstack::remote {
namespace {

using controller::Refusal;
using DeedKind = message::Deed::Kind;

/// The length of the game just before this side's last move, if it has made one.
std::optional<int> before_last_move(const History& history, Side side) {
    const int length = history.length() - (history.position().to_move() == side ? 2 : 1);
    return length >= 0 ? std::optional(length) : std::nullopt;
}

message::Deed last_move_of(const History& history) {
    return {DeedKind::Move, move_text(history.game(), history.moves().back())};
}

std::optional<Refusal> play(const message::Deed& deed, controller::Desk& desk, Side mover) {
    const controller::Match& match = desk.match();
    const auto move = find_move(match.position(), deed.move);
    if (!move || match.to_move() != mover) return Refusal{"that move is not legal"};
    // The referee is about to add the increment, which the sender's reading has already.
    const auto increment = match.record().time_control.value_or(records::TimeControl()).increment;
    desk.set_time(mover, std::max(deed.left[mover], increment) - increment);
    return desk.act(controller::action::Play{*move});
}

/// Whoever ends the game reads both clocks, so that the records are the same.
void take_final_times(const message::Deed& deed, controller::Desk& desk) {
    for (const Side side : both_sides) desk.set_time(side, deed.left[side]);
}

}  // namespace

controller::Guests guests_over(std::shared_ptr<Channel> channel, Side friends_side) {
    controller::Guests guests;
    guests[friends_side] = [channel = std::move(channel)](const controller::Wake&) {
        return std::make_unique<LinkedSeat>(channel);
    };
    return guests;
}

std::string LinkedSeat::sit_at(Side side) {
    side_ = side;
    return Ticket{hosts(), channel_->ticket().invitation, side}.text();
}

// Sending what this side does.

void LinkedSeat::tell(const controller::Report& report, const controller::Match& match) {
    namespace news = controller::report;
    const bool ended = std::holds_alternative<news::Ended>(report);
    if (ended) state_.undo_asked_by.reset();
    if (receiving_) return;
    if (const auto* moved = std::get_if<news::Moved>(&report); moved != nullptr && moved->complete)
        unsent_.push_back(last_move_of(match.history()));
    if (std::holds_alternative<news::DrawOffered>(report)) unsent_.push_back({DeedKind::OfferDraw});
    if (std::holds_alternative<news::DrawDeclined>(report)) unsent_.push_back({DeedKind::Decline});
    if (ended && match.record().declared)
        unsent_.push_back({concession_of(match.record(), own_side()).value_or(DeedKind::Accept)});
}

std::optional<Refusal> LinkedSeat::ask_to_undo(const controller::Match& match) {
    if (!before_last_move(match.history(), own_side())) return Refusal{"there is nothing to undo"};
    state_.undo_asked_by = own_side();
    unsent_.push_back({DeedKind::AskUndo});
    return std::nullopt;
}

void LinkedSeat::exchange(Desk& desk) {
    if (state_.rematch_begins) return;  // The channel is the next game's now.
    receiving_ = true;
    answer_undo_request(desk);
    try {
        send_deeds(desk);
        receive(desk);
    } catch (const Error& fault) {
        channel_->dismiss(fault.what());
        follow_link(desk);
    }
    if (!desk.match().is_person(own_side())) answer_undo(false);  // A computer declines.
    answer_undo_request(desk);
    send_deeds(desk);
    send_status(desk);
    receiving_ = false;

    state_.informed = (state_.in_step || state_.informed) && round_.confirmed == round_.sent;
    if (hosts() && state_.in_step && state_.wants_rematch == PerSide(true, true))
        state_.rematch_begins = true;
}

void LinkedSeat::answer_undo_request(Desk& desk) {
    const std::optional<bool> accepted = std::exchange(undo_answer_, std::nullopt);
    if (!accepted || state_.undo_asked_by != side_) return;
    unsent_.push_back({*accepted ? DeedKind::Accept : DeedKind::Decline});
    end_undo(*accepted, desk);
}

/// What can't be sent now is made up for when the records are next compared.
void LinkedSeat::send_deeds(const Desk& desk) {
    for (Deed& deed : std::exchange(unsent_, {})) {
        state_.informed = false;
        if (!state_.in_step && !(hosts() && state_.linked)) continue;
        deed.seen = round_.seen;
        deed.left = desk.match().record().time_left.value_or(records::TimeLeft());
        channel_->send(deed);
        ++round_.sent;
    }
}

void LinkedSeat::send_status(Desk& desk) {
    if (!state_.in_step) return;
    const std::pair status(round_.seen, desk.own_clock_runs());
    if (std::exchange(round_.status_sent, status) != status) {
        const records::TimeLeft left = desk.match().record().time_left.value_or(records::TimeLeft());
        channel_->send(message::Status{status.first, status.second, left[own_side()]});
    }
    if (state_.wants_rematch[own_side()] && !std::exchange(round_.rematch_sent, true))
        channel_->send(message::Rematch{});
}

// Taking in what the friend does.

/// Stops at anything that the view must show first.
void LinkedSeat::receive(Desk& desk) {
    for (follow_link(desk); !desk.has_reports(); follow_link(desk)) {
        const Message* message = channel_->peek();
        if (message == nullptr && channel_->connection() == connection_) break;
        if (message == nullptr) continue;
        if (!std::visit([&](const auto& content) { return take(content, desk); }, *message)) break;
        channel_->pop();
    }
    if (channel_->given_up()) state_.trouble = channel_->trouble();
    state_.given_up = channel_->given_up();
}

void LinkedSeat::follow_link(Desk& desk) {
    if (channel_->connection() == connection_) return;
    connection_ = channel_->connection();
    state_.linked = connection_ != 0;
    state_.given_up = channel_->given_up();
    state_.trouble = state_.linked ? "" : channel_->trouble();
    start_over(desk);
}

/// Offers and requests lapse, as the other side may never have heard of them.
void LinkedSeat::start_over(Desk& desk) {
    state_.informed = !state_.linked && state_.in_step && round_.confirmed == round_.sent;
    state_.in_step = false;
    state_.undo_asked_by.reset();
    state_.wants_rematch[side_] = false;
    round_ = {};
    desk.run_friends_clock(false);
    const records::Record& record = desk.match().record();
    desk.adopt(record.history, record.declared);
    if (hosts()) channel_->send(message::Game{record, side_});
}

bool LinkedSeat::take(const message::Game& game, Desk& desk) {
    const records::Record& ours = desk.match().record();
    const records::Record& theirs = game.record;
    if (hosts()) throw Error("a game, which only the host may");
    if (ours.outcome() && game.guest == side_ && theirs.seed == desk.match().rematch().seed) {
        state_.rematch_begins = true;
        state_.in_step = false;
        return false;
    }
    if (game.guest != own_side() || !is_same_game(ours, game))
        throw Error("another game than the one that was being played");

    start_over(desk);
    state_.in_step = true;
    if (is_a_move_ahead(theirs, ours, side_) &&
        !desk.act(controller::action::Play{theirs.history.moves().back()})) {
        state_.in_step = false;
        return false;  // The rest, once the view has that move.
    }

    const bool move_is_missing = is_a_move_ahead(ours, theirs, own_side());
    const auto concession = theirs.outcome() ? std::nullopt : concession_of(ours, own_side());
    if (move_is_missing) unsent_.push_back(last_move_of(ours.history));
    if (concession) unsent_.push_back({*concession});
    if (theirs.time_left) desk.set_time(side_, (*theirs.time_left)[side_]);
    if (theirs.time_left && theirs.outcome()) desk.set_time(own_side(), (*theirs.time_left)[own_side()]);
    desk.adopt(move_is_missing ? ours.history : theirs.history, concession ? ours.declared : theirs.declared);
    channel_->send(message::Ready{});
    send_deeds(desk);  // Before anything more is read, so that whatever crosses them is seen to.
    return true;
}

bool LinkedSeat::take(message::Ready /*ready*/, Desk& /*desk*/) {
    if (!hosts() || state_.in_step) throw Error("\"ready\" out of turn");
    state_.in_step = true;
    return true;
}

bool LinkedSeat::take(const Deed& deed, Desk& desk) {
    if (!state_.in_step) return true;
    if (deed.seen > round_.sent) throw Error("an answer to something that never happened");
    if (deed.seen < round_.sent) {
        start_over(desk);  // It has crossed one of ours, which the other side will notice too.
        return true;
    }
    if (deed.kind == DeedKind::Move && desk.is_animating() && !channel_->has_dropped()) return false;
    if (const auto refusal = apply(deed, desk))
        throw Error(concat(in_quotes(trim(lines_of(deed))), ", but ", refusal->reason));
    ++round_.seen;
    round_.confirmed = deed.seen;
    return true;
}

std::optional<Refusal> LinkedSeat::apply(const Deed& deed, Desk& desk) {
    const controller::Match& match = desk.match();
    if (match.outcome()) return Refusal{"the game is over"};
    switch (deed.kind) {
        case DeedKind::Move: return play(deed, desk, side_);
        case DeedKind::OfferDraw: return desk.act(controller::action::OfferDraw{});
        case DeedKind::Accept:
        case DeedKind::Decline: return apply_answer(deed, desk);
        case DeedKind::AskUndo:
            if (state_.undo_asked_by || !before_last_move(match.history(), side_))
                return Refusal{"there is nothing to undo"};
            state_.undo_asked_by = side_;
            break;
        case DeedKind::Resign:
        case DeedKind::Flag:
        case DeedKind::Forfeit: take_final_times(deed, desk); desk.concede(ending_by(deed.kind));
    }
    return std::nullopt;
}

/// To our request to undo, or else to our offer of a draw.
std::optional<Refusal> LinkedSeat::apply_answer(const Deed& answer, Desk& desk) {
    const bool accepted = answer.kind == DeedKind::Accept;
    if (state_.undo_asked_by == own_side()) {
        news_ = concat(controller::Wording(desk.match()).label(side_),
                       accepted ? " lets you take the move back." : " declines the undo.");
        end_undo(accepted, desk);
        return std::nullopt;
    }
    if (accepted && desk.draw_is_offered()) take_final_times(answer, desk);
    return desk.act(controller::action::AnswerDraw{accepted});
}

void LinkedSeat::end_undo(bool accepted, Desk& desk) {
    const Side asker = std::exchange(state_.undo_asked_by, std::nullopt).value();
    const History& history = desk.match().history();
    if (accepted) desk.adopt(history.prefix(before_last_move(history, asker).value()), std::nullopt);
}

bool LinkedSeat::take(const message::Status& status, Desk& desk) {
    if (!state_.in_step) return true;
    round_.confirmed = std::min(status.seen, round_.sent);
    if (desk.match().outcome()) return true;
    desk.set_time(side_, status.left);
    desk.run_friends_clock(status.running);
    return true;
}

bool LinkedSeat::take(message::Rematch /*rematch*/, Desk& desk) {
    if (state_.in_step && desk.match().outcome()) state_.wants_rematch[side_] = true;
    return true;
}

}  // namespace millstack::remote
