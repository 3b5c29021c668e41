#include "millstack/controller/saver.hpp"

#include <algorithm>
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

bool holds(const std::filesystem::path& file, std::string_view text) try {
    return records::read_file(file) == text;
} catch (const Error&) {
    return false;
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
    loss_ = failure;
    if (kept_) {
        loss_ = failure_of([&] { write(*kept_, record, records::Outlasts::Kill); });
        if (loss_) failure = loss_;
    }
    failed_file_ = kept_ && loss_ ? kept_->string() : "the autosave";
    const bool was_current = std::exchange(current_, !failure);
    return was_current ? failure : std::nullopt;
}

std::optional<std::string> Saver::refresh(const records::Record& record) {
    return has_kept_ || record.history.length() > 0 ? keep(record) : std::nullopt;
}

std::optional<std::string> Saver::secure(const records::Record& record) {
    const bool at_risk = loss_.has_value();
    if (!current_) keep(record);
    const bool played = record.history.length() > 0 || record.capture_due;
    // A game that save_as() has secured stays safe, even if the kept files fail once more.
    if (!at_risk) loss_.reset();
    return played ? loss_ : std::nullopt;
}

bool Saver::would_replace_another(const std::filesystem::path& file) const {
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(file, unknown)) return false;
    return std::ranges::none_of(written_, [&](const auto& known) {
        return std::filesystem::equivalent(file, known.first, unknown) && holds(file, known.second);
    });
}

bool Saver::has_written(const std::filesystem::path& file) const {
    std::error_code unknown;
    return std::ranges::any_of(
        written_, [&](const auto& known) { return std::filesystem::equivalent(file, known.first, unknown); });
}

std::optional<std::string> Saver::save_as(const std::filesystem::path& file, const records::Record& record) {
    return failure_of([&] {
        write(file, record, records::Outlasts::PowerCut);
        own_ = file;
        loss_.reset();
    });
}

void Saver::write(const std::filesystem::path& file, const records::Record& record,
                  records::Outlasts outlasts) {
    std::string text = records::record_text(record);
    records::write_file(file, text, outlasts);
    written_[file] = std::move(text);
}

std::filesystem::path typed_path(std::string_view text) {
    const char* home = std::getenv("HOME");
    if (home != nullptr && text.starts_with("~/")) return concat(home, text.substr(1));
    return text;
}

}  // namespace millstack::controller
