#include "millstack/controller/text/commentary.hpp"

#include "millstack/controller/text/wording.hpp"
#include "millstack/support/assets.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {
namespace {

PerSide<Player> unnamed(const PerSide<Player>& players) {
    return {{players[Side::X].level}, {players[Side::O].level}};
}

}  // namespace

Effects effects_of(const Events& events) {
    Effects effects;
    for (const auto& topple : events_of<event::Toppled>(events)) effects.topples.push_back(topple.at);
    for (const auto& piece : events_of<event::Returned>(events)) ++effects.returned[piece.owner];
    effects.mills = static_cast<int>(events_of<event::MillClosed>(events).size());
    return effects;
}

std::string_view direction_text(Direction direction) {
    constexpr std::array names{"up", "right", "down", "left"};
    return names[static_cast<int>(direction)];
}

std::string returns_text(const Effects& effects) {
    std::vector<std::string> parts;
    for (const Side side : both_sides) {
        if (effects.returned[side] == 0) continue;
        parts.push_back(fmt::format("{}{}{}", effects.returned[side], parts.empty() ? " back to " : " to ",
                                    letter(side)));
    }
    return join(parts, ", ");
}

std::string player_name(const PerSide<Player>& players, Side side) {
    return Wording(players).label(side);
}

std::string seating_text(const PerSide<Player>& players) {
    return fmt::format("{} against {}", player_name(players, Side::X), player_name(players, Side::O));
}

std::string result_text(const Outcome& outcome, const PerSide<Player>& players) {
    return Wording(unnamed(players)).result(outcome);
}

std::string errors_text(std::span<const engine::Judgement> judgements) {
    PerSide<int> errors;
    for (const engine::Judgement& judged : judgements) errors[judged.mover] += judged.is_error() ? 1 : 0;
    return fmt::format("X made {} and O made {}.", counted(errors[Side::X], "error"), errors[Side::O]);
}

std::string accuracy_text(std::span<const engine::Judgement> judgements) {
    const std::optional<int> of_x = accuracy_of(judgements, Side::X);
    const std::optional<int> of_o = accuracy_of(judgements, Side::O);
    return of_x && of_o ? fmt::format("Accuracy: X {}%, O {}%.", *of_x, *of_o) : "";
}

std::string draw_warning(const History& history) {
    if (!history.draws() || history.outcome()) return "";
    if (history.occurrences() == History::occurrences_for_draw - 1) {
        return "This position has now occurred twice. A third time is a draw.";
    }
    const int turns_left = History::quiet_turns_for_draw - history.quiet_turns();
    if (turns_left <= 20 && turns_left % 10 == 0) {
        return fmt::format("The game is a draw in {} turns, unless a piece is taken.", turns_left);
    }
    return "";
}

std::string game_title(const Position& position) {
    const Game& game = position.game();
    const VariantFacts facts = position.variant_facts();
    if (facts.is_related_game) return std::string(facts.title);
    return fmt::format("{}, {} {}", game.title, position.variant(), game.variant.name);
}

std::string page_for(std::string_view folder, const History& history) {
    const Position start = Position::start(history.game(), history.start().variant());
    std::vector<std::string_view> rules = start.variant_facts().rules;
    if (history.draws()) rules.emplace_back("draws");

    std::vector<std::string> lines;
    for (std::string_view line : split(asset(fmt::format("{}/{}.txt", folder, history.game().id)), '\n')) {
        if (line.starts_with('[')) {
            std::string_view rule = line.substr(1, line.find(']') - 1);
            line.remove_prefix(rule.size() + 2);
            const bool is_wanted = !rule.starts_with("no ");
            if (!is_wanted) rule.remove_prefix(3);
            if ((std::ranges::count(rules, rule) > 0) != is_wanted) continue;
        }
        lines.emplace_back(line);
    }
    return fmt::format(fmt::runtime(join(lines, "\n")), fmt::arg("title", game_title(start)),
                       fmt::arg("variant", start.variant()),
                       fmt::arg("pieces", in_words(start.board_state().hands[Side::X])));
}

}  // namespace millstack::controller
