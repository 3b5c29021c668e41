#include "tui/board/cursor.hpp"

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <tuple>

namespace millstack::tui {
namespace {

constexpr std::array all_directions{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

/// A step on the board's grid, as seen when facing in some direction.
struct Bearing {
    int ahead;
    int aside;

    Bearing(Point way, Direction facing) {
        const bool across = facing == Direction::Left || facing == Direction::Right;
        const int sign = facing == Direction::Right || facing == Direction::Down ? 1 : -1;
        ahead = sign * (across ? way.x : way.y);
        aside = std::abs(across ? way.y : way.x);
    }

    bool is_straight_ahead() const { return ahead > 0 && aside == 0; }

    /// With these weights, the next point along a Morris line is always nearer than any point beside it.
    int distance() const { return 5 * ahead + 11 * aside; }
};

int squared_length(Point way) {
    return way.x * way.x + way.y * way.y;
}

/// Where each arrow key leads, between some places on a grid. Places are known by their indexes.
class ArrowGraph {
public:
    explicit ArrowGraph(std::span<const Point> places) {
        const std::vector<Edge> edges = edges_between(places);
        for (std::size_t place = 0; place < places.size(); ++place)
            goals_.push_back({place, place, place, place});
        for (const Edge& edge : edges) {
            if (goal_of(edge) == edge.from) goal_of(edge) = edge.to;
        }
        // In about one layout in a hundred, some place is the nearest in no direction. Then arrows are
        // redirected, the shortest first, for as long as that connects more places.
        while (connected_pairs() < places.size() * places.size() && redirect_one(edges)) continue;
    }

    std::size_t goal(std::size_t from, Direction direction) const {
        return goals_[from][static_cast<int>(direction)];
    }

private:
    static constexpr std::size_t most_places = 32;

    struct Edge {
        std::size_t from;
        std::size_t to;
        Direction direction;
        int distance;
    };

    /// The shortest come first. A tie goes to the outer place, so that both halves of a board behave alike.
    static std::vector<Edge> edges_between(std::span<const Point> places) {
        std::vector<Edge> edges;
        for (std::size_t from = 0; from < places.size(); ++from) {
            for (std::size_t to = 0; to < places.size(); ++to) {
                for (const Direction direction : all_directions) {
                    const Bearing way(places[to] - places[from], direction);
                    if (way.ahead > 0) edges.push_back({from, to, direction, way.distance()});
                }
            }
        }
        std::ranges::stable_sort(edges, {}, [&](const Edge& edge) {
            return std::pair(edge.distance, -squared_length(places[edge.to]));
        });
        return edges;
    }

    std::size_t& goal_of(const Edge& edge) { return goals_[edge.from][static_cast<int>(edge.direction)]; }

    /// Makes an arrow follow the first of `edges` that connects more places. Returns false if none does.
    bool redirect_one(std::span<const Edge> edges) {
        const std::size_t connected = connected_pairs();
        for (const Edge& edge : edges) {
            const std::size_t old_goal = std::exchange(goal_of(edge), edge.to);
            if (connected_pairs() > connected) return true;
            goal_of(edge) = old_goal;
        }
        return false;
    }

    /// Counts the pairs of places where arrows lead from the first to the second, by Warshall's algorithm.
    std::size_t connected_pairs() const {
        std::vector<std::bitset<most_places>> reached(goals_.size());
        for (std::size_t from = 0; from < goals_.size(); ++from) {
            reached[from].set(from);
            for (const std::size_t to : goals_[from]) reached[from].set(to);
        }
        for (std::size_t via = 0; via < reached.size(); ++via) {
            for (auto& row : reached) {
                if (row[via]) row |= reached[via];
            }
        }
        std::size_t pairs = 0;
        for (const auto& row : reached) pairs += row.count();
        return pairs;
    }

    std::vector<std::array<std::size_t, all_directions.size()>> goals_;
};

/// The slide of the lifted piece that an arrow picks, if one goes its way. That is the straight one, unless a
/// diagonal lies between it and the cursor: Right and then Down picks the slide to the lower right.
std::optional<Spot> slide_towards(const BoardView& view, const Turn& turn, Spot cursor, Direction direction) {
    const auto way_to = [&](Spot to) { return view.grid_of(to) - view.grid_of(turn.move().from.value()); };
    std::optional<Spot> found;
    for (const Spot to : turn.options()) {
        const Bearing bearing(way_to(to), direction);
        if (bearing.is_straight_ahead() || (bearing.ahead > 0 && !found)) found = to;
        const bool is_beside_cursor = Bearing(way_to(cursor), direction).ahead == 0 &&
                                      way_to(to).x * way_to(cursor).x + way_to(to).y * way_to(cursor).y > 0;
        if (bearing.ahead > 0 && is_beside_cursor) return to;
    }
    return found;
}

}  // namespace

Spot next_spot(const BoardView& view, std::span<const Spot> spots, Spot from, Direction direction) {
    std::vector<Point> places;
    for (const Spot spot : spots) places.push_back(view.grid_of(spot));
    return spots[ArrowGraph(places).goal(std::ranges::find(spots, from) - spots.begin(), direction)];
}

Spot Cursor::spot(const BoardView& view, const Turn& turn) const {
    const std::vector<Spot> options = turn.options();
    if (options.empty() || std::ranges::count(options, put_at_) > 0) return put_at_;
    // A lifted piece is most likely meant to close a mill, if it can.
    const auto closes_mill = [&](Spot spot) {
        return turn.step() == Step::Land && std::ranges::any_of(turn.candidates(), [&](const Move& move) {
                   return move.to == spot && move.take;
               });
    };
    return std::ranges::min(options, {}, [&](Spot spot) {
        return std::pair(!closes_mill(spot), squared_length(view.grid_of(spot) - view.grid_of(put_at_)));
    });
}

void Cursor::move(const BoardView& view, const Turn& turn, Direction direction) {
    const std::vector<Spot> options = turn.options();
    if (options.empty()) return;
    const Spot now = spot(view, turn);
    const bool slides = turn.step() == Step::Land && options.size() <= all_directions.size();
    const auto slide = slides ? slide_towards(view, turn, now, direction) : std::nullopt;
    put_at_ = slide ? *slide : next_spot(view, options, now, direction);
}

}  // namespace millstack::tui
