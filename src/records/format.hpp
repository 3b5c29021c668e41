// The words of Millstack's own format, which its writer and its reader share.
// Files in the wild hold them, so none may ever change its meaning.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "millstack/rules/outcome.hpp"
#include "millstack/rules/player.hpp"
#include "millstack/support/error.hpp"
#include "records/tags.hpp"

namespace millstack::records {

/// Version 2 adds the clock, version 3 a last move whose capture is still due, and version 4 the perfect
/// player.
inline constexpr int newest_version = 4;

/// The file is sound as far as anyone can tell, but a later release wrote it.
class NewerFormat : public Error {
public:
    using Error::Error;
};

/// Besides these there is the tag that bears the name of the game's variant option, and those of the sides.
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

/// They have no meaning to Millstack, but are kept.
inline constexpr std::array<std::string_view, 8> occasion{"Event", "Site",      "Date",     "Time",
                                                          "Round", "Annotator", "WhiteElo", "BlackElo"};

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

/// A result as PGN gives it, which says nothing of how it came about.
enum class Result : std::uint8_t { Unfinished, XWins, OWins, Draw };

Result result_of(const std::optional<Outcome>& outcome);
std::optional<Side> winner_of(Result result);
std::string_view result_text(Result result);
std::optional<Result> parse_result(std::string_view text);

std::string_view ending_text(Ending ending);
std::optional<Ending> parse_ending(std::string_view text);

}  // namespace millstack::records
