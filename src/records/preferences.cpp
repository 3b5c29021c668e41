#include "millstack/records/preferences.hpp"

#include <sys/file.h>

#include <cerrno>
#include <chrono>
#include <thread>
#include <vector>

#include "millstack/records/encoding.hpp"
#include "millstack/records/files.hpp"
#include "millstack/support/descriptor.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::records {
namespace {

namespace fs = std::filesystem;

struct Assignment {
    std::string name;  ///< In lower case.
    std::string value;
};

/// What a line says, which is nothing if it is blank or a comment.
std::string content_of(std::string_view line) {
    const std::string plain = plain_punctuation(line);
    return std::string(trim(plain).starts_with('#') ? "" : trim(plain));
}

std::optional<Assignment> assignment_in(std::string_view line) {
    const std::string content = content_of(line);
    const std::size_t equals = content.find('=');
    if (equals == 0 || equals == std::string::npos) return std::nullopt;
    return Assignment{lowercase(trim(content.substr(0, equals))),
                      printable(trim(content.substr(equals + 1)))};
}

/// None if there is no file. Throws Error if there is one that can't be read as text.
std::vector<std::string> lines_of(const fs::path& file) {
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (status.type() == fs::file_type::not_found) return {};

    const auto not_text = [&] { return Error(printable(file.string()) + ": this is not a text file"); };
    if (fs::is_fifo(status)) throw not_text();  // Reading it might never end.
    const std::string text = decode_text(read_file(file));
    if (text.find('\0') != std::string::npos) throw not_text();
    auto lines = split(text, '\n');
    if (lines.back().empty()) lines.pop_back();
    return {lines.begin(), lines.end()};
}

/// Keeps other copies of the program from changing a file in the folder, for as long as the result lives.
/// One that is suspended in mid-change must not hang this one, so the wait is short.
Descriptor take_turn_in(const fs::path& folder) {
    using namespace std::chrono_literals;
    Descriptor turn(folder, O_RDONLY);
    for (auto waited = 0ms; waited < 1s; waited += 1ms) {
        if (::flock(turn.number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) break;
        std::this_thread::sleep_for(1ms);
    }
    return turn;
}

}  // namespace

Preferences::Preferences(std::optional<fs::path> file) : file_(std::move(file)) {
    if (!file_) return;
    try {
        int number = 0;
        for (const std::string& line : lines_of(*file_)) {
            ++number;
            if (const auto assignment = assignment_in(line)) {
                values_[assignment->name] = assignment->value;
            } else if (warning_.empty() && !content_of(line).empty()) {
                warning_ = concat("Line ", number, " of ", printable(file_->string()), ", ", in_quotes(line),
                                  ", is ignored: it is not name = value.");
            }
        }
    } catch (const Error& error) {
        warning_ = concat("Can't read ", error.what(), '.');
    }
}

std::optional<std::string> Preferences::get(std::string_view name) const {
    const auto found = values_.find(lowercase(name));
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

void Preferences::set(std::string_view name, std::string_view value) {
    const std::string key = lowercase(name);
    values_[key] = printable(trim(value));
    if (!file_) throw Error(concat("can't save ", name, ": HOME is not set"));

    const fs::path folder = file_->has_parent_path() ? file_->parent_path() : ".";
    make_folder(folder);
    const Descriptor turn = take_turn_in(folder);
    std::vector<std::string> lines = lines_of(*file_);
    const std::string new_line = concat(name, " = ", values_[key]);
    bool replaced = false;
    for (std::string& line : lines) {
        const auto assignment = assignment_in(line);
        if (!assignment || assignment->name != key) continue;
        line = new_line;
        replaced = true;
    }
    if (!replaced) lines.push_back(new_line);
    write_file(*file_, join(lines, "\n") + '\n');
}

}  // namespace millstack::records
