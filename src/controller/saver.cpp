#include "millstack/controller/saver.hpp"

#include <cstdlib>
#include <utility>

#include "millstack/records/writer.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {
namespace {

template <class Work>
std::optional<std::string> failure_of(Work work) {
    try {
        work();
        return std::nullopt;
    } catch (const Error& error) {
        return concat("Not saved: ", error.what());
    }
}

}  // namespace

std::optional<std::string> Saver::begin(const records::Record& record) {
    if (!kept_) return std::nullopt;
    std::error_code missing;
    const bool holds_something = std::filesystem::file_size(*kept_, missing) > 0 && !missing;
    return holds_something && record.history.length() == 0 ? std::nullopt : keep(record);
}

std::optional<std::string> Saver::keep(const records::Record& record) {
    has_kept_ = true;
    std::optional<std::string> failure;
    if (autosave_) failure = failure_of([&] { autosave_->save(record); });
    if (kept_) {
        if (auto other = failure_of([&] { records::save_record(*kept_, record, records::Outlasts::Kill); }))
            failure = std::move(other);
    }
    const bool was_current = std::exchange(current_, !failure);
    return was_current ? failure : std::nullopt;
}

std::optional<std::string> Saver::refresh(const records::Record& record) {
    return has_kept_ || record.history.length() > 0 ? keep(record) : std::nullopt;
}

bool Saver::would_replace_another(const std::filesystem::path& file) const {
    std::error_code unknown;
    const auto is = [&](const auto& known) {
        return known && std::filesystem::equivalent(file, *known, unknown);
    };
    return std::filesystem::is_regular_file(file, unknown) && !is(own_) && !is(kept_);
}

std::optional<std::string> Saver::save_as(const std::filesystem::path& file, const records::Record& record) {
    return failure_of([&] {
        records::save_record(file, record);
        own_ = file;
    });
}

std::filesystem::path typed_path(std::string_view text) {
    const char* home = std::getenv("HOME");
    if (home != nullptr && text.starts_with("~/")) return concat(home, text.substr(1));
    return text;
}

}  // namespace millstack::controller
