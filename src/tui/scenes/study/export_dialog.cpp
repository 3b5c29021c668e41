#include "millstack/diagrams/diagram.hpp"
#include "millstack/records/files.hpp"
#include "millstack/support/command.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/scenes/text_dialog.hpp"

namespace millstack::tui {
namespace {

std::filesystem::path picture_file(std::string_view name) {
    std::filesystem::path file = typed_path(name);
    if (!file.has_filename()) throw Error("Type a name for the file.");
    return lowercase(file.extension().string()) == ".svg" ? file : file += ".svg";
}

}  // namespace

ScenePtr make_export_dialog(Context& context, const records::Record& record) {
    const Game& game = record.history.game();
    const int number = diagrams::moves_in(record);
    diagrams::Diagram diagram = diagrams::diagram_of(record, number);
    diagram.club_style = context.settings.side_names(game).are_colours();

    const auto confirmation = [](std::string_view name) {
        std::error_code unknown;
        return exists(picture_file(name), unknown)
                   ? std::optional<std::string>("That file exists. Replace it?")
                   : std::nullopt;
    };
    const auto write = [&context, diagram](std::string_view name) {
        const std::filesystem::path file = picture_file(name);
        // Writing to a pipe could block for ever.
        if (records::is_stream(file)) throw Error("That is not an ordinary file.");
        records::write_file(file, diagrams::svg_of(diagram));
        std::error_code unknown;
        context.notices.post(fmt::format("Exported to {}", printable(absolute(file, unknown).string())));
        context.close();
    };
    return make_text_dialog(
        context,
        {.title = "Export a picture",
         .label = "File name",
         .verb = "export",
         .advice = {number == 0 ? "An SVG of this position, to print." : "An SVG of the last move, to print.",
                    Role::Faint},
         .text = fmt::format("{}-{}.svg", game.id, number == 0 ? "position" : fmt::format("move-{}", number)),
         .is_selected = true,
         .kind = TextPrompt::Kind::Path,
         .confirmation = confirmation,
         .accept = write});
}

}  // namespace millstack::tui
