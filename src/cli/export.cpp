#include "cli/commands.hpp"
#include "cli/setup.hpp"
#include "millstack/diagrams/diagram.hpp"
#include "millstack/records/files.hpp"

namespace millstack::cli {

void export_picture(const Request& request) {
    const std::filesystem::path& file = request.output.value();
    if (const std::string type = lowercase(file.extension().string()); type != ".svg" && !type.empty())
        throw UsageError(fmt::format("the picture is an SVG, so --output must end in .svg, not {}", type));

    const records::Record record = reading_from(setup_of_subject(request)).record;
    const int last = diagrams::moves_in(record);
    const int number = request.move.value_or(last);
    if (number > last)
        throw UsageError(fmt::format("--move is {}, but the game has {}", number, counted(last, "move")));
    if (request.position_only && number > record.history.length())
        throw UsageError("the last move is still to take a piece, so there is no position after it");

    if (diagrams::would_destroy(file)) require_permission(request, file, {"exists", "Replace it?"});
    records::write_file(file,
                        diagrams::svg_of(request.position_only ? diagrams::position_after(record, number)
                                                               : diagrams::diagram_of(record, number)));
}

}  // namespace millstack::cli
