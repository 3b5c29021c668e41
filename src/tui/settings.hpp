#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>

#include "millstack/records/preferences.hpp"
#include "millstack/tui/tui.hpp"
#include "tui/draw/canvas.hpp"

namespace millstack::tui {

/// How a Morris board is shown. The handout labels the rows with letters, and has X and O. Clubs label the
/// columns with letters, and have White and Black.
enum class BoardStyle : std::uint8_t { Handout, Club };

inline bool has_board_styles(const Game& game) {
    return &game == &morris::Position::game();
}

/// In the order of speed_names.
enum class Speed : std::uint8_t { Step, Slow, Normal, Fast, Off };

/// Something that the player can choose and the program remembers.
struct Setting {
    std::string name;  ///< The key in the settings file.
    std::span<const std::string_view> choices;
    std::string_view default_choice;
};

namespace setting {
Setting theme();
Setting speed();
Setting preview();
Setting engine();
Setting glyphs();
Setting board_style();
Setting level();
Setting clock();
Setting network();
Setting variant(const Game& game);
}  // namespace setting

/// The stored settings. Options on the command line override them.
class Settings {
public:
    Settings(records::Preferences file, const Options& options);

    /// Always one of the setting's choices.
    std::string get(const Setting& setting) const;

    /// Both store the new value. If saving fails they throw Error, but the value applies until the program
    /// exits.
    void set(const Setting& setting, std::string_view value);
    void cycle(const Setting& setting, int steps);

    /// Changes the style of the Morris board, and the rules to those that go with it.
    void cycle_board_style(int steps);

    /// The game's start, in the remembered variant.
    Position start_of(const Game& game) const { return Position::start(game, get(setting::variant(game))); }

    Speed speed() const;
    Level level() const;
    std::optional<records::TimeControl> clock() const;
    bool preview() const { return get(setting::preview()) == "on"; }
    bool engine() const { return get(setting::engine()) == "on"; }
    Glyphs glyphs() const;
    BoardStyle board_style() const;
    SideNames side_names(const Game& game) const;

    /// From now on, the theme is monochrome unless the player has chosen one.
    void prefer_no_colour() { no_colour_ = true; }

    /// The networks on which to host and join. After insist_on_loopback(), it is always Loopback.
    net::Network network() const {
        return get(setting::network()) == "loopback" ? net::Network::Loopback : net::Network::All;
    }
    void insist_on_loopback() { only_loopback_ = true; }

    /// The name last entered for this side on the set-up screen. Usually empty.
    std::string name(Side side) const;
    void set_name(Side side, std::string_view name);

    records::Preferences& file() { return file_; }

    /// Describes the first problem with the settings file. Empty if it has none.
    std::string warning() const;

private:
    int index_of(const Setting& setting) const;

    records::Preferences file_;
    std::map<std::string, std::string> overrides_;
    bool no_colour_ = false;
    bool only_loopback_ = false;
};

}  // namespace millstack::tui
