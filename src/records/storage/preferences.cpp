#include "millstack/records/preferences.hpp"

#include <mutex>
#include <vector>

#include "millstack/records/encoding.hpp"
#include "millstack/records/files.hpp"
#include "millstack/support/descriptor.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "millstack/support/work_queue.hpp"

namespace millstack::records {
namespace {

namespace fs = std::filesystem;

struct Assignment {
    std::string name;  ///< In lower case.
    std::string value;
};

/// The line without outer spaces. Empty if it is a comment.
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

/// Empty if there is no file. Throws Error if the file can't be read as text.
DecodedText read_text(const fs::path& file) {
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (status.type() == fs::file_type::not_found) return {};

    const auto not_text = [&] {
        return Error("this is not a text file").add_context(printable(file.string()));
    };
    if (fs::is_fifo(status)) throw not_text();  // Reading it might never end.
    DecodedText decoded = decode_text(read_file(file));
    if (decoded.text.find('\0') != std::string::npos) throw not_text();
    return decoded;
}

std::vector<std::string> lines_of(std::string_view text) {
    auto lines = split(text, '\n');
    if (lines.back().empty()) lines.pop_back();
    return {lines.begin(), lines.end()};
}

void store_value(const fs::path& file, std::string_view name, std::string_view value) {
    make_folder(file.parent_path());
    const Descriptor lock = lock_folder(file.parent_path());
    std::vector<std::string> lines = lines_of(read_text(file).text);
    const std::string new_line = fmt::format("{} = {}", name, value);
    bool replaced = false;
    for (std::string& line : lines) {
        const auto assignment = assignment_in(line);
        if (!assignment || assignment->name != lowercase(name)) continue;
        line = new_line;
        replaced = true;
    }
    if (!replaced) lines.push_back(new_line);
    write_file(file, join(lines, "\n") + '\n');
}

}  // namespace

struct Preferences::Background {
    Waker waker;
    std::mutex mutex;
    Expected<> result;
    WorkQueue queue;  // Last, so that its jobs end before the rest is destroyed.

    void report(const Error& error) {
        const std::scoped_lock lock(mutex);
        result = fail(error);
        waker.wake();
    }
};

Preferences::Preferences(std::optional<fs::path> file) : file_(std::move(file)) {
    if (!file_) return;
    try {
        const DecodedText decoded = read_text(*file_);
        int number = 0;
        for (const std::string& line : lines_of(decoded.text)) {
            ++number;
            if (const auto assignment = assignment_in(line)) {
                values_[assignment->name] = assignment->value;
            } else if (warning_.empty() && !content_of(line).empty()) {
                warning_ = fmt::format("Line {} of {}, {}, is ignored: it is not name = value.", number,
                                       printable(file_->string()), in_quotes(line));
            }
        }
        if (!decoded.note.empty())
            warning_ += fmt::format("{}{}: {}", warning_.empty() ? "" : " ", printable(file_->string()),
                                    decoded.note);
    } catch (const Error& error) {
        warning_ = fmt::format("Can't read {}.", error.what());
    }
}

std::optional<std::string> Preferences::get(std::string_view name) const {
    const auto found = values_.find(lowercase(name));
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

void Preferences::set(std::string_view name, std::string_view value) {
    const std::string key = lowercase(name);
    values_[key] = printable(trim(value));
    if (!file_) throw Error(fmt::format("can't save {}: HOME is not set", name));

    if (!background_) return store_value(*file_, name, values_[key]);
    background_->queue.post(
        key, [&shared = *background_, file = *file_, name = std::string(name), value = values_[key]] {
            try {
                store_value(file, name, value);
            } catch (const Error& error) {
                shared.report(error);
            } catch (const std::exception& error) {
                shared.report(Error(error.what()));
            }
        });
}

void Preferences::save_in_background(Waker waker) {
    background_ = std::make_shared<Background>();
    background_->waker = std::move(waker);
}

void Preferences::wait() const {
    if (background_) background_->queue.wait();
}

Expected<> Preferences::take_result() {
    if (!background_) return {};
    const std::scoped_lock lock(background_->mutex);
    return std::exchange(background_->result, {});
}

}  // namespace millstack::records
