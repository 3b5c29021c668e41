#include "millstack/records/catalogue.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "millstack/records/files.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/pgn/tags.hpp"
#include "records/storage/game_files.hpp"

namespace millstack::records {
namespace {

// The index is only a cache. A game whose line is missing or damaged is read from its file again.
constexpr std::string_view index_name = ".index";
constexpr std::string_view index_heading = "Millstack index 3";

/// A network game never counts as a result against the computer: a computer may play for the host, and the
/// record doesn't show whether the human player was the local one.
GameSummary summary_of(const GameFile& file, const Record& record, bool with_friend) {
    const History& history = record.history;
    const Side first = history.start().to_move();
    const int moves = history.length() + (record.capture_due ? 1 : 0);
    const auto outcome = record.outcome();
    GameSummary summary{.file = file,
                        .game = &history.game(),
                        .players = record.players,
                        .finished = outcome.has_value(),
                        .winner = outcome ? outcome->winner : std::nullopt,
                        .person_moved = (moves > 0 && record.players[first].is_human()) ||
                                        (moves > 1 && record.players[opponent(first)].is_human()),
                        .moves = history.length() == 0 ? 0 : move_number(history, history.length() - 1)};
    if (!has_computer(record.players) || with_friend) return summary;
    const bool is_full = is_full_start(history.start());
    summary.assisted = record.assistance || !is_full;
    if (is_full) summary.own_result = record.assistance ? record.first_result : result_of(outcome);
    return summary;
}

std::string stamp_of(const GameFile& file) {
    return fmt::format("{}", static_cast<long long>(file.written.time_since_epoch().count()));
}

/// A line of the index. Its tab-separated fields are the file's name and time, the game, the result,
/// `assisted`, `person_moved`, each side's level and name, `own_result` and `moves`.
std::string index_line(const GameSummary& game) {
    const auto outcome = game.finished ? std::optional(Outcome{game.winner, Ending::Declared}) : std::nullopt;
    std::string line = fmt::format("{}\t{}\t{}\t{}\t{}\t{}", game.file.name, stamp_of(game.file),
                                   game.game->id, result_text(result_of(outcome)), game.assisted ? '1' : '0',
                                   game.person_moved ? '1' : '0');
    for (const Player& player : game.players.values)
        line += fmt::format("\t{}\t{}", level_text(player.level), player.name);
    return fmt::format("{}\t{}\t{}\n", line, result_text(game.own_result), game.moves);
}

/// Fills `game` in, unless the line is damaged or its file has changed since.
void take_index_line(std::span<const std::string_view> fields, GameSummary& game) {
    if (fields.size() != 12 || fields[1] != stamp_of(game.file)) return;
    const auto result = parse_result(fields[3]);
    const auto x = player_named(fields[6]);
    const auto o = player_named(fields[8]);
    const auto own_result = parse_result(fields[10]);
    const auto moves = parse_number<int>(fields[11]);
    if (!result || !x || !o || !own_result || !moves) return;
    game.moves = *moves;
    game.game = find_game(fields[2]);
    game.players = {{x->level, printable(fields[7])}, {o->level, printable(fields[9])}};
    game.finished = result != Result::Unfinished;
    game.winner = winner_of(*result);
    game.assisted = fields[4] == "1";
    game.own_result = *own_result;
    game.person_moved = fields[5] == "1";
}

}  // namespace

bool is_full_start(const Position& position) {
    return position == Position::start(position.game(), position.variant()) &&
           position.board_state().hands == Position::start(position.game()).board_state().hands;
}

Catalogue::Catalogue(const Archive& archive) : folder_(archive.folder().value_or("")) {
    std::vector<GameFile> found = game_files_in(folder_, Finished::Included);
    files_.reserve(found.size());
    games_.reserve(found.size());
    for (GameFile& file : found) files_.push_back({std::move(file)});
    if (!files_.empty()) read_index();
}

Catalogue::~Catalogue() {
    if (index_is_stale_) write_index();
}

void Catalogue::read_index() try {
    const std::string index = read_file(folder_ / index_name);
    std::vector<std::string_view> lines = split(index, '\n');
    if (lines.front() != index_heading) return;
    lines.pop_back();  // The last part is empty, or is a truncated line.

    std::unordered_map<std::string_view, GameSummary*> by_name(files_.size());
    for (GameSummary& game : files_) by_name[game.file.name] = &game;
    for (const std::string_view line : lines) {
        const auto fields = split(line, '\t');
        if (const auto found = by_name.find(fields.front()); found != by_name.end())
            take_index_line(fields, *found->second);
    }
} catch (const Error&) {
    index_is_stale_ = true;
}

void Catalogue::write_index() const try {
    std::string index = fmt::format("{}\n", index_heading);
    for (const GameSummary& game : files_) {
        if (game.game != nullptr) index += index_line(game);
    }
    write_file(folder_ / index_name, index, Durability::Kill);
} catch (const Error&) {
    return;  // Without the index, the next listing is only slower.
}

void Catalogue::read_on(int files) {
    for (; !complete(); ++next_) {
        GameSummary& game = files_[next_];
        if (game.game == nullptr) {
            if (files-- == 0) return;
            const auto saved = open(game.file);
            if (!saved) continue;
            game = summary_of(game.file, saved->record, file_exists(link_file(saved->file)));
            index_is_stale_ = true;
        }
        if (game.person_moved) games_.push_back(game);
    }
}

std::optional<ArchivedGame> Catalogue::open(const GameFile& file) {
    return open_game(folder_, file, warnings_);
}

void Catalogue::remove(std::size_t index) {
    const std::string& name = games_[index].file.name;
    if (GameLock::is_taken(folder_, game_name(name))) throw Error("that game is being played, so it is kept");
    std::error_code error;
    std::filesystem::remove(folder_ / name, error);
    if (error) throw Error(error.message()).add_context("can't delete " + printable(name));
    std::filesystem::remove(link_file(folder_ / name), error);
    std::ranges::find_if(files_, [&](const GameSummary& game) { return game.file.name == name; })->game =
        nullptr;
    games_.erase(games_.begin() + static_cast<std::ptrdiff_t>(index));
    index_is_stale_ = true;
}

std::vector<std::string> Catalogue::take_warnings() {
    return std::exchange(warnings_, {});
}

}  // namespace millstack::records
