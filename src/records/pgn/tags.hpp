// PGN tags: the tag section of a game, and the tag names and values of Millstack's format. Saved games
// contain these names and values, so their meanings must never change.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/records/result.hpp"
#include "millstack/rules/player.hpp"
#include "millstack/support/error.hpp"

namespace millstack::records {

/// An error such as "line 9: d2-f4: f4 is not next to d2". `text` may be anything; `reason` must be safe to
/// print.
Error error_at(int line, std::string_view text, std::string_view reason);

/// [Name "value"]
struct Tag {
    std::string name;
    std::string value;
    int line = 0;

    /// The value in lower case, without outer spaces, and with plain punctuation.
    std::string keyword() const;

    Error error(std::string_view reason) const;
};

/// The tag section of a game. Names are compared without regard to letter case.
class Tags {
public:
    /// Throws Error if the name is there already, or there are too many.
    void add(Tag tag);

    /// Null if there is none.
    const Tag* find(std::string_view name) const;

    /// The tag's keyword(), or an empty string if there is no such tag.
    std::string keyword(std::string_view name) const;

    std::span<const Tag> all() const { return tags_; }

private:
    std::vector<Tag> tags_;
    std::size_t other_tags_ = 0;
};

/// Version 2 adds the clock, version 3 a last move whose capture is still due, version 4 the perfect player,
/// version 5 the quiet plies before the start, and version 6 the rule sets besides classic and standard.
inline constexpr int newest_version = 6;

/// The file was written by a later release. It is not damaged.
class NewerFormat : public Error {
public:
    using Error::Error;
};

/// Tag names. There is also one for each game's variant option, such as Rules.
namespace tag {

inline constexpr std::string_view format = "Format";
inline constexpr std::string_view game = "Game";
inline constexpr std::string_view draws = "Draws";
inline constexpr std::string_view seed = "Seed";
inline constexpr std::string_view clock = "Clock";
inline constexpr std::string_view position = "Position";
inline constexpr std::string_view fen = "FEN";
inline constexpr std::string_view length = "PlyCount";
inline constexpr std::string_view result = "Result";
inline constexpr std::string_view ending = "Termination";
inline constexpr std::string_view quiet_plies = "QuietPlies";
inline constexpr std::string_view assisted = "Assisted";
inline constexpr std::string_view first_result = "FirstResult";

/// A prefix for the name of a tag that is kept but no longer applies.
inline constexpr std::string_view original = "Original";

/// The standard PGN tag for a clock. The Clock tag overrides it.
inline constexpr std::string_view time_control = "TimeControl";

/// Whether a tag is read into a field of Record. All other tags are kept in Record::other_tags.
bool is_interpreted(std::string_view name);

std::string player(Side side);
std::string name(Side side);
std::string time_left(Side side);

}  // namespace tag

/// "Millstack 1".
std::string format_text(int version);

/// The version that a Format tag gives. Throws NewerFormat, or Error if the tag is not ours at all.
int version_in(const Tag& tag);

/// "human", "level 3" or "perfect".
std::string level_text(std::optional<Level> level);
std::optional<Level> level_in(const Tag& tag);

std::string_view result_text(Result result);
std::optional<Result> parse_result(std::string_view text);

std::string_view ending_text(Ending ending);
std::optional<Ending> parse_ending(std::string_view text);

std::string_view assistance_text(Assistance assistance);
std::optional<Assistance> parse_assistance(std::string_view text);

}  // namespace millstack::records
