// The subcommands and their options, and the parsing of a command line into a request.
#include <fmt/format.h>

#include <climits>
#include <iostream>

#include "cli/commands.hpp"
#include "cli/option_builder.hpp"
#include "millstack/support/assets.hpp"

namespace millstack::cli {
namespace {

/// In these four functions, `game` is null if it is not known yet.
bool has_perfect_player(const Game* game) {
    return game == nullptr || game->has_perfect_player;
}

Choices player_choices(const Game* game) {
    static constexpr std::array<std::string_view, 9> seats{"human", "computer", "1", "2",      "3",
                                                           "4",     "5",        "6", "perfect"};
    return Choices(seats).first(seats.size() - (has_perfect_player(game) ? 0 : 1));
}

/// Who may play besides people.
std::string computers_phrase(const Game* game) {
    return fmt::format("computer, {}a level from 1 to 6, or bot:COMMAND",
                       has_perfect_player(game) ? "perfect, " : "");
}

/// Throws a UsageError that blames the option `name`.
Who parse_player(std::string_view name, const Game* game, std::string_view text, bool person_allowed = true) {
    constexpr std::string_view prefix = "bot:";
    if (lowercase(text).starts_with(prefix)) {
        text.remove_prefix(prefix.size());
        if (trim(text).empty())
            throw UsageError(fmt::format("{}: a bot needs a command, as in bot:./mybot", name));
        return {{}, bots::Bot{for_option(name, [&] { return Command::parse(text); })}};
    }
    const auto player = player_named(text);
    if (player && (person_allowed || !player->is_human()) &&
        (!player->is_perfect() || has_perfect_player(game)))
        return {*player};
    throw UsageError(fmt::format("{} must be {}{}, not {}", name, person_allowed ? "human, " : "",
                                 computers_phrase(game), in_quotes(text)));
}

/// A bot's name depends on the other bots, so this comes after all the players have been parsed.
void name_bots(Request& request) {
    std::vector<Who*> players;
    for (auto& who : request.setup.players.values) {
        if (who && who->bot) players.push_back(&*who);
    }
    for (Who& who : request.entrants) {
        if (who.bot) players.push_back(&who);
    }
    std::vector<Command> commands(players.size());
    std::ranges::transform(players, commands.begin(), [](const Who* who) { return who->bot->command; });
    const std::vector<std::string> names = bots::names_for(commands);
    for (std::size_t index = 0; index < players.size(); ++index) players[index]->player.name = names[index];
}

/// Declares the subcommands and their options to CLI11. Each option writes its value into the request.
class Grammar {
public:
    Grammar(CLI::App& root, Request& request) : root_(root), request_(request) {
        for (const Game* game : all_games()) game_ids_.push_back(game->id);

        request.command = menu;
        root.require_subcommand(0, 1);
        root.set_version_flag("--version", "millstack " MILLSTACK_VERSION);

        add_screen_options(root);

        for (const Game* game : all_games())
            add_play(command(game->id, fmt::format("Play {}: {}", game->title, lowercase(game->summary)),
                             play, game),
                     game);
        add_host(command("host", "Wait for a friend on another machine, and play", host));
        add_join(command("join", "Join the game that a friend hosts", join_host));
        add_replay(command("replay", "Watch a recorded game, or print its transcript", replay));
        add_review(command("review", "Judge each move of a recorded game", review));
        add_study(command("study", "Try any line, with the engine beside you", study));
        add_export(command("export", "Draw a position or a move as a picture to print", export_picture));
        add_check(command("check", "Test students' programs against the handout", check_programs));
        add_match(command("match", "Play a match or a tournament between levels and bots", match));
        add_analyze(command("analyze", "Find the best move", analyze));
        add_perft(command("perft", "Count the move sequences of a given length", count_moves));
        add_solve(command("solve", "Solve a game outright", solve));
        command("bench", "Measure the search's speed on fixed positions", bench);
    }

    Syntax syntax() const { return options_.syntax_of(root_); }

private:
    CLI::App& command(std::string_view name, Text description, void (*action)(const Request&),
                      const Game* game = nullptr) {
        return *root_.add_subcommand(std::string(name), description)->callback([this, action, game] {
            request_.command = action;
            if (game != nullptr) request_.setup.game = game;
        });
    }

    void add_screen_options(CLI::App& app) {
        tui::Options& screen = request_.screen;
        app.add_flag_callback(
            "--plain", [this] { request_.plain = true; }, "Print text instead of using the full screen");
        app.add_flag_callback(
            "--describe", [this] { request_.plain = request_.describe = true; },
            "Print sentences for a screen reader, and no boards");
        options_.add_choice(app, "--speed", tui::speed_names, "How fast moves are animated",
                            [&](Text name) { screen.speed = name; });
        options_
            .add_choice(app, "--theme", tui::theme_names,
                        fmt::format("Colours: {}", fmt::join(tui::theme_names, ", ")),
                        [&](Text name) { screen.theme = name; })
            ->type_name("NAME");
        app.add_flag_callback(
            "--ascii", [&] { screen.ascii = true; }, "Draw with ASCII characters only");
    }

    void add_transcript_options(CLI::App& app, Text echo_help) {
        app.add_flag("--echo", request_.echo, echo_help);
        add_file(app, "--intro", "Plain: print this file instead of the introduction", request_.intro);
    }

    void add_json(CLI::App& app) { app.add_flag("--json", request_.json, "Print one JSON object"); }

    void add_json_or_csv(CLI::App& app) {
        add_json(app);
        app.add_flag("--csv", request_.csv, "Print a table for a spreadsheet")->excludes("--json");
    }

    CLI::Option* add_game(CLI::App& app, Text name, Text help) {
        return options_.add_choice(app, name, game_ids_, help,
                                   [this](Text id) { request_.setup.game = find_game(id); });
    }

    CLI::Option* add_variant(CLI::App& app, const Game& game) {
        const VariantOption& variant = game.variant;
        const std::string help = fmt::format("{}: {} ({} by default)", capitalised(game.id),
                                             lowercase(variant.help), variant.usual);
        CLI::Option* option =
            options_.add_choice(app, fmt::format("--{}", variant.name), variant.choices, help,
                                [this, &game](Text name) { request_.setup.variants[&game] = name; });
        if (parse_number<int>(variant.usual))
            option->type_name(fmt::format("{}..{}", variant.choices.front(), variant.choices.back()));
        return option;
    }

    void add_all_variants(CLI::App& app) {
        for (const Game* game : all_games()) add_variant(app, *game);
    }

    void add_draws(CLI::App& app) {
        static constexpr std::array<std::string_view, 2> on_or_off{"on", "off"};
        options_.add_choice(app, "--draws", on_or_off,
                            "Draw by repetition, or by 100 turns without a capture",
                            [this](Text value) { request_.setup.draws = value == "on"; });
    }

    void add_seed(CLI::App& app, Text help) {
        add_number<std::uint64_t>(app, "--seed", "N", help, 0, UINT64_MAX,
                                  [this](std::uint64_t seed) { request_.setup.seed = seed; });
    }

    void add_setup(CLI::App& app) {
        Setup& setup = request_.setup;
        add_draws(app);
        add_seed(app, "Make the computer's choices repeatable");
        add_text(app, "--position", "TEXT", "Start from this position",
                 [&](Text text) { setup.position = text; });
        add_text(app, "--moves", "TEXT", "Play these moves first", [&](Text text) { setup.moves = text; });
        add_file(app, "--load", "Go on from a saved game or a list of moves", setup.load);
        add_game_number(app);
    }

    void add_game_number(CLI::App& app) {
        add_number(app, "--number", "N", "Take the Nth game of a file that holds several", 1, INT_MAX,
                   [this](int number) { request_.setup.number = number; });
    }

    CLI::Option* add_output(CLI::App& app, Text name, Text help, std::optional<std::filesystem::path>& file) {
        CLI::Option* option = add_file(app, name, help, file);
        app.add_flag("--overwrite", request_.overwrite,
                     fmt::format("Let {} replace a file that holds something else", name));
        return option;
    }

    void add_clock(CLI::App& app) {
        add_text(
            app, "--clock", "M+S", "M minutes each, and S more seconds a move; or off", [this](Text text) {
                Setup& setup = request_.setup;
                setup.clock_off = lowercase(text) == "off";
                if (!setup.clock_off)
                    setup.clock = for_option("--clock", [&] { return records::parse_time_control(text); });
            });
    }

    void add_time(CLI::App& app, Text help) {
        add_number(app, "--time", "MS", help, 1, INT_MAX,
                   [this](int time) { request_.limits.time = std::chrono::milliseconds(time); });
    }

    /// `game` is null where the command line names it in an argument.
    void add_play(CLI::App& app, const Game* game) {
        for (const Side side : both_sides) {
            const std::string name = lowercase(fmt::format("-{}", letter(side)));
            const CLI::Option* option = add_text(
                app, name, "WHO",
                fmt::format("Who plays {}: human (default), {}", letter(side), computers_phrase(game)),
                [this, name, side, game](Text text) {
                    request_.setup.players[side] =
                        parse_player(name, game != nullptr ? game : request_.setup.game, text);
                });
            options_.offer(option, player_choices(game));
            const std::string naming = fmt::format("-{}-name", name);
            add_text(app, naming, "NAME", fmt::format("What {} is called", letter(side)),
                     [this, naming, side](Text text) {
                         request_.setup.names[side] = for_option(naming, [&] { return parse_name(text); });
                     });
        }
        add_clock(app);
        add_time(app, "What a bot has for a move, without a clock (1000 by default)");
        if (game != nullptr) {
            add_variant(app, *game);
        } else {
            add_all_variants(app);
        }
        add_setup(app);
        add_view_options(app);
    }

    void add_view_options(CLI::App& app) {
        add_output(app, "--save", "Keep the game in this file after every move", request_.save);
        add_screen_options(app);
        add_transcript_options(app, "Plain: print each answer after its prompt");
    }

    CLI::Option* add_address(CLI::App& app, Text name, Text type, Text help) {
        return add_text(app, name, type, help, [this, name](Text text) {
            request_.address = for_option(name, [&] { return net::Address::parse(text); });
        });
    }

    CLI::Option* add_code(CLI::App& app, Text help) {
        return add_text(app, "--code", "CODE", help, [this](Text text) {
            request_.code = for_option("--code", [&] { return net::parse_code(text); });
        });
    }

    void add_host(CLI::App& app) {
        add_game(app, "GAME", "Which game. You play X, unless you give -o")->required();
        add_address(app, "--listen", "ADDRESS:PORT", "Listen only here. Port 0 is any that is free");
        add_code(app, "What your friend must know, in place of a random code");
        CLI::Option* continues =
            app.add_flag("--continue", request_.continues,
                         "Go on with the game last hosted, at its address and with its code");
        add_play(app, nullptr);
        for (const char* name :
             {"--load", "--number", "--position", "--moves", "--clock", "--draws", "--x-name", "--o-name"})
            continues->excludes(name);
    }

    void add_join(CLI::App& app) {
        add_address(app, "ADDRESS", "", "The host's address and port")->required();
        add_code(app, "The host's code. Without it, MILLSTACK_CODE is taken, or you are asked");
        add_text(app, "--name,--x-name,--o-name", "NAME", "What you are called", [this](Text text) {
            request_.own_name = for_option("--name", [&] { return parse_name(text); });
        });
        add_view_options(app);
    }

    void add_record_options(CLI::App& app) {
        add_file(app, "FILE", "A saved game, another program's record, or a list of moves",
                 request_.setup.load)
            ->required();
        add_game_number(app);
        add_game(app, "--game", "The game of a bare list of moves");
        add_all_variants(app);
        add_draws(app);
        add_screen_options(app);
    }

    void add_replay(CLI::App& app) {
        add_record_options(app);
        add_transcript_options(app, "Plain: implied, as a transcript always shows the answers");
    }

    void add_review(CLI::App& app) {
        add_record_options(app);
        add_json(app);
    }

    CLI::Option* add_subject(CLI::App& app, Text help) {
        CLI::Option* subject = add_text(app, "FILE", "", help, [this](Text text) {
            if (text.empty()) throw UsageError("FILE needs a file name");
            request_.subject = text;
        });
        add_game(app, "--game", "The game of a bare list of moves");
        add_all_variants(app);
        add_setup(app);
        return subject;
    }

    void add_study(CLI::App& app) {
        add_subject(app, fmt::format("A game to study, or {} for a new board", game_choices()));
        add_screen_options(app);
    }

    void add_export(CLI::App& app) {
        add_subject(app, fmt::format("A recorded game, or {} with --position or --moves", game_choices()))
            ->required();
        add_number(app, "--move", "N",
                   "Draw the Nth move, counting both sides' (the last by default; 0 for the start)", 0,
                   INT_MAX, [this](int move) { request_.move = move; });
        app.add_flag("--position-only", request_.position_only, "Draw only the position after the move");
        add_output(app, "--output", "The SVG file to write", request_.output)->required();
    }

    void add_position_options(CLI::App& app) {
        add_game(app, "GAME", "Which game")->required();
        add_all_variants(app);
        add_setup(app);
    }

    void add_match(CLI::App& app) {
        add_position_options(app);
        const auto enter = [this](Text text) {
            constexpr std::size_t most = 200;
            if (request_.entrants.size() == most)
                throw UsageError(fmt::format("a match takes at most {} players", most));
            request_.entrants.push_back(parse_player("WHO", request_.setup.game, text, false));
        };
        CLI::Option* players =
            add_texts(app, "WHO", "Two or more players: " + computers_phrase(nullptr), enter);
        options_.offer(players->required(), player_choices(nullptr).subspan(1));
        add_number(app, "--games", "N", "Play N games between each two players (100 by default)", 1,
                   1'000'000, [this](int games) { request_.games = games; });
        add_number(app, "--opening", "N",
                   "Begin with N random plies (4 by default, and 0 after a given start)", 0, 100,
                   [this](int plies) { request_.opening_plies = plies; });
        add_time(app, "What a bot has for a move (1000 by default), and the most that a level takes");
        add_output(app, "--save", "Keep the games in this folder", request_.save)->type_name("FOLDER");
        add_json_or_csv(app);
    }

    void add_check(CLI::App& app) {
        add_game(app, "GAME", "Which handout")->required();
        add_variant(app, morris::Position::game())
            ->description("Morris: only classic, as the handout has those rules");
        add_texts(app, "COMMAND", "A program, with any arguments, as one word", [this](Text text) {
            for_option("COMMAND", [&] { return Command::parse(text); });
            request_.programs.push_back(text);
        })->required();
        app.add_flag("--strict", request_.strict, "Want the handout's exact bytes, from the first board on");
        add_number(app, "--games", "N", "Play N random games after the named cases (20 by default)", 0,
                   10'000, [this](int games) { request_.games = games; });
        add_seed(app, "Choose the random games (1 by default)");
        add_time(app, "What a program has for each board (1000 by default)");
        add_number(app, "--jobs", "N", "Check N programs at once (one for each core by default)", 1, 64,
                   [this](int jobs) { request_.jobs = jobs; });
        add_json_or_csv(app);
        add_output(app, "--gradescope", "Also write one program's results for Gradescope", request_.output);
    }

    void add_analyze(CLI::App& app) {
        engine::Limits& limits = request_.limits;
        add_position_options(app);
        add_time(app, "Think for MS milliseconds (without a limit 1000, or 40 if solved)");
        add_number(app, "--depth", "N", "Search N turns ahead", 1, 1000,
                   [&](int depth) { limits.depth = depth; });
        add_number<std::uint64_t>(app, "--nodes", "N", "Visit N positions", 1, UINT64_MAX,
                                  [&](std::uint64_t nodes) { limits.nodes = nodes; });
        add_number(app, "--threads", "N", "Use N cores", 1, 256,
                   [&](int threads) { limits.threads = threads; });
        app.add_flag("--all", limits.all_moves, "Score every move");
        add_json(app);
    }

    void add_perft(CLI::App& app) {
        add_position_options(app);
        add_number(app, "N", "", "The length of the sequences", 0, 100, [this](int depth) {
            request_.perft_depth = depth;
        })->required();
    }

    void add_solve(CLI::App& app) {
        add_game(app, "GAME", "Which game")->required();
        add_variant(app, morris::Position::game())
            ->description("Morris: classic (by default) or standard, as the others can't be solved");
        // The two games allow different numbers, and the game may be named later, so solve() checks the
        // number.
        static constexpr std::array<std::string_view, 10> counts{"3", "4", "5",  "6",  "7",
                                                                 "8", "9", "10", "11", "12"};
        const CLI::Option* pieces =
            add_text(app, "--pieces", "N",
                     "Kaos: pieces each, 4 to 12. Morris: only the endings with at most 3 to 9 a side",
                     [this](Text text) { request_.solve_pieces = text; });
        options_.offer(pieces, counts);
        app.add_flag("--keep", request_.keep,
                     "Morris: store the solution, for exact answers and perfect play");
        add_json(app);
    }

    CLI::App& root_;
    OptionBuilder options_;
    Request& request_;
    std::vector<std::string_view> game_ids_;
};

/// The paragraph of assets/help/examples.txt that is headed by this name.
std::string examples(std::string_view name) {
    std::string_view text = asset("help/examples.txt");
    const std::string heading = fmt::format("[{}]\n", name);
    text.remove_prefix(text.find(heading) + heading.size());
    return fmt::format("Examples:\n  {}", trim(text.substr(0, text.find("\n\n"))));
}

}  // namespace

std::optional<Request> parse(int argc, const char* const* argv) {
    const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
    Request request;
    CLI::App root("Kaos and Nine Men's Morris in the terminal. With no subcommand, opens the menu.",
                  "millstack");
    Grammar grammar(root, request);
    if (!words.empty() && words.front() == "__complete") {
        std::cout << completions(grammar.syntax(), {words.begin() + 1, words.end()});
        return std::nullopt;
    }
    try {
        root.parse(argc, argv);
    } catch (const CLI::Success& answered) {
        if (dynamic_cast<const CLI::CallForHelp*>(&answered) != nullptr) {
            // The examples are not CLI11's footer, because CLI11 2.5 and later reflow that.
            const auto given = root.get_subcommands();
            std::cout << trim(root.help()) << "\n\n"
                      << examples(given.empty() ? root.get_name() : given.front()->get_name()) << '\n';
        } else {
            root.exit(answered);
        }
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        const auto given = root.get_subcommands();
        if (std::error_code unknown;
            given.empty() && argc > 1 && std::filesystem::is_regular_file(argv[1], unknown))
            throw UsageError(
                "to open a file, use millstack replay FILE, or --load FILE after the game's name");
        throw UsageError(fmt::format("{} (see millstack {}--help)", error.what(),
                                     given.empty() ? "" : given.front()->get_name() + ' '));
    }
    name_bots(request);
    return request;
}

}  // namespace millstack::cli
