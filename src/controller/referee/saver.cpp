#include "millstack/controller/referee/saver.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "controller/referee/kept_files.hpp"
#include "millstack/records/files.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {
namespace {

using FileKind = records::SaveFile::Contents::Kind;

bool has_moves(const records::Record& record) {
    return record.history.length() > 0 || record.capture_due;
}

}  // namespace

ReplaceQuestion question_about(const records::SaveFile::Contents& contents) {
    if (contents.games > 1) {
        return {fmt::format("holds {} games", contents.games),
                contents.needs_permission()
                    ? "Add this one to them?"
                    : fmt::format("Replace game {}, and keep the others?", contents.number)};
    }
    return {contents.kind == FileKind::ChangedSave ? "has changed since it was saved" : "exists",
            "Replace it?"};
}

Saver::Saver(std::optional<records::GameText> source)
    : kept_(std::make_unique<KeptFiles>()), source_(std::move(source)) {}
Saver::Saver(Saver&&) noexcept = default;
Saver& Saver::operator=(Saver&&) noexcept = default;
Saver::~Saver() = default;

void Saver::keep_in(records::SaveFile file) {
    kept_->named = std::move(file);
}

void Saver::keep_in(records::Autosave autosave) {
    kept_->autosave = std::move(autosave);
}

void Saver::keep_link(std::string link) {
    if (kept_->autosave) kept_->autosave->keep_link(std::move(link));
}

void Saver::save_in_background(Waker waker) {
    kept_->waker = std::move(waker);
}

void Saver::begin(const records::Record& record) {
    if (!kept_->named) return;
    kept_->named->recognise(record);
    if (record.history.length() > 0 || !records::holds_something(kept_->named->path())) keep(record);
}

void Saver::keep(const records::Record& record) {
    has_kept_ = true;
    saved_by_name_ = false;
    kept_->write(record);
}

void Saver::refresh(const records::Record& record) {
    if (has_kept_ || record.history.length() > 0) keep(record);
}

void Saver::wait() const {
    kept_->wait();
}

Expected<> Saver::take_result() {
    return kept_->take_result();
}

bool Saver::current() const {
    return kept_->status().current();
}

std::optional<std::string> Saver::stale_file() const {
    const KeptFiles::Status status = kept_->status();
    if (kept_->named) return !status.named ? std::optional(kept_->named->path().string()) : std::nullopt;
    return !status.autosave && !saved_by_name_ ? std::optional<std::string>("the autosave") : std::nullopt;
}

bool Saver::has_autosaved() const {
    return has_kept_ && kept_->autosave && kept_->status().autosave;
}

Expected<> Saver::flush(const records::Record& record) {
    wait();
    if (!current()) kept_->write(record);
    wait();
    if (saved_by_name_ || !has_moves(record)) return {};
    return kept_->named ? kept_->status().named : kept_->status().autosave;
}

records::SaveFile Saver::file_for(const std::filesystem::path& path, const records::Record& record) const {
    wait();
    const auto known = std::ranges::find_if(others_, [&](const auto& file) { return file.is_at(path); });
    records::SaveFile file = kept_->named && kept_->named->is_at(path) ? *kept_->named
                             : known != others_.end()                  ? *known
                                                                       : records::SaveFile(path, source_);
    file.recognise(record);
    return file;
}

std::optional<ReplaceQuestion> Saver::question_before_saving(const std::filesystem::path& file,
                                                             const records::Record& record) const {
    const auto contents = file_for(file, record).contents();
    if (contents.kind == FileKind::Nothing || contents.kind == FileKind::LastSave) return std::nullopt;
    return question_about(contents);
}

Expected<> Saver::save_as(const std::filesystem::path& file, const records::Record& record) {
    return try_to_save([&] {
        records::remove_drafts_beside(file);
        records::SaveFile target = file_for(file, record);
        target.permit(records::SaveFile::Permission::AddOrReplace);
        target.write(records::record_text(record));
        if (kept_->named && kept_->named->is_at(file)) kept_->named = target;
        std::erase_if(others_, [&](const auto& known) { return known.is_at(file); });
        others_.push_back(std::move(target));
        own_ = file;
        saved_by_name_ = true;
    });
}

records::Autosave autosave_for(Match& match, const records::Archive& archive) {
    if (!has_moves(match.record()) && !match.record().assistance) return archive.begin_game();
    if (const auto saved = archive.find_unfinished(match.record())) return archive.resume(*saved);
    match.note_given_moves();
    return archive.begin_game();
}

std::filesystem::path typed_path(std::string_view text) {
    const char* home = std::getenv("HOME");
    if (home != nullptr && text.starts_with("~/")) return fmt::format("{}{}", home, text.substr(1));
    return text;
}

}  // namespace millstack::controller
