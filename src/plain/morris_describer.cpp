#include "millstack/support/text.hpp"
#include "plain/describer.hpp"
#include "plain/speech.hpp"

namespace millstack::plain {
namespace {

/// A prompt names up to this many points. More would be tiring to hear at every turn.
constexpr std::size_t few_points = 6;

std::string_view point_name(Spot point) {
    return morris::Position::game().name_of(point);
}

std::string point_list(std::span<const Spot> points, std::string_view conjunction) {
    return spoken_list(morris::Position::game(), points, conjunction);
}

const morris::Position& as_morris(const Position& position) {
    return *position.get_if<morris::Position>();
}

/// The turn's options that begin a move with this step.
std::vector<Spot> options_for(const Turn& turn, Step step) {
    std::vector<Spot> options = turn.options();
    std::erase_if(options, [&](Spot spot) { return turn.step_at(spot) != step; });
    return options;
}

bool mover_flies(const Position& position) {
    return as_morris(position).may_fly(position.to_move());
}

/// Where the piece on `from` may go. It must be one of the turn's options.
std::vector<Spot> landings(Turn turn, Spot from) {
    require_success(turn.choose(from));
    return turn.options();
}

/// "a7 to d7; d5 to c5 or e5".
std::string all_slides(const Turn& turn) {
    std::vector<std::string> slides;
    for (const Spot from : options_for(turn, Step::Lift))
        slides.push_back(fmt::format("{} to {}", point_name(from), point_list(landings(turn, from), "or")));
    return join(slides, "; ");
}

/// "X has three on the board: a1, a4 and a7. X has six in hand."
std::string pieces_of(Side side, const BoardState& state) {
    std::vector<Spot> points;
    morris::for_each_point(morris::all_points, [&](Spot point) {
        if (!state.at(point).empty() && state.at(point).top() == side) points.push_back(point);
    });
    std::string text = fmt::format("{} has {}", letter(side), spoken_number(state.on_board(side)));
    text += points.empty() ? " on the board." : fmt::format(" on the board: {}.", point_list(points, "and"));
    if (state.hands[side] > 0)
        text += fmt::format(" {} has {} in hand.", letter(side), spoken_number(state.hands[side]));
    return text;
}

/// `after` is the board once the event has happened.
std::string event_sentence(const morris::Board& board, const Event& happened, const BoardState& after) {
    if (const auto* placed = std::get_if<event::Placed>(&happened))
        return fmt::format("{} places on {}.", letter(placed->owner), point_name(placed->to));
    if (const auto* slid = std::get_if<event::Slid>(&happened)) {
        const bool adjacent = (board.neighbours(slid->from) & morris::bit(slid->to)) != 0;
        return fmt::format("{} {} from {} to {}.", letter(slid->owner), adjacent ? "slides" : "flies",
                           point_name(slid->from), point_name(slid->to));
    }
    if (const auto* mill = std::get_if<event::MillClosed>(&happened))
        return fmt::format("That closes a mill on {}.", point_list(mill->points, "and"));
    const auto& taken = std::get<event::Taken>(happened);
    return fmt::format("{} takes {}. {} has {} left.", letter(opponent(taken.owner)), point_name(taken.from),
                       letter(taken.owner),
                       spoken_number(after.on_board(taken.owner) + after.hands[taken.owner]));
}

/// A sentence that lists them, or an empty string.
std::string diagonals_of(const morris::Board& board) {
    std::vector<std::string> lines;
    for (const morris::Line& line : board.lines()) {
        if (morris::is_diagonal(line[0], line[1])) lines.push_back(point_list(line, "and"));
    }
    return lines.empty() ? "" : fmt::format("Diagonal lines join {}.", join(lines, "; "));
}

class MorrisDescriber final : public Describer {
public:
    std::string introduction(const Position& start) const override {
        const morris::Rules& rules = as_morris(start).rules();
        return paragraph(std::vector<std::string>{
            "A point is a row, A to G from the top, and a column, 1 to 7 from the left.",
            diagonals_of(*rules.board),
            rules.slides_while_placing ? "You may slide a piece instead of placing one: give both its points."
                                       : "",
            "Three in a line takes a piece. A side with two pieces, or no move, loses."});
    }

    std::string board(const Position& position, const BoardState& state) const override {
        if (state.on_board(Side::X) + state.on_board(Side::O) == 0) return "The board is empty.";
        std::vector<std::string> sentences{pieces_of(Side::X, state), pieces_of(Side::O, state)};
        for (const event::MillClosed& mill : position.facts_of(state).standing_mills) {
            sentences.push_back(
                fmt::format("{} has a mill on {}.", letter(mill.owner), point_list(mill.points, "and")));
        }
        return paragraph(sentences);
    }

    std::string change(const Position& position, const controller::Change& change) const override {
        std::vector<std::string> sentences;
        BoardState state = change.before;
        for (const Event& happened : change.events) {
            state.apply(happened);
            sentences.push_back(event_sentence(as_morris(position).board(), happened, state));
        }
        return paragraph(sentences);
    }

    std::string prompt(const Position& position, const Turn& turn) const override {
        const Side mover = position.to_move();
        const std::vector<Spot> options = turn.options();
        const std::string named = options.size() <= few_points ? point_list(options, "or") : "";
        switch (turn.step()) {
            case Step::Place:
            case Step::PlaceOrLift:
                return fmt::format("{} to place{}, with {} in hand.", letter(mover),
                                   turn.step() == Step::Place ? "" : " or slide",
                                   spoken_number(position.board_state().hands[mover]));
            case Step::Lift:
                if (options.size() == 1)
                    return fmt::format("{} must slide {}.", letter(mover), all_slides(turn));
                return fmt::format("{} to {}{}.", letter(mover), mover_flies(position) ? "fly" : "slide",
                                   named.empty() ? "" : ", from " + named);
            case Step::Land:
                return fmt::format("From {} to {}?", point_name(turn.move().from.value()),
                                   named.empty() ? "which point" : named);
            default: return fmt::format("{} to take {}.", letter(mover), named.empty() ? "a piece" : named);
        }
    }

    std::string choices(const Position& position, const Turn& turn) const override {
        const char mover = letter(position.to_move());
        const std::vector<Spot> options = turn.options();
        const std::string named = point_list(options, "or");
        if (turn.step() == Step::Place) return fmt::format("{} may place on {}.", mover, named);
        if (turn.step() == Step::PlaceOrLift) {
            return fmt::format("{} may place on {}. Or {} may slide {}.", mover,
                               point_list(options_for(turn, Step::Place), "or"), mover, all_slides(turn));
        }
        if (turn.step() == Step::Take) return fmt::format("{} may take {}.", mover, named);
        if (!mover_flies(position)) return fmt::format("{} may slide {}.", mover, all_slides(turn));
        return fmt::format("{} may fly from {} to any empty point: {}.", mover, named,
                           point_list(landings(turn, options.front()), "or"));
    }
};

}  // namespace

const Describer& describer_for(const morris::Position& /*game*/) {
    static const MorrisDescriber describer;
    return describer;
}

}  // namespace millstack::plain
