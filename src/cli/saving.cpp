#include "cli/saving.hpp"

#include <unistd.h>

#include "cli/standard_input.hpp"
#include "millstack/records/files.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::cli {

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
    saver.keep_in(std::move(file));
    return saver;
}

}  // namespace millstack::cli
