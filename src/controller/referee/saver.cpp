#include "millstack/controller/referee/saver.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "controller/referee/save_targets.hpp"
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
    : targets_(std::make_unique<SaveTargets>()), source_(std::move(source)) {}
Saver::Saver(Saver&&) noexcept = default;
Saver& Saver::operator=(Saver&&) noexcept = default;
Saver::~Saver() = default;

void Saver::add_target(records::SaveFile file) {
    targets_->named = std::move(file);
}

void Saver::add_target(records::Autosave autosave) {
    targets_->autosave = std::move(autosave);
}

void Saver::store_reconnect_info(std::string link) {
    if (targets_->autosave) targets_->autosave->store_reconnect_info(std::move(link));
}

void Saver::save_in_background(Waker waker) {
    targets_->waker = std::move(waker);
}

void Saver::begin(const records::Record& record) {
    if (!targets_->named) return;
    targets_->named->recognise(record);
    if (record.history.length() > 0 || !records::holds_something(targets_->named->path())) save(record);
}

void Saver::save(const records::Record& record) {
    has_saved_ = true;
    saved_by_name_ = false;
    targets_->write(record);
}

void Saver::save_if_started(const records::Record& record) {
    if (has_saved_ || record.history.length() > 0) save(record);
}

void Saver::wait() const {
    targets_->wait();
}

Expected<> Saver::take_result() {
    return targets_->take_result();
}

bool Saver::is_up_to_date() const {
    return targets_->status().current();
}

std::optional<std::string> Saver::stale_file() const {
    const SaveTargets::Status status = targets_->status();
    if (targets_->named)
        return !status.named ? std::optional(targets_->named->path().string()) : std::nullopt;
    return !status.autosave && !saved_by_name_ ? std::optional<std::string>("the autosave") : std::nullopt;
}

bool Saver::has_autosaved() const {
    return has_saved_ && targets_->autosave && targets_->status().autosave;
}

Expected<> Saver::flush(const records::Record& record) {
    wait();
    if (!is_up_to_date()) targets_->write(record);
    wait();
    if (saved_by_name_ || !has_moves(record)) return {};
    return targets_->named ? targets_->status().named : targets_->status().autosave;
}

records::SaveFile Saver::file_for(const std::filesystem::path& path, const records::Record& record) const {
    wait();
    const auto known = std::ranges::find_if(others_, [&](const auto& file) { return file.is_at(path); });
    records::SaveFile file = targets_->named && targets_->named->is_at(path) ? *targets_->named
                             : known != others_.end()                        ? *known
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
        if (targets_->named && targets_->named->is_at(file)) targets_->named = target;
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

}  // namespace millstack::controller
