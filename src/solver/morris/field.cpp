#include "solver/morris/field.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;
namespace {

constexpr auto ring_lines = [] {
    std::array<PointSet, morris::lines.size()> sets{};
    for (std::size_t line = 0; line < sets.size(); ++line)
        sets[line] = static_cast<PointSet>(rings::from_points(morris::points_of(morris::lines[line])));
    return sets;
}();

/// For each symmetry, the point that each point of the image comes from.
constexpr auto sources = [] {
    std::array<std::array<std::uint8_t, morris::point_count>, rings::symmetries> points{};
    for (int symmetry = 0; symmetry < rings::symmetries; ++symmetry) {
        for (std::uint8_t point = 0; point < morris::point_count; ++point)
            points[symmetry][std::countr_zero(rings::image(1U << point, symmetry))] = point;
    }
    return points;
}();

}  // namespace

Field::Field(PointSet attacker) : attacker_(attacker) {
    for (const PointSet line : ring_lines) {
        if ((line & attacker) == 0) lines_[line_count_++] = squeezed(line, attacker);
    }
}

Link Field::link(PointSet lifted, PointSet put) const {
    const PointSet after = attacker_ ^ lifted ^ put;
    const auto target = static_cast<PointSet>(rings::canonical(after));
    int symmetry = 0;
    while (rings::image(after, symmetry) != target) ++symmetry;

    // The source is empty after the move, and the destination was empty before it. If one index bit stands
    // for both, a slide along a ring often needs no permutation. A high bit is dropped instead, because that
    // halves the work.
    const Index arrival = put == 0 ? 0 : bit_of(std::countr_zero(put));
    const int vacated = arrival != 0 && arrival < 64 ? std::countr_zero(arrival) : Renaming::added;
    std::array<int, morris::point_count> origins{};
    int bits = 0;
    rings::for_each(~target & rings::board, [&](int point) {
        const int source = sources[symmetry][point];
        origins[bits++] = lifted == 1U << source ? vacated : std::countr_zero(bit_of(source));
    });
    return {Renaming(index_bits(), std::span(origins).first(bits)), number_of(target), arrival,
            (rings::MillGaps(after).all() & put) != 0};
}

PointSet Field::victims(morris::Rules rules) const {
    const auto loose = static_cast<PointSet>(attacker_ & ~rings::MillGaps(attacker_).all());
    return rules == morris::Rules::Standard && loose != 0 ? loose : attacker_;
}

}  // namespace millstack::solver
