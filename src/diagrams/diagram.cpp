// Cuts a move into panels, writes their captions, and lays them out as a strip.
#include "millstack/diagrams/diagram.hpp"

#include <fstream>

#include "diagrams/panel.hpp"
#include "millstack/controller/text/commentary.hpp"
#include "millstack/records/save_file.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"

namespace millstack::diagrams {
namespace {

/// "O to move." or "X wins."
std::string status_text(const Diagram& diagram, Style style) {
    if (const auto& outcome = diagram.outcome)
        return outcome->winner ? fmt::format("{} wins.", style.name(*outcome->winner))
                               : "The game is a draw.";
    const Side mover = diagram.position.to_move();
    if (diagram.move && Turn(diagram.position, *diagram.move).capture_due())
        return fmt::format("{} takes a piece next.", style.name(mover));
    return fmt::format("{} to move.", style.name(diagram.move ? opponent(mover) : mover));
}

std::optional<Outcome> outcome_after(const records::Record& record, int number) {
    return number == moves_in(record) ? record.outcome() : std::nullopt;
}

/// The captions of the topples' panels tell which pieces leave the board.
void finish_topple_caption(Panel& panel, int number, int count) {
    const auto topple = events_of<event::Toppled>(panel.marks).front();
    const std::string returns = controller::returns_text(controller::effects_of(panel.marks));
    panel.caption = {
        fmt::format("{}square {}",
                    count > 1 ? fmt::format("Topple {} of {}: ", number, count) : "A topple at ",
                    index_of(topple.at) + 1),
        returns.empty() ? "All four pieces stay on the board." : fmt::format("It sends {}.", returns)};
}

std::vector<Panel> panels_of(const Diagram& diagram, Style style) {
    const Position& position = diagram.position;
    BoardState board = position.board_state();
    if (!diagram.move) return {{board, {}, {status_text(diagram, style)}}};

    const Events events = position.events(*diagram.move);
    std::vector<Panel> panels;
    for (const Event& happened : events) {
        if (std::holds_alternative<event::Toppled>(happened)) panels.push_back({board});
        if (!panels.empty()) panels.back().marks.push_back(happened);
        board.apply(happened);
    }
    const int topples = static_cast<int>(panels.size());
    for (int index = 0; index < topples; ++index) finish_topple_caption(panels[index], index + 1, topples);
    const std::string status = status_text(diagram, style);
    panels.push_back(topples == 0 ? Panel{board, events, {status}}
                                  : Panel{board, {}, {"The result", status}});
    return panels;
}

std::string title_of(const Diagram& diagram, Style style) {
    const Position& position = diagram.position;
    if (!diagram.move) return std::string(position.variant_facts().title);
    return fmt::format("{} plays {}", style.name(position.to_move()),
                       move_text(position.game(), *diagram.move));
}

}  // namespace

int moves_in(const records::Record& record) {
    return record.history.length() + (record.capture_due ? 1 : 0);
}

Diagram diagram_of(const records::Record& record, int number) {
    const History& history = record.history;
    if (number == 0) return position_after(record, 0);
    return {history.positions()[number - 1],
            number > history.length() ? record.capture_due : history.moves()[number - 1],
            outcome_after(record, number)};
}

Diagram position_after(const records::Record& record, int number) {
    return {record.history.positions()[number], std::nullopt, outcome_after(record, number)};
}

std::string svg_of(const Diagram& diagram) {
    constexpr int most_columns = 4;
    constexpr double caption_line = 20;
    constexpr double arrow_length = 24;
    constexpr double page_width = 180;  // In millimetres, as is the scale. It fits A4 and US Letter.
    constexpr double usual_scale = 0.27;

    const Style style{diagram.club_style};
    const std::vector<Panel> panels = panels_of(diagram, style);
    const int count = static_cast<int>(panels.size());
    const int rows = (count + most_columns - 1) / most_columns;
    const int columns = (count + rows - 1) / rows;
    const Point cell =
        Panel::size + Point{arrow_length, caption_line * (static_cast<double>(panels[0].caption.size()) + 1)};
    const double title_height = count > 1 ? 66 : 40;
    // An arrow at the end of a row needs a margin.
    const double margin = rows > 1 ? arrow_length : 0;
    const Point size{columns * cell.x + margin, title_height + rows * cell.y};

    Svg svg;
    const std::string title = title_of(diagram, style);
    svg.text({size.x / 2, 22}, title, {20, true});
    if (count > 1)
        svg.text({size.x / 2, 47}, "A full stack is dealt from the top, in the order of the numbered arrows.",
                 {15});
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        svg.begin_group("board",
                        {(index % columns + 0.5) * cell.x, title_height + row * cell.y + Panel::size.y / 2});
        diagram.position.visit([&](const auto& game) { draw(game, panels[index], style, svg); });
        int line = 0;
        for (const std::string& words : panels[index].caption) {
            svg.text({0, Panel::size.y / 2 + caption_line * (line + 0.7)}, words, {15, line == 0});
            ++line;
        }
        // It stands between two rows of squares, clear of the arrows that deal.
        const Point tail{Panel::size.x / 2 - 3, -45};
        if (index + 1 < count) svg.arrow(tail, tail + Point{arrow_length + 6, 0}, 4);
        svg.end_group();
    }
    return svg.document(title, size, std::min(page_width, size.x * usual_scale));
}

bool would_destroy(const std::filesystem::path& file) {
    if (!records::holds_something(file)) return false;
    std::string start(Svg::signature.size(), ' ');
    std::ifstream(file).read(start.data(), std::ssize(start));
    return start != Svg::signature;
}

}  // namespace millstack::diagrams
