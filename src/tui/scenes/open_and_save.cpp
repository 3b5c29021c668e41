// How games get in and out: the dialogs for saving and opening a file, and the question about a pasted game.
#include "millstack/controller/text/commentary.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/support/command.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/board/move_list.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/scenes/text_dialog.hpp"

namespace millstack::tui {

ScenePtr make_save_dialog(Context& context, const SaveRequest& request) {
    const auto confirmation = [request](std::string_view name) -> std::optional<std::string> {
        const auto asked = request.saver.question_before_saving(typed_path(name), request.record());
        if (!asked) return std::nullopt;
        return fmt::format("That file {}. {}", asked->state, asked->question);
    };
    const auto save = [&context, request](std::string_view name) {
        const std::filesystem::path file = typed_path(name);
        require_success(request.save(file));
        std::error_code unknown;
        context.notices.post(
            fmt::format("Saved to {}", printable(std::filesystem::absolute(file, unknown).string())));
        context.close();
    };
    return make_text_dialog(
        context, {.title = "Save the " + request.noun,
                  .label = "File name",
                  .verb = "save",
                  .advice = {"Open it later from Past games or Study, or with --load.", Role::Faint},
                  .text = request.saver.own_file().value_or(request.suggestion).string(),
                  .is_selected = true,
                  .kind = TextPrompt::Kind::Path,
                  .confirmation = confirmation,
                  .accept = save});
}

ScenePtr make_open_dialog(Context& context, RecordOpener opener, std::string folder) {
    const auto open = [&context, opener](std::string_view name) {
        const std::filesystem::path file = typed_path(name);
        // Reading a pipe or a terminal could block for ever.
        std::error_code unknown;
        if (std::filesystem::is_other(file, unknown)) throw Error("That is not an ordinary file.");
        const GameList list{file,
                            std::make_shared<records::Collection>(records::Collection::load(file)),
                            {.guess_game = true}};
        if (list.games->size() > 1) return context.replace(make_game_list(context, list, opener));
        const records::Reading reading = records::read_game(*list.games, list.assumptions);
        context.notices.post(reading.note);
        context.replace(opener(context, reading.record, {.file = file, .source = reading.source}));
    };
    const char* advice =
        opener == make_opened
            ? "An unfinished game goes on, and a finished one is replayed. The file stays as it is."
            : "The file stays as it is, unless you save the study over it.";
    return make_text_dialog(context, {.title = "Open a file",
                                      .label = "File name",
                                      .verb = "open",
                                      .advice = {advice, Role::Faint},
                                      .text = std::move(folder),
                                      .kind = TextPrompt::Kind::Path,
                                      .accept = open});
}

controller::Paste read_paste(const Input& paste, const controller::Match* board) {
    if (paste.text.size() <= longest_paste) return controller::read_paste(paste.text, board);
    return Error(fmt::format("it is longer than the limit of {} MB", longest_paste >> 20));
}

void offer_paste(Context& context, const controller::Paste& paste, RecordOpener opener) {
    if (const auto* refusal = std::get_if<Error>(&paste))
        return context.notices.post(fmt::format("Paste refused: {}.", refusal->what()));

    const auto& reading = std::get<records::Reading>(paste);
    const History& history = reading.record.history;
    const bool only_position = history.length() == 0;
    const auto open = [&context, reading, opener] {
        context.notices.post(reading.note);
        context.close(Navigation::Closing::AllButTitle);
        context.open(opener(context, reading.record, {}));
    };
    context.question.open(
        {only_position ? "Pasted position" : "Pasted game",
         fmt::format("{}: {}. Open it?", controller::game_title(history.start()),
                     only_position ? fmt::format("{} to move", letter(history.position().to_move()))
                                   : fmt::format("up to move {}", last_move_number(history))),
         {{"Cancel", {}, 'n'}, {"Open", open, 'y'}},
         1});
}

}  // namespace millstack::tui
