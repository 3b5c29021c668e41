#include "tui/settings.hpp"

#include <algorithm>

#include "millstack/support/cycle.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::tui {
namespace {

constexpr std::array<std::string_view, 2> on_or_off{"on", "off"};
constexpr std::array<std::string_view, 2> networks{"all", "loopback"};
// These two are in the order of their enums.
constexpr std::array<std::string_view, 3> glyph_sets{"unicode", "console", "ascii"};
constexpr std::array<std::string_view, 2> board_styles{"handout", "club"};
constexpr std::array<std::string_view, Level::strongest> levels{"1", "2", "3", "4", "5", "6"};
constexpr std::array<std::string_view, 9> time_controls{"off", "1+0",  "2+1",   "3+2",  "5+0",
                                                        "5+3", "10+5", "15+10", "30+20"};

std::string name_setting(Side side) {
    return lowercase(fmt::format("{}.name", letter(side)));
}

bool offers(const Setting& setting, std::string_view value) {
    return std::ranges::find(setting.choices, lowercase(value)) != setting.choices.end();
}

}  // namespace

Setting setting::theme() {
    return {"theme", theme_names, "default"};
}

Setting setting::speed() {
    return {"speed", speed_names, "normal"};
}

Setting setting::preview() {
    return {"preview", on_or_off, "on"};
}

Setting setting::engine() {
    return {"engine", on_or_off, "on"};
}

Setting setting::glyphs() {
    return {"glyphs", glyph_sets, "unicode"};
}

Setting setting::board_style() {
    return {"morris.board", board_styles, "handout"};
}

Setting setting::level() {
    return {"level", levels, "1"};
}

Setting setting::clock() {
    return {"clock", time_controls, "off"};
}

Setting setting::network() {
    return {"network", networks, "all"};
}

Setting setting::variant(const Game& game) {
    return {fmt::format("{}.{}", game.id, game.variant.name), game.variant.choices, game.variant.usual};
}

Settings::Settings(records::Preferences file, const Options& options) : file_(std::move(file)) {
    if (options.theme) overrides_[setting::theme().name] = *options.theme;
    if (options.speed) overrides_[setting::speed().name] = *options.speed;
    if (options.ascii) overrides_[setting::glyphs().name] = "ascii";
}

std::string Settings::get(const Setting& setting) const {
    if (only_loopback_ && setting.name == setting::network().name) return "loopback";
    if (overrides_.contains(setting.name)) return overrides_.at(setting.name);
    const auto remembered = file_.get(setting.name);
    if (remembered && offers(setting, *remembered)) return lowercase(*remembered);
    return no_colour_ && setting.name == setting::theme().name ? "monochrome"
                                                               : std::string(setting.default_choice);
}

void Settings::set(const Setting& setting, std::string_view value) {
    overrides_.erase(setting.name);
    file_.set(setting.name, value);
}

void Settings::cycle(const Setting& setting, int steps) {
    set(setting, setting.choices[cycled(index_of(setting), steps, std::ssize(setting.choices))]);
}

void Settings::cycle_board_style(int steps) {
    cycle(setting::board_style(), steps);
    const Game& game = morris::Position::game();
    if (!start_of(game).variant_facts().is_related_game)
        set(setting::variant(game),
            (board_style() == BoardStyle::Club ? morris::standard : morris::classic).name);
}

int Settings::index_of(const Setting& setting) const {
    return static_cast<int>(std::ranges::find(setting.choices, get(setting)) - setting.choices.begin());
}

Speed Settings::speed() const {
    return static_cast<Speed>(index_of(setting::speed()));
}

Glyphs Settings::glyphs() const {
    return static_cast<Glyphs>(index_of(setting::glyphs()));
}

BoardStyle Settings::board_style() const {
    return static_cast<BoardStyle>(index_of(setting::board_style()));
}

SideNames Settings::side_names(const Game& game) const {
    const bool is_club = has_board_styles(game) && board_style() == BoardStyle::Club;
    return SideNames(is_club ? SideNames::Style::Colours : SideNames::Style::Letters);
}

Level Settings::level() const {
    return {Level::weakest + index_of(setting::level())};
}

std::optional<records::TimeControl> Settings::clock() const {
    const std::string text = get(setting::clock());
    return text == "off" ? std::nullopt : std::optional(records::parse_time_control(text));
}

std::string Settings::name(Side side) const {
    return file_.get(name_setting(side)).value_or("");
}

void Settings::set_name(Side side, std::string_view name) {
    file_.set(name_setting(side), name);
}

std::string Settings::warning() const {
    std::vector all{setting::theme(),  setting::speed(),       setting::preview(),
                    setting::glyphs(), setting::board_style(), setting::level(),
                    setting::clock(),  setting::engine(),      setting::network()};
    for (const Game* game : all_games()) all.push_back(setting::variant(*game));
    for (const Setting& setting : all) {
        if (const auto value = file_.get(setting.name); value && !offers(setting, *value)) {
            return fmt::format("The settings file has the unknown {} {}, so it is {} for now.", setting.name,
                               in_quotes(*value), get(setting));
        }
    }
    return file_.warning();
}

}  // namespace millstack::tui
