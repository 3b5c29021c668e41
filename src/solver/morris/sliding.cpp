#include "solver/morris/sliding.hpp"

#include "engine/avx2.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;
namespace {

/// The points of one colour. No two are neighbours, and every symmetry keeps the colours.
constexpr PointSet dark_points = 0xaa55aa;

/// ORs `gain(word)` into each word of a subtable. Returns whether any bit changed.
template <class Gain>
bool absorb(std::span<Word> table, const Workbench& bench, Gain gain) {
    return vectorised(bench.wide(), [=] {
        Word news = 0;
        for (std::size_t word = 0; word < table.size(); ++word) {
            const Word bits = gain(word);
            news |= bits & ~table[word];
            table[word] |= bits;
        }
        return news != 0;
    });
}

}  // namespace

Sliding::Sliding(morris::Rules rules, int attackers, int most_defenders, const Plane& wins,
                 const Plane& losses)
    : rules_(rules),
      attackers_(attackers),
      most_defenders_(most_defenders),
      attacker_flies_(rules == morris::Rules::Standard && attackers == morris::fewest_pieces),
      wins_(wins),
      losses_(losses),
      sets_(canonical_sets(attackers)),
      captures_(sets_.size() * table_words(attackers)),
      links_(sets_.size()),
      news_(sets_.size()) {
    const int bits = morris::point_count - attackers;
    possible_ = indices_with(bits, morris::fewest_pieces, most_defenders);
    too_few_ = indices_with(bits, morris::fewest_pieces - 1, morris::fewest_pieces - 1);
    if (rules == morris::Rules::Standard)
        flying_ = indices_with(bits, morris::fewest_pieces, morris::fewest_pieces);
}

std::uint64_t Sliding::bytes_needed(int attackers) {
    const std::size_t words = words_before(attackers + 1) - words_before(attackers);
    constexpr std::size_t links_of_a_table = 24;  // With the slack of a growing vector.
    return words * sizeof(Word) + words / table_words(attackers) * links_of_a_table * sizeof(Link);
}

void Sliding::prepare(std::size_t table, Workbench& bench) {
    const Field field(sets_[table]);
    rings::for_each(field.attacker(), [&](int from) {
        const rings::Bits reach = attacker_flies_ ? rings::board : rings::neighbours(rings::Bits{1} << from);
        rings::for_each(reach & field.free_points(),
                        [&](int to) { links_[table].push_back(field.link(1U << from, 1U << to)); });
    });
    bench.begin(field, most_defenders_);
    bench.escape_by_capture(Workbench::Step::Slide, wins_);
    std::ranges::copy(bench.found(), captures(table));
    std::ranges::copy(too_few_, losses_.table(attackers_, table));
    defend(table, bench);
}

bool Sliding::begin_sweep() {
    ++sweeps_;
    return found_.exchange(false) || sweeps_ <= 2;
}

void Sliding::visit(std::size_t table, Workbench& bench) {
    News& news = news_[table];
    const bool odd_sweep = sweeps_ % 2 == 1;
    // A flying attacker may stay on the same colour. In that case all subtables attack in odd sweeps, and
    // defend in even ones.
    const bool due = odd_sweep == (std::popcount(sets_[table] & dark_points) % 2 == 1);
    const bool attacks = attacker_flies_ ? odd_sweep : due;
    const bool defends = attacker_flies_ ? !odd_sweep : due;
    if (attacks) news.wins = attack(table, bench);
    if (defends) news.losses = news.wins && defend(table, bench);
    if (defends ? news.losses : attacks && news.wins) found_ = true;
}

bool Sliding::attack(std::size_t table, Workbench& bench) {
    const auto has_news = [&](const Link& link) { return sweeps_ <= 2 || news_[link.target].losses; };
    if (std::ranges::none_of(links_[table], has_news)) return false;
    bench.begin(Field(sets_[table]), most_defenders_);
    for (const Link& link : links_[table]) {
        if (has_news(link)) bench.attack(link, losses_.table(attackers_, link.target));
    }
    return absorb({wins_.table(attackers_, table), possible_.size()}, bench,
                  [found = bench.found().data(), possible = possible_.data()](std::size_t word) {
                      return found[word] & possible[word];
                  });
}

bool Sliding::defend(std::size_t table, Workbench& bench) {
    const Field field(sets_[table]);
    bench.begin(field, most_defenders_);
    std::copy_n(captures(table), possible_.size(), bench.found().begin());
    bench.escape_quietly(Workbench::Step::Slide, wins_.table(attackers_, table));
    vectorised(bench.wide(), [&] { escape_by_flying(field, table, bench.found().data()); });
    return absorb({losses_.table(attackers_, table), possible_.size()}, bench,
                  [escapes = bench.found().data(), possible = possible_.data()](std::size_t word) {
                      return ~escapes[word] & possible[word];
                  });
}

/// Handles the defender's flights one position at a time. That is fast enough, because few positions have
/// three defenders, and a slide has already escaped from most that are not lost.
void Sliding::escape_by_flying(const Field& field, std::size_t table, Word* escapes) const {
    if (flying_.empty()) return;
    const Word* lost = losses_.table(attackers_, table);
    for_each_subset(static_cast<Index>(flying_.size() - 1), morris::fewest_pieces, [&](Index word) {
        rings::for_each(flying_[word] & ~escapes[word] & ~lost[word], [&](int bit) {
            const Index index = word << low_bits | bit;
            if (can_fly_away(field, wins_.table(attackers_, table), index)) set_bit(escapes, index);
        });
    });
}

bool Sliding::can_fly_away(const Field& field, const Word* wins, Index index) const {
    const Index empty = ((Index{1} << field.index_bits()) - 1) & ~index;
    for (Index movers = index; movers != 0; movers &= movers - 1) {
        const Index staying = index ^ (movers & -movers);
        Index gap = 0;
        for (const Index line : field.lines()) gap |= (line & staying) == staying ? line & empty : 0;
        for (Index targets = empty & ~gap; targets != 0; targets &= targets - 1) {
            if (!has_bit(wins, staying | (targets & -targets))) return true;
        }
        for (PointSet victims = gap != 0 ? field.victims(rules_) : 0; victims != 0; victims &= victims - 1) {
            if (!wins_.has(field.attacker() ^ (victims & -victims), spread(staying | gap, field.attacker())))
                return true;
        }
    }
    return false;
}

}  // namespace millstack::solver
