#include "millstack/records/save_file.hpp"

#include <algorithm>

#include "millstack/records/files.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::records {
namespace {

std::optional<Record> game_in(const Collection& games, int number) try {
    return read_game(games, {.guess_game = true, .number = number}).record;
} catch (const Error&) {
    return std::nullopt;
}

/// Whether the text is what `--save` writes when a run ends before the first move.
bool is_save_of_new_game(const Record& game, std::string_view text) {
    const Position& start = game.history.start();
    const Record fresh{History(Position::start(start.game(), start.variant()), game.history.draws()),
                       game.players,
                       std::nullopt,
                       game.seed,
                       game.time_control,
                       game.time_left};
    return text == record_text(fresh);
}

/// The seed identifies a game, but the user may have chosen the same seed twice. So the moves, the tags and
/// the annotations must match too.
bool is_earlier_save(const Record& earlier, const Record& game, int undone_moves) {
    const std::span<const Move> moves = earlier.history.moves();
    const auto moves_lost = moves.end() - std::ranges::mismatch(moves, game.history.moves()).in1;
    if (earlier.seed != game.seed || earlier.history.start() != game.history.start() ||
        moves_lost > undone_moves || (earlier.declared && earlier.declared != game.declared) ||
        earlier.other_tags != game.other_tags)
        return false;
    Record with_its_annotations = game;
    with_its_annotations.annotations = earlier.annotations;
    return !earlier.annotations.is_annotated() || record_text(with_its_annotations) == record_text(game);
}

}  // namespace

bool holds_something(const std::filesystem::path& file) {
    std::error_code missing;
    return !is_stream(file) && std::filesystem::file_size(file, missing) > 0 && !missing;
}

std::optional<Collection> SaveFile::read() const try {
    return holds_something(path_) ? std::optional(Collection::load(path_)) : std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

SaveFile::Contents SaveFile::contents_of(const std::optional<Collection>& games) const {
    using enum Contents::Kind;
    if (!games) return {!holds_something(path_) ? Nothing : written_ ? ChangedSave : Other};
    if (const auto number = own_ ? games->find(*own_) : std::nullopt)
        return {written_ ? LastSave : Source, games->size(), *number};
    const auto first = game_in(*games, 1);
    if (first && games->size() == 1 && is_save_of_new_game(*first, games->text_of(1))) return {Nothing};
    // Any text with numbered lists splits into parts, so look for a readable game or a tag.
    const bool are_games = first || games->text_of(games->size()).find("\"]") != std::string_view::npos;
    return {written_ ? ChangedSave : Other, are_games ? games->size() : 1};
}

bool SaveFile::is_at(const std::filesystem::path& path) const {
    std::error_code unknown;
    return path == path_ || std::filesystem::equivalent(path, path_, unknown);
}

void SaveFile::recognise(const Record& game) {
    const auto games = game.seed ? read() : std::nullopt;
    if (!games || (own_ && games->find(*own_))) return;
    const std::string seed = fmt::format("\"{}\"", *game.seed);
    for (int number = 1; number <= games->size(); ++number) {
        const std::string_view text = trim(games->text_of(number));
        const auto earlier =
            text.find(seed) != std::string_view::npos ? game_in(*games, number) : std::nullopt;
        if (!earlier || !is_earlier_save(*earlier, game, undone_moves_)) continue;
        own_ = {number, std::string(text)};
        written_ = false;
        return;
    }
}

void SaveFile::write(const std::string& text) {
    // Another process may be saving another game of this file.
    const Descriptor lock =
        !is_alone_ && holds_something(path_) ? lock_folder(path_.parent_path()) : Descriptor(-1);
    const std::optional<Collection> games = read();
    const Contents old = contents_of(games);
    const auto failure = [&](std::string_view cause) {
        return Error(std::string(cause)).add_context("can't write " + printable(path_.string()));
    };
    if (old.needs_permission() && permission_ == Permission::None) {
        throw failure(written_ ? "it has changed since it was saved"
                               : "it holds something else, which only --overwrite replaces");
    }

    const bool alone = old.games == 1 || (old.needs_permission() && permission_ == Permission::Replace);
    const int number = alone ? 1 : old.needs_permission() ? old.games + 1 : old.number;
    const auto whole = alone ? text : games->with_game(number, text);
    if (!whole) throw failure("this game would not fit among the others in it");
    write_file(path_, *whole);
    own_ = {number, std::string(trim(text))};
    written_ = true;
    is_alone_ = alone;
    permission_ = Permission::None;
}

}  // namespace millstack::records
