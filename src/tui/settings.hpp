#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>

#include "millstack/records/preferences.hpp"
#include "millstack/tui/tui.hpp"
#include "tui/board/orientation.hpp"
#include "tui/screen/look.hpp"

namespace millstack::tui {

/// In the order of speed_names.
enum class Speed : std::uint8_t { Step, Slow, Normal, Fast, Off };

/// Something that the player can choose and the program remembers.
struct Setting {
    std::string name;  ///< In the settings file.
    std::span<const std::string_view> choices;
    std::string_view usual;
};

namespace setting {
Setting theme();
Setting speed();
Setting preview();
Setting engine();
Setting glyphs();
Setting orientation();
Setting level();
Setting clock();
Setting network();
Setting variant(const Game& game);
}  // namespace setting

/// The remembered settings, with the command line's on top.
class Settings {
public:
    Settings(records::Preferences file, const Options& options);

    /// Always one of the setting's choices.
    std::string get(const Setting& setting) const;

    /// Both remember the new value. They throw Error if it can't be saved, and it holds for now even so.
    void set(const Setting& setting, std::string_view value);
    void cycle(const Setting& setting, int steps);

    /// The game's start, in the remembered variant.
    Position start_of(const Game& game) const { return Position::start(game, get(setting::variant(game))); }

    Speed speed() const;
    Level level() const;
    std::optional<records::TimeControl> clock() const;
    bool preview() const { return get(setting::preview()) == "on"; }
    bool engine() const { return get(setting::engine()) == "on"; }
    Glyphs glyphs() const;
    Orientation orientation() const;

    /// From now on, the theme is monochrome unless the player has chosen one.
    void prefer_no_colour() { no_colour_ = true; }

    /// Where one may host and join. The second keeps that to this machine, whatever is chosen.
    net::Network network() const {
        return get(setting::network()) == "loopback" ? net::Network::Loopback : net::Network::All;
    }
    void insist_on_loopback() { only_loopback_ = true; }

    /// What a person on this side was last called in the set-up screen. Usually empty.
    std::string name(Side side) const;
    void set_name(Side side, std::string_view name);

    records::Preferences& file() { return file_; }

    /// A sentence on what is wrong with the file, or nothing.
    std::string warning() const;

private:
    int index_of(const Setting& setting) const;

    records::Preferences file_;
    std::map<std::string, std::string> overrides_;
    bool no_colour_ = false;
    bool only_loopback_ = false;
};

}  // namespace millstack::tui
