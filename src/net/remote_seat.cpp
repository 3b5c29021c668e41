#include "net/remote_seat.hpp"

#include "millstack/rules/notation.hpp"
#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "net/reconcile.hpp"

namespace millstack::net {
namespace {

using ActionKind = message::PeerAction::Kind;
using std::chrono::milliseconds;

message::PeerAction last_move_of(const History& history) {
    return {ActionKind::Move, move_text(history.game(), history.moves().back())};
}

milliseconds time_to_show_last_move(const History& history) {
    if (history.length() == 0) return {};
    return controller::show_time(history.events_of_move(history.length() - 1));
}

records::TimeLeft times_of(const controller::Referee& referee) {
    return referee.match().record().time_left.value_or(records::TimeLeft());
}

milliseconds increment_of(const controller::Referee& referee) {
    return referee.match().record().time_control.value_or(records::TimeControl()).increment;
}

/// Whoever ends the game reads both clocks, so that the records are the same.
void end_game(controller::Referee& referee, const Outcome& outcome, const records::TimeLeft& left) {
    records::Record record = referee.match().record();
    record.declared = outcome;
    record.time_left = left;
    referee.catch_up(record);
}

}  // namespace

controller::SeatFactories remote_seat_factories(std::shared_ptr<Channel> channel, Side friends_side) {
    controller::SeatFactories factories;
    factories[friends_side] = [channel = std::move(channel)](const Waker&) {
        return std::make_unique<RemoteSeat>(channel);
    };
    return factories;
}

void RemoteSeat::poll(Referee& referee, Side side) {
    if (handed_over_) return;
    side_ = side;
    polling_ = true;
    try {
        follow_link(referee);
        send_actions(referee);
        receive(referee);
    } catch (const Error& fault) {
        channel_->dismiss(fault.what());
        follow_link(referee);
    }
    send_actions(referee);
    send_status(referee);
    polling_ = false;

    informed_ = (exchange_.synchronised || informed_) && exchange_.confirmed == exchange_.sent;
    if (hosts() && exchange_.synchronised && referee.wants_rematch(Side::X) && referee.wants_rematch(Side::O))
        begin_rematch(referee);
}

// The link.

void RemoteSeat::follow_link(Referee& referee) {
    // Save the link file before anything is sent, so that every game that the friend knows can be continued.
    if (std::string info = channel_->link_file_text(side_); info != stored_reconnect_info_)
        referee.store_reconnect_info(stored_reconnect_info_ = std::move(info));
    if (std::exchange(connection_, channel_->connection()) != channel_->connection()) resynchronise(referee);
    report_link(referee);
}

void RemoteSeat::resynchronise(Referee& referee) {
    informed_ = connection_ == 0 && unsent_.empty() && exchange_.synchronised &&
                exchange_.confirmed == exchange_.sent;
    // The friend may have moved just after they were last heard, so they are charged no further.
    if (peer_clock_ && !referee.match().outcome())
        referee.set_time(side_, peer_clock_->left(channel_->last_heard()));
    peer_clock_.reset();
    exchange_ = {};
    unsent_.clear();  // The comparison of the records makes up for them.
    referee.follow_clock(side_, false);
    report_link(referee);
    referee.catch_up(records::Record(referee.match().record()));  // Saves, and lets any offer lapse.
    if (hosts()) channel_->send(message::FullRecord{referee.match().record(), side_});
}

void RemoteSeat::report_link(Referee& referee) {
    using enum controller::LinkState::Status;
    if (connection_ != 0) {
        referee.act(side_, controller::action::ChangeLink{{exchange_.synchronised ? Up : Comparing}});
    } else {
        referee.act(side_, controller::action::ChangeLink{{channel_->given_up() ? Closed : Down,
                                                           channel_->outage(), channel_->has_stayed()}});
    }
}

void RemoteSeat::begin_rematch(Referee& referee) {
    handed_over_ = true;
    exchange_ = {};
    referee.act(side_, controller::action::BeginRematch{});
}

// Sending what this side does.

void RemoteSeat::tell(const controller::Report& report, const controller::Match& match) {
    namespace news = controller::report;
    if (polling_) return;
    const auto send = [this](ActionKind kind) { unsent_.push_back({kind}); };
    std::visit(Overloaded{[&](const news::Moved& moved) {
                              if (moved.complete) unsent_.push_back(last_move_of(match.history()));
                          },
                          [&](news::DrawOffered) { send(ActionKind::OfferDraw); },
                          [&](news::DrawDeclined) { send(ActionKind::Decline); },
                          [&](news::UndoRequested) { send(ActionKind::AskUndo); },
                          [&](news::UndoAnswered answer) {
                              send(answer.accepted ? ActionKind::Accept : ActionKind::Decline);
                          },
                          [&](const news::Ended&) {
                              if (match.record().declared)
                                  send(ending_by(match.record(), own_side()).value_or(ActionKind::Accept));
                          },
                          [](const auto&) {}},
               report);
    informed_ = informed_ && unsent_.empty();
}

/// Actions that can't be sent now are recovered at the next resynchronisation.
void RemoteSeat::send_actions(const Referee& referee) {
    for (PeerAction& action : std::exchange(unsent_, {})) {
        informed_ = false;
        if (!exchange_.synchronised && !(hosts() && connection_ != 0)) continue;
        action.seen = exchange_.seen;
        action.left = times_of(referee);
        channel_->send(action);
        ++exchange_.sent;
        exchange_.awaits_timing = exchange_.awaits_timing || action.kind == ActionKind::Move;
    }
    start_timing(referee);
}

void RemoteSeat::send_status(const Referee& referee) {
    if (!exchange_.synchronised) return;
    const std::pair status(exchange_.seen, referee.clock() && referee.clock()->running() == own_side());
    if (std::exchange(exchange_.status_sent, status) != status)
        channel_->send(message::Status{status.first, status.second, times_of(referee)});
    if (referee.wants_rematch(own_side()) && !std::exchange(exchange_.rematch_sent, true))
        channel_->send(message::Rematch{});
}

// Receiving what the friend does.

/// Stops at anything that the view must show first.
void RemoteSeat::receive(Referee& referee) {
    while (!referee.has_reports()) {
        const Message* message = channel_->peek();
        const bool link_has_changed = connection_ != channel_->connection();
        follow_link(referee);
        if (link_has_changed) continue;
        if (message == nullptr) break;
        if (!std::visit([&](const auto& content) { return take(content, referee); }, *message)) break;
        channel_->pop();
        send_actions(referee);  // First, so that the next message's count shows whether the two have crossed.
    }
}

bool RemoteSeat::take(const message::FullRecord& game, Referee& referee) {
    const records::Record& ours = referee.match().record();
    if (hosts()) throw Error("a game, which only the host may");
    if (ours.outcome() && game.guest == side_ && game.record.seed == referee.match().rematch().seed) {
        begin_rematch(referee);
        return false;  // The message is for the next game's seat.
    }
    if (game.guest != own_side() || !is_same_game(ours, game))
        throw Error("another game than the one that was being played");

    resynchronise(referee);
    const Reconciliation agreed = reconcile(ours, game);
    referee.catch_up(agreed.record);
    if (agreed.lacks_move) unsent_.push_back(last_move_of(ours.history));
    if (agreed.lacks_ending) unsent_.push_back({*agreed.lacks_ending});
    channel_->send(message::Ready{times_of(referee)});
    exchange_.synchronised = true;
    report_link(referee);
    return true;
}

bool RemoteSeat::take(const message::Ready& ready, Referee& referee) {
    if (!hosts() || exchange_.synchronised) throw Error("\"ready\" out of turn");
    if (!referee.match().outcome()) {
        const records::TimeLeft ours = times_of(referee);
        referee.set_time(side_, std::min(ours[side_], ready.left[side_]));
        referee.set_time(own_side(), corrected(ours[own_side()], ready.left[own_side()]));
    }
    exchange_.synchronised = true;
    report_link(referee);
    return true;
}

bool RemoteSeat::take(const PeerAction& action, Referee& referee) {
    if (!exchange_.synchronised) return true;
    if (action.seen > exchange_.sent) throw Error("an answer to something that never happened");
    if (action.seen < exchange_.sent) {
        resynchronise(referee);  // It has crossed one of ours, which the other side will notice too.
        return true;
    }
    const controller::Match& match = referee.match();
    if (action.kind == ActionKind::Move && peer_clock_) {
        peer_clock_->hear(channel_->last_heard(), action.left[side_] - increment_of(referee), false);
        check_time(referee);
        if (match.outcome()) return false;  // The move arrived after we claimed the win.
    }
    const bool has_offer = referee.draw_offer() || referee.undo_request();
    const bool may_wait = referee.awaited() == side_ && !has_offer && !channel_->has_dropped();
    if (action.kind == ActionKind::Move && may_wait && !referee.request_to_move()) return false;

    if (action.kind == ActionKind::Claim && ending_by(match.record(), own_side()) == ActionKind::Claim) {
        end_game(referee, {std::nullopt, Ending::Abandoned}, times_of(referee));
        resynchronise(referee);
        return true;
    }
    take_timing(action.left, referee);
    if (const auto result = apply(action, referee); !result)
        throw Error(fmt::format("{}, but {}", in_quotes(trim(lines_of(action))), result.error().cause()));
    ++exchange_.seen;
    exchange_.confirmed = action.seen;
    return true;
}

Expected<> RemoteSeat::apply(const PeerAction& action, Referee& referee) {
    if (referee.match().outcome()) return fail("the game is over");
    const bool accepts = action.kind == ActionKind::Accept;
    switch (action.kind) {
        case ActionKind::Move: return play(action, referee);
        case ActionKind::OfferDraw: return referee.act(side_, controller::action::OfferDraw{});
        case ActionKind::AskUndo: return referee.act(side_, controller::action::Undo{});
        case ActionKind::Accept:
        case ActionKind::Decline:
            if (referee.undo_request()) return referee.act(side_, controller::action::AnswerUndo{accepts});
            if (!accepts || referee.draw_offer() != own_side())
                return referee.act(side_, controller::action::AnswerDraw{accepts});
            break;
        case ActionKind::Overtime:
            if (!referee.clock() ||
                times_of(referee)[own_side()] > longest_disagreement + increment_of(referee))
                return fail("there is time left");
            break;
        case ActionKind::Claim:
            // A claim comes straight after the host's record. A guest may first send a lost move again.
            if (exchange_.seen > (hosts() ? 1 : 0)) return fail("the link has not been down");
            break;
        case ActionKind::Resign:
        case ActionKind::Flag:
        case ActionKind::Forfeit: break;
    }
    end_game(referee, outcome_of(action.kind, side_), action.left);
    return {};
}

Expected<> RemoteSeat::play(const PeerAction& action, Referee& referee) {
    const controller::Match& match = referee.match();
    const auto move = find_move(match.position(), action.move);
    if (!move || match.to_move() != side_) return fail("that move is not legal");
    // The move may have waited for an animation. Any longer delay, such as blocked output, is charged to us.
    const auto overdue = channel_->now() - channel_->last_heard() - time_to_show_last_move(match.history()) -
                         controller::Pacing::longest_pause;
    if (auto result = referee.act(side_, controller::action::Play{*move}); !result) return result;
    if (overdue > milliseconds::zero() && match.is_person(own_side()) && !match.outcome())
        referee.set_time(own_side(), std::max(times_of(referee)[own_side()] - overdue, milliseconds::zero()));
    referee.follow_clock(side_, false);
    peer_ready_ =
        channel_->last_heard() + time_to_show_last_move(match.history()) + controller::Pacing::longest_pause;
    return {};
}

bool RemoteSeat::take(const message::Status& status, Referee& referee) {
    if (!exchange_.synchronised) return true;
    exchange_.confirmed = std::min(status.seen, exchange_.sent);
    if (status.seen == exchange_.sent) take_timing(status.left, referee);
    if (peer_clock_) peer_clock_->hear(channel_->last_heard(), status.left[side_], status.running);
    check_time(referee);
    return true;
}

bool RemoteSeat::take(message::Ping /*ping*/, Referee& referee) {
    check_time(referee);
    return true;
}

bool RemoteSeat::take(message::Rematch /*rematch*/, Referee& referee) {
    if (exchange_.synchronised) referee.act(side_, controller::action::OfferRematch{});
    return true;
}

// The clocks.

/// The friend's clock starts at the latest when the time for showing our move is over.
void RemoteSeat::start_timing(const Referee& referee) {
    const controller::Match& match = referee.match();
    const bool thinks =
        exchange_.synchronised && referee.clock() && !match.outcome() && match.to_move() == side_;
    if (!thinks || std::exchange(timed_ply_, match.history().length()) != match.history().length())
        peer_clock_.reset();
    if (!thinks || peer_clock_) return;
    peer_clock_.emplace(std::max(channel_->now(), peer_ready_) + time_to_show_last_move(match.history()),
                        times_of(referee)[side_]);
}

/// The friend is timed only up to when they were last heard. Lines arrive in order, so they had not moved by
/// then.
void RemoteSeat::check_time(Referee& referee) {
    if (!peer_clock_) return;
    const TransportTime heard = channel_->last_heard();
    referee.set_time(side_, peer_clock_->left(heard));
    referee.follow_clock(side_, peer_clock_->runs());
    if (peer_clock_->most_left(heard) > milliseconds::zero()) return;
    end_game(referee, outcome_of(ActionKind::Overtime, own_side()), times_of(referee));
    unsent_.push_back({ActionKind::Overtime});
    send_actions(referee);
}

/// If the friend's machine timed our last move as longer than lag can explain, we adopt its timing.
void RemoteSeat::take_timing(const records::TimeLeft& theirs, Referee& referee) {
    if (std::exchange(exchange_.awaits_timing, false))
        referee.set_time(own_side(), corrected(times_of(referee)[own_side()], theirs[own_side()]));
}

}  // namespace millstack::net
