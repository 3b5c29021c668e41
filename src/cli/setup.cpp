#include "cli/setup.hpp"

#include <unistd.h>

#include "cli/console.hpp"
#include "millstack/controller/players/stored_solution.hpp"
#include "millstack/records/files.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::cli {
namespace {

/// A variant's option names its game too, which is enough for a bare list of moves.
records::Assumptions assumptions_of(const Setup& setup) {
    records::Assumptions assumed{.game = setup.game,
                                 .position = setup.position,
                                 .draws = setup.draws,
                                 .guess_game = true,
                                 .number = setup.number};
    for (const auto& [game, variant] : setup.variants) {
        if (assumed.game != nullptr && assumed.game != game) {
            throw UsageError(fmt::format("--{} is an option of {}, not of {}", game->variant.name, game->id,
                                         assumed.game->id));
        }
        assumed.game = game;
        assumed.variant = variant;
    }
    for (const auto& who : setup.players.values) assumed.computer_plays |= who && who->is_computer();
    return assumed;
}

records::Reading loaded(const std::filesystem::path& file, const records::Assumptions& assumed) try {
    return records::load_record(file, assumed);
} catch (const records::SeveralGames& several) {
    throw Error(fmt::format("{}; choose one with --number N", several.what()));
}

records::Reading first_reading(const Setup& setup, const records::Assumptions& assumed) {
    if (setup.number && !setup.load)
        throw UsageError("--number chooses a game in a file, so it needs --load");
    if (setup.load && !setup.position) return loaded(*setup.load, assumed);
    if (assumed.game == nullptr) throw UsageError("--position needs --game, to say whose position it is");
    // Even beside a file, a bad --position is the command line's fault, so it is read first.
    const records::Start start = for_option("--position", [&] {
        return setup.position ? records::parse_start(*assumed.game, *setup.position, assumed.variant)
                              : records::Start{Position::start(*assumed.game, assumed.variant)};
    });
    if (setup.load) return loaded(*setup.load, assumed);
    const bool draws = setup.draws.value_or(draws_by_default(start.position, assumed.computer_plays));
    return {{.history = start.history(draws), .capture_due = start.capture_due}};
}

}  // namespace

records::Reading reading_from(const Setup& setup, bool for_engine) {
    records::Reading reading = first_reading(setup, assumptions_of(setup));
    records::Record& record = reading.record;
    if (setup.moves) {
        records::Reading further =
            for_option("--moves", [&] { return records::play_on(record, *setup.moves); });
        record = std::move(further.record);
        reading.add_note(further.note);
    }
    if (for_engine && !setup.draws && !setup.load) {
        // Moves that go on past a draw show that there were no draw rules.
        record.history = record.history.with_draws(true).value_or(record.history);
    }
    if (setup.seed) record.seed = setup.seed;
    for (const Side side : both_sides) {
        const auto& wanted = setup.players[side];
        if (wanted && (wanted->bot || wanted->player.level != record.players[side].level))
            record.players[side] = wanted->player;
        if (setup.names[side]) record.players[side].name = *setup.names[side];
    }
    // The command line that began a game may also continue it, so naming its own clock doesn't reset that.
    if (setup.clock_off || (setup.clock && setup.clock != record.time_control))
        records::change_clock(record, setup.clock);
    if (!reading.note.empty()) warn(reading.note);
    return reading;
}

records::Reading playable(const Setup& setup) {
    records::Reading reading = reading_from(setup);
    const records::Record& record = reading.record;
    if (std::ranges::none_of(record.players.values, &Player::is_perfect)) return reading;
    const Position& position = record.history.position();
    if (const auto* own = position.get_if<morris::Position>()) {
        if (const auto solvable = morris::check_solvable(own->rules(), "the perfect player"); !solvable)
            throw UsageError(solvable.error());
    }
    if (!record.outcome()) controller::StoredSolution(position).require(position);
    return reading;
}

Setup setup_of_subject(const Request& request) {
    Setup setup = request.setup;
    const Game* game = find_game(request.subject);
    const bool names_file = game == nullptr && !request.subject.empty();
    if (names_file && setup.load) throw UsageError("name the file once, without --load");
    if (game != nullptr && setup.game != nullptr && setup.game != game)
        throw UsageError(fmt::format("--game says {}, but the command names {}", setup.game->id, game->id));
    if (names_file) setup.load = request.subject;
    if (game != nullptr) setup.game = game;
    return setup;
}

std::optional<tui::GameList> games_to_choose_from(const Setup& setup) {
    // A pipe can be read only once.
    if (std::error_code unknown; !setup.load || setup.number || !is_regular_file(*setup.load, unknown))
        return std::nullopt;
    tui::GameList list{.file = *setup.load, .assumptions = assumptions_of(setup)};
    list.games = std::make_shared<records::Collection>(records::Collection::load(list.file));
    return list.games->size() > 1 ? std::optional(std::move(list)) : std::nullopt;
}

controller::SeatFactory seat_factory_for(const Who& who, const Request& request) {
    if (!who.bot) return {};
    return bots::seat_factory({who.bot->command, request.limits.time.value_or(who.bot->time)});
}

controller::SeatFactories bots_for(const Request& request) {
    controller::SeatFactories bots;
    for (const Side side : both_sides) {
        if (const auto& who = request.setup.players[side]) bots[side] = seat_factory_for(*who, request);
    }
    return bots;
}

tui::Options screen_for(const Request& request, const std::string& note) {
    tui::Options screen = request.screen;
    screen.notice = note;
    screen.factories = bots_for(request);
    return screen;
}

void require_permission(const Request& request, const std::filesystem::path& file,
                        const controller::ReplaceQuestion& asked) {
    if (request.overwrite) return;
    const std::string state = fmt::format("{} {}", printable(file.string()), asked.state);
    if (isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0 &&
        yes_or_no(trim(ask_line(fmt::format("{}.  {} (yes or no): ", state, asked.question)))) == true)
        return;
    throw Error(fmt::format(
        "{}, and to save there would lose what it holds. Choose another name, or add --overwrite", state));
}

controller::Saver saver_for(const Request& request, const records::Reading* game, bool from_autosave) {
    for (const auto& file : {request.setup.load, request.save}) {
        if (file) records::remove_drafts_beside(*file);
    }
    const auto source = game != nullptr ? game->source : std::nullopt;
    controller::Saver saver(source);
    if (!request.save) return saver;

    records::SaveFile file(*request.save, source);
    if (from_autosave) file.allow_for_undo();
    // The saver looks again when the game begins, as a host may offer another than the guest expects.
    records::SaveFile expected = file;
    if (game != nullptr) expected.recognise(game->record);
    const records::SaveFile::Contents contents = expected.contents();
    if (contents.needs_permission())
        require_permission(request, file.path(), controller::question_about(contents));
    using enum records::SaveFile::Permission;
    file.permit(request.overwrite ? Replace : contents.needs_permission() ? AddOrReplace : None);
    saver.add_target(std::move(file));
    return saver;
}

}  // namespace millstack::cli
