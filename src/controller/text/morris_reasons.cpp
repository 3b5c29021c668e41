// Why a Morris move is worth playing. The comments call the mover X and the opponent O.
#include <algorithm>
#include <bit>

#include "controller/text/reasons.hpp"

namespace millstack::controller {
namespace {

using morris::bit;
using morris::Points;

std::vector<event::MillClosed> mills_closed(const morris::Position& position, const Move& move) {
    return events_of<event::MillClosed>(position.events(move));
}

/// Where the side to move can close a mill.
Points mill_points(const morris::Position& position) {
    Points points = 0;
    for (const Move& move : position.moves()) {
        if (!mills_closed(position, move).empty()) points |= bit(move.to);
    }
    return points;
}

/// Where the mover could next close a mill, if the opponent did nothing about `move`.
Points threats_after(const morris::Position& position, const Move& move) {
    return mill_points(position.after(move).after_pass());
}

/// The moves of the side to move, however many choices of capture each has.
int mobility(const morris::Position& position) {
    std::vector<Move> moves = position.moves();
    for (Move& move : moves) move.take.reset();
    return static_cast<int>(std::unique(moves.begin(), moves.end()) - moves.begin());
}

/// The pieces of `side` that have no empty point beside them.
Points shut_in(const morris::Position& position, Side side) {
    Points stuck = 0;
    morris::for_each_point(position.pieces(side), [&](Spot piece) {
        if ((position.board().neighbours(piece) & position.empty()) == 0) stuck |= bit(piece);
    });
    return stuck;
}

bool slides(const morris::Position& position, Side side) {
    return position.hand(side) == 0 && !position.may_fly(side);
}

class MorrisReasons {
public:
    MorrisReasons(const morris::Position& position, const engine::ScoredMove& best, Step step)
        : before_(position),
          after_(position.after(best.move)),
          move_(best.move),
          line_(best.line),
          step_(step),
          mover_(position.to_move()),
          other_(opponent(mover_)),
          us_(letter(mover_)),
          them_(letter(other_)),
          threats_(threats_after(position, move_)),
          new_threats_(threats_ & ~mill_points(position)) {}

    Reasons all() const {
        if (move_.take) return {capture()};
        if (after_.outcome()) return {fmt::format("leaves {} with no move", them_)};
        return {blocks(),           threatens_two(), opens_mill(),  threatens_one(), prevents_two(),
                leads_to_mill(),    shuts_in(),      on_crossing(), cramps(),        makes_room(),
                spoils_line(),      keeps_guard(),   lines_up(),    keeps_threat(),  keeps_safe(),
                cannot_stop_mill(), room_left()};
    }

private:
    static constexpr int moves_foreseen = 3;  ///< Further along the line, a mill says little about this move.

    static std::string_view name(Spot point) { return morris::Position::game().name_of(point); }
    static std::string_view first_of(Points points) { return name(spot_at(std::countr_zero(points))); }

    /// Once the mill is closed, only the choice of piece needs a reason.
    std::string capture() const {
        return fmt::format("{}takes {}, {}", step_ == Step::Take ? "" : "closes a mill and ",
                           name(*move_.take), use_of_capture());
    }

    std::string use_of_capture() const {
        std::string count = fmt::format("leaving {} {}", them_, in_words(after_.total(other_), "piece"));
        if (const auto end = after_.outcome()) {
            return end->ending == Ending::Blocked ? fmt::format("leaving {} with no move", them_) : count;
        }
        const morris::Position untaken = before_.after({move_.from, move_.to});
        if (const Points stopped = mill_points(untaken) & ~mill_points(after_)) {
            return fmt::format("stopping {}'s mill at {}", them_, first_of(stopped));
        }
        if ((threats_ & bit(*move_.take)) != 0) return "making way for a mill";
        if ((before_.board().in_mills(before_.pieces(other_)) & bit(*move_.take)) != 0) {
            return fmt::format("breaking {}'s mill", them_);
        }
        return count;
    }

    std::string blocks() const {
        if ((mill_points(before_.after_pass()) & bit(move_.to)) == 0) return "";
        const std::string also =
            new_threats_ != 0 ? fmt::format(", and threatens one at {}", first_of(new_threats_)) : "";
        return fmt::format("blocks {}'s mill at {}{}", them_, name(move_.to), also);
    }

    std::string threatens_two() const {
        if (new_threats_ == 0 || std::popcount(threats_) < 2) return "";
        return fmt::format("threatens two mills at once, at {} and {}", first_of(threats_),
                           first_of(threats_ & (threats_ - 1)));
    }

    std::string opens_mill() const {
        if (!move_.from ||
            (before_.board().in_mills(before_.pieces(mover_)) & threats_ & bit(*move_.from)) == 0)
            return "";
        return fmt::format("opens a mill, to close it again at {}", name(*move_.from));
    }

    std::string threatens_one() const {
        return new_threats_ != 0 ? fmt::format("threatens a mill at {}", first_of(new_threats_)) : "";
    }

    std::string prevents_two() const {
        const morris::Position passed = before_.after_pass();
        const Points standing = mill_points(passed);
        const bool forks = std::ranges::any_of(passed.moves(), [&](const Move& move) {
            return move.to == move_.to && std::popcount(threats_after(passed, move) & ~standing) >= 2;
        });
        return forks ? fmt::format("keeps {} from threatening two mills from {}", them_, name(move_.to)) : "";
    }

    /// The line is what the search expects, which O need not follow: hence "can".
    std::string leads_to_mill() const {
        morris::Position position = before_;
        for (int ply = 0; ply < std::ssize(line_) && ply <= 2 * moves_foreseen; ++ply) {
            if (!mills_closed(position, line_[ply]).empty()) {
                if (ply == 0 || position.to_move() != mover_) return "";
                return fmt::format("can lead to a mill at {}, {} later", name(line_[ply].to),
                                   in_words(ply / 2, "move"));
            }
            position = position.after(line_[ply]);
        }
        return "";
    }

    std::string shuts_in() const {
        const Points caught = shut_in(after_, other_) & ~shut_in(before_, other_);
        if (caught == 0 || after_.may_fly(other_)) return "";
        return fmt::format("shuts in {}'s piece on {}", them_, first_of(caught));
    }

    int ways_out() const { return std::popcount(before_.board().neighbours(move_.to) & after_.empty()); }

    std::string on_crossing() const {
        if (std::popcount(before_.board().neighbours(move_.to)) < 4 || ways_out() < 2) return "";
        return fmt::format("stands on a crossing, with {} out", in_words(ways_out(), "way"));
    }

    std::string cramps() const {
        const int was = mobility(before_.after_pass());
        const int now = mobility(after_);
        if (!slides(after_, other_) || now >= was) return "";
        return fmt::format("cuts {}'s choice of moves from {} to {}", them_, in_words(was), in_words(now));
    }

    std::string makes_room() const {
        const int was = mobility(before_);
        const int now = mobility(after_.after_pass());
        if (!slides(before_, mover_) || now <= was) return "";
        return fmt::format("gives {} more room: {} instead of {}", us_, in_words(now, "move"), in_words(was));
    }

    /// The pieces of `side` that shared a line only with empty points, of which the move fills one.
    Points alone_in_line(Side side) const {
        Points pieces = 0;
        for (const morris::Line& line : before_.board().lines()) {
            const Points points = morris::points_of(line);
            if (move_.from && (points & bit(*move_.from)) != 0)
                continue;  // A slide along it changes nothing.
            const Points others = points & ~bit(move_.to) & ~after_.empty();
            if ((points & bit(move_.to)) != 0 && std::has_single_bit(others)) pieces |= others;
        }
        return pieces & after_.pieces(side);
    }

    std::string spoils_line() const {
        const Points theirs = alone_in_line(other_);
        if (theirs == 0 || slides(after_, other_)) return "";
        return fmt::format("spoils a line that {} began with {}", them_, first_of(theirs));
    }

    /// The move is a way to wait, since another piece must stay where it is.
    std::string keeps_guard() const {
        if (mill_points(after_) != 0) return "";
        for (const Move& move : before_.moves()) {
            if (!move.from || move.from == move_.from) continue;
            if ((mill_points(before_.after(move)) & bit(*move.from)) == 0) continue;
            return fmt::format("leaves {} in place, where it blocks {}'s mill", name(*move.from), them_);
        }
        return "";
    }

    std::string lines_up() const {
        const Points ours = alone_in_line(mover_);
        return ours != 0 ? fmt::format("makes two in a line with {}", first_of(ours)) : "";
    }

    std::string keeps_threat() const {
        return threats_ != 0 ? fmt::format("keeps the threat of a mill at {}", first_of(threats_)) : "";
    }

    std::string keeps_safe() const {
        if (!move_.from || mill_points(after_) != 0) return "";
        if (after_.hand(mover_) > 0)
            return fmt::format("gives {} no mill, and keeps a piece in hand for later", them_);
        return fmt::format("gives {} no mill, and {} {} to choose from", them_, us_,
                           in_words(mobility(after_.after_pass()), "move"));
    }

    std::string cannot_stop_mill() const {
        const auto allows_mill = [&](const Move& move) { return mill_points(before_.after(move)) != 0; };
        if (!std::ranges::all_of(before_.moves(), allows_mill)) return "";
        return fmt::format("is the best try, as {} can close a mill anyway", them_);
    }

    std::string room_left() const {
        if (!move_.from) return fmt::format("stands on a point with {} out", in_words(ways_out(), "way"));
        return fmt::format("leaves {} {} to choose from", us_,
                           in_words(mobility(after_.after_pass()), "move"));
    }

    morris::Position before_;
    morris::Position after_;
    Move move_;
    std::vector<Move> line_;
    Step step_;
    Side mover_;
    Side other_;
    char us_;
    char them_;
    Points threats_;      ///< Where X could close a mill next.
    Points new_threats_;  ///< Those that the move made.
};

}  // namespace

Reasons reasons_for(const morris::Position& position, const engine::ScoredMove& best, Step step) {
    return MorrisReasons(position, best, step).all();
}

}  // namespace millstack::controller
