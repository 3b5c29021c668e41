// Why a Kaos move is worth playing. The comments call the mover X and the opponent O.
#include <algorithm>

#include "controller/text/reasons.hpp"
#include "millstack/controller/text/commentary.hpp"

namespace millstack::controller {
namespace {

/// What playing on a square does to the two hands, as the side that plays there sees it.
struct Exchange {
    std::vector<Spot> topples;  ///< In order, so the first is the square itself.
    int theirs = 0;             ///< Pieces sent back to the opponent.
    int own = 0;

    int gain() const { return theirs - own; }
};

Exchange exchange_of(const kaos::Position& position, const Move& move) {
    const Effects effects = effects_of(position.events(move));
    const Side mover = position.to_move();
    return {effects.topples, effects.returned[opponent(mover)], effects.returned[mover]};
}

/// One for each stack that the side to move could topple, the greatest gain first.
std::vector<Exchange> topples_in(const kaos::Position& position) {
    std::vector<Exchange> found;
    for (const Move& move : position.moves()) found.push_back(exchange_of(position, move));
    std::erase_if(found, [](const Exchange& exchange) { return exchange.topples.empty(); });
    std::ranges::stable_sort(found, std::greater(), &Exchange::gain);
    return found;
}

/// The topple that gains most, or an empty exchange if none gains anything.
Exchange best_topple(const kaos::Position& position) {
    const std::vector<Exchange> topples = topples_in(position);
    return !topples.empty() && topples.front().gain() > 0 ? topples.front() : Exchange{};
}

bool can_win(const kaos::Position& position) {
    return std::ranges::any_of(position.moves(),
                               [&](const Move& move) { return position.after(move).outcome().has_value(); });
}

class KaosReasons {
public:
    KaosReasons(const kaos::Position& position, const engine::ScoredMove& best)
        : before_(position),
          after_(position.after(best.move)),
          square_(best.move.to),
          line_(best.line),
          played_(exchange_of(position, best.move)),
          mover_(position.to_move()),
          us_(letter(mover_)),
          them_(letter(opponent(mover_))) {}

    Reasons all() const {
        if (after_.outcome()) return {fmt::format("empties {}'s hand", us_)};
        return {cannot_stop_win(), stops_win(),   gains(),       defends(),          sets_up(),
                threatens(),       sets_trap(),   limits_harm(), trades(),           topples_freely(),
                gives_nothing(),   avoids_loss(), lies_safely(), leaves_no_topple(), race()};
    }

private:
    static std::string_view name(Spot square) { return kaos::Position::game().name_of(square); }

    /// "two back to O", or "three back to O, one to X".
    static std::string returns(int count, char to, int other_count, char other) {
        const std::string others =
            other_count > 0 ? fmt::format(", {} to {}", in_words(other_count), other) : "";
        return fmt::format("{} back to {}{}", in_words(count), to, others);
    }

    std::string our_returns(const Exchange& ours) const { return returns(ours.theirs, them_, ours.own, us_); }

    /// A threat or a trap is no reason when O wins first.
    std::string cannot_stop_win() const {
        const auto loses = [&](const Move& move) { return can_win(before_.after(move)); };
        if (!std::ranges::all_of(before_.moves(), loses)) return "";
        return fmt::format("is as good as any, since nothing stops {}'s last piece", them_);
    }

    std::string stops_win() const {
        if (played_.theirs == 0 || !can_win(before_.after_pass()) || can_win(after_)) return "";
        return fmt::format("sends {} back to {}, who was about to win", in_words(played_.theirs, "piece"),
                           them_);
    }

    std::string gains() const {
        if (played_.gain() <= 0) return "";
        const std::string sends =
            fmt::format("sends {} back to {}", in_words(played_.theirs, "piece"), them_);
        if (played_.own > 0) return fmt::format("{}, and {} to {}", sends, in_words(played_.own), us_);
        return played_.topples.size() > 1 ? fmt::format("starts a chain that {}", sends) : sends;
    }

    /// O had a topple that would gain, and now has none.
    std::string defends() const {
        const Exchange threat = best_topple(before_.after_pass());
        if (threat.topples.empty() || !best_topple(after_).topples.empty()) return "";
        const Spot stack = threat.topples.front();
        if (std::ranges::count(played_.topples, stack) > 0) {
            return fmt::format("{}{} before {} can use it to send {} back to {}",
                               stack == square_ ? "topples " : "sets off ", name(stack), them_,
                               in_words(threat.theirs), us_);
        }
        return fmt::format("spoils {}'s topple on {}, which would have hurt {}", them_, name(stack), us_);
    }

    /// X's next move in the expected line gains, after this topple or by way of the stack that this move adds
    /// to. O need not follow that line: hence "can".
    std::string sets_up() const {
        if (line_.size() < 3) return "";
        const Exchange next = exchange_of(after_.after(line_[1]), line_[2]);
        const bool prepared = !played_.topples.empty() || std::ranges::count(next.topples, square_) > 0;
        if (next.gain() <= 0 || !prepared) return "";
        return fmt::format("can lead to a topple on {} that sends {}", name(line_[2].to), our_returns(next));
    }

    std::string threatens() const {
        const Exchange threat = best_topple(after_.after_pass());
        if (threat.gain() <= best_topple(before_).gain()) return "";
        return fmt::format("threatens to topple {} and send {}", name(threat.topples.front()),
                           our_returns(threat));
    }

    std::string sets_trap() const {
        const Exchange reply = exchange_of(after_, {.to = square_});
        if (reply.gain() >= 0) return "";
        return fmt::format("sets a trap: toppling {} sends {}", name(square_),
                           returns(reply.own, them_, reply.theirs, us_));
    }

    std::string limits_harm() const {
        const int was = best_topple(before_.after_pass()).gain();
        const int now = best_topple(after_).gain();
        if (now == 0 || now >= was) return "";
        return fmt::format("cuts {}'s best gain by a topple from {} to {}", them_, in_words(was, "piece"),
                           in_words(now));
    }

    std::string trades() const {
        if (played_.theirs == 0 || played_.gain() != 0) return "";
        return fmt::format("trades evenly, sending {} back to each side", in_words(played_.theirs, "piece"));
    }

    std::string topples_freely() const {
        if (played_.topples.empty() || played_.own > 0) return "";
        return fmt::format("topples {} without sending a piece back to {}", name(square_), us_);
    }

    /// O has topples, and none is of any use.
    std::string gives_nothing() const {
        const std::vector<Exchange> replies = topples_in(after_);
        if (replies.empty() || replies.front().gain() > 0) return "";
        if (std::ranges::all_of(replies, [](const Exchange& reply) { return reply.theirs == 0; })) {
            return fmt::format("leaves {} no topple that sends {}'s pieces back", them_, us_);
        }
        if (replies.front().gain() == 0)
            return fmt::format("leaves {} no topple better than an even trade", them_);
        return fmt::format("leaves {} only topples that send more back to {} than to {}", them_, them_, us_);
    }

    std::string avoids_loss() const {
        const std::vector<Exchange> topples = topples_in(before_);
        if (!played_.topples.empty() || topples.empty() || topples.front().gain() >= 0) return "";
        return fmt::format("waits, as any topple now would cost {} more than {}", us_, them_);
    }

    /// The square that the new piece goes to, if `toppler` deals its stack at a height of four.
    std::optional<Spot> landing(Side toppler) const {
        const int pieces_above = kaos::full_height - after_.stacks()[index_of(square_)].height();
        return kaos::neighbour(square_, kaos::deal_order(toppler)[pieces_above]);
    }

    std::string lies_safely() const {
        if (!played_.topples.empty()) return "";
        const auto by_us = landing(mover_);
        const auto by_them = landing(opponent(mover_));
        if (!by_us && !by_them) return "";
        if (!by_us || !by_them)
            return fmt::format("adds a piece that stays on the board if {} topples it", by_us ? us_ : them_);
        return fmt::format("adds a piece that topples to {} or {}, not off the board",
                           name(std::min(*by_us, *by_them)), name(std::max(*by_us, *by_them)));
    }

    std::string leaves_no_topple() const {
        return topples_in(after_).empty() ? fmt::format("leaves {} no stack to topple", them_) : "";
    }

    std::string race() const {
        return fmt::format("leaves {} {} to play, and {} {}", us_, in_words(after_.hand(mover_), "piece"),
                           them_, in_words(after_.hand(opponent(mover_))));
    }

    kaos::Position before_;
    kaos::Position after_;
    Spot square_;
    std::vector<Move> line_;
    Exchange played_;
    Side mover_;
    char us_;
    char them_;
};

}  // namespace

Reasons reasons_for(const kaos::Position& position, const engine::ScoredMove& best, Step /*step*/) {
    return KaosReasons(position, best).all();
}

}  // namespace millstack::controller
