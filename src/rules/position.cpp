#include "millstack/rules/position.hpp"

#include <algorithm>

#include "millstack/rules/game.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack {
namespace {

/// The usual start of each registered game.
template <class... Positions>
constexpr auto starts_of(std::type_identity<std::variant<Positions...>> /*games*/) {
    return std::array{Position(Positions())...};
}

const auto& usual_starts() {
    static const auto starts = starts_of(std::type_identity<Position::Concrete>());
    return starts;
}

const Position& usual_start(const Game& game) {
    return *std::ranges::find(usual_starts(), &game, [](const Position& start) { return &start.game(); });
}

std::string checked_variant(const Game& game, std::string_view text) {
    const VariantOption& option = game.variant;
    std::string variant = lowercase(text.empty() ? option.usual : text);
    if (std::ranges::find(option.choices, variant) != option.choices.end()) return variant;
    const std::vector<std::string> choices(option.choices.begin(), option.choices.end());
    throw Error(
        fmt::format("{} must be one of {}, not {}", option.name, join(choices, ", "), in_quotes(text)));
}

template <class GamePosition>
std::uint64_t count_sequences(const GamePosition& position, int depth) {
    if (depth == 0) return 1;
    const std::vector<Move> moves = position.moves();
    if (depth == 1) return moves.size();
    std::uint64_t count = 0;
    for (const Move& move : moves) count += count_sequences(position.after(move), depth - 1);
    return count;
}

}  // namespace

Position Position::start(const Game& game, std::string_view variant) {
    const std::string chosen = checked_variant(game, variant);
    return usual_start(game).visit([&]<class P>(const P&) { return Position(P::start(chosen)); });
}

Position Position::parse(const Game& game, std::string_view text, std::string_view variant) {
    const std::string chosen = checked_variant(game, variant);
    const std::string plain = plain_punctuation(text);
    return usual_start(game).visit([&]<class P>(const P&) { return Position(P::parse(plain, chosen)); });
}

Position Position::from(const Game& game, const PieceSetup& setup, std::string_view variant) {
    const std::string chosen = checked_variant(game, variant);
    if (setup.board.stacks.size() != game.spot_names.size())
        throw Error(fmt::format("there must be {}", counted(std::ssize(game.spot_names), game.spot_noun)));
    return usual_start(game).visit([&]<class P>(const P&) { return Position(P::from(setup, chosen)); });
}

const Game& Position::game() const {
    return visit([](const auto& own) -> const Game& { return own.game(); });
}

std::string Position::text() const {
    return visit([](const auto& own) { return own.text(); });
}

std::string Position::variant() const {
    return visit([](const auto& own) { return own.variant(); });
}

VariantFacts Position::variant_facts() const {
    return visit([](const auto& own) { return own.variant_facts(); });
}

Side Position::to_move() const {
    return visit([](const auto& own) { return own.to_move(); });
}

BoardState Position::board_state() const {
    return visit([](const auto& own) { return own.board_state(); });
}

BoardFacts Position::facts_of(const BoardState& board) const {
    return visit([&](const auto& own) { return own.facts_of(board); });
}

std::uint64_t Position::key() const {
    return visit([](const auto& own) { return own.key(); });
}

std::optional<Outcome> Position::outcome() const {
    return visit([](const auto& own) { return own.outcome(); });
}

std::vector<Move> Position::moves() const {
    return visit([](const auto& own) { return own.moves(); });
}

Position Position::after(const Move& move) const {
    return visit([&](const auto& own) { return Position(own.after(move)); });
}

Position Position::after_pass() const {
    return visit([](const auto& own) { return Position(own.after_pass()); });
}

Events Position::events(const Move& move) const {
    return visit([&](const auto& own) { return own.events(move); });
}

std::string Position::why_not(Step step, std::optional<Spot> from, Spot spot) const {
    return visit([&](const auto& own) { return own.why_not(step, from, spot); });
}

std::string Position::remark(const Move& move) const {
    return visit([&](const auto& own) { return own.remark(move); });
}

std::span<const Game* const> all_games() {
    static const std::vector<const Game*> games = [] {
        std::vector<const Game*> found;
        for (const Position& start : usual_starts()) found.push_back(&start.game());
        return found;
    }();
    return games;
}

std::string game_choices() {
    std::vector<std::string> ids;
    for (const Game* game : all_games()) ids.emplace_back(game->id);
    return join(ids, " or ");
}

const Game* find_game(std::string_view name) {
    const std::string wanted = lowercase(name);
    for (const Game* game : all_games()) {
        if (game->id == wanted || lowercase(game->title) == wanted) return game;
    }
    return nullptr;
}

std::uint64_t perft(const Position& position, int depth) {
    return position.visit([depth](const auto& own) { return count_sequences(own, depth); });
}

std::optional<Spot> Game::spot_named(std::string_view name) const {
    const auto found = std::ranges::find(spot_names, lowercase(name));
    if (found == spot_names.end()) return std::nullopt;
    return spot_at(static_cast<int>(found - spot_names.begin()));
}

}  // namespace millstack
