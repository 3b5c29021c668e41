#include "tui/scenes/folder_list.hpp"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "millstack/controller/referee/saver.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

/// A folder is read between a key and its answer.
constexpr std::size_t most_names = 10'000;

}  // namespace

void FolderList::follow(std::string_view typed) {
    const std::string_view folder = typed.substr(0, typed.rfind('/') + 1);
    if (folder != folder_) {
        folder_ = folder;
        read_folder();
    }
    begun_ = typed.substr(folder.size());
    selected_.reset();
    matches_.clear();
    std::ranges::copy_if(names_, std::back_inserter(matches_), [&](const std::string& name) {
        return name.starts_with(begun_) && (!name.starts_with('.') || !begun_.empty());
    });
}

void FolderList::read_folder() {
    namespace fs = std::filesystem;
    names_.clear();
    std::error_code error;
    fs::directory_iterator next(folder_->empty() ? "." : controller::typed_path(*folder_), error);
    for (; !error && next != fs::end(next) && names_.size() < most_names; next.increment(error)) {
        std::error_code unknown;
        names_.push_back(
            fmt::format("{}{}", next->path().filename().string(), next->is_directory(unknown) ? "/" : ""));
    }
    failure_ = error ? error.message() : "";
    cut_short_ = !error && next != fs::end(next);
    std::ranges::sort(names_, {}, [](const std::string& name) {
        return std::tuple<bool, std::string_view>(!name.ends_with('/'), name);
    });
}

std::string FolderList::completed() const {
    // The names that were not read may have less in common.
    if (matches_.empty() || cut_short_) return *folder_ + begun_;
    const std::string& first = matches_.front();
    auto end = first.end();
    for (const std::string& name : matches_)
        end = std::mismatch(first.begin(), end, name.begin(), name.end()).first;
    // Two characters may begin with the same byte.
    while (end != first.begin() && end != first.end() && (*end & 0xC0) == 0x80) --end;
    return *folder_ + std::string(first.begin(), end);
}

std::optional<std::string> FolderList::step(int rows) {
    return select(selected_.value_or(-1) + rows);
}

std::optional<std::string> FolderList::select(int index) {
    if (matches_.empty()) return std::nullopt;
    selected_ = std::clamp(index, 0, static_cast<int>(matches_.size()) - 1);
    return *folder_ + matches_[*selected_];
}

void FolderList::paint(Canvas& canvas, Rect area) const {
    paint_heading(canvas, area.row(0),
                  cut_short_         ? fmt::format("Only {} of its files are listed", most_names)
                  : folder_->empty() ? "In this folder"
                                     : "In that folder");
    const Rect list = area.without_top(1);
    if (matches_.empty()) {
        const std::string_view nothing = begun_.empty() ? "It has no files" : "No file's name begins so";
        canvas.write_left(list.row(0), fmt::format("{}.", failure_.empty() ? nothing : failure_),
                          Role::Faint);
        return;
    }
    const int count = static_cast<int>(matches_.size());
    const int first = first_shown(selected_.value_or(0), count, list.height);
    for (int index = first; index < std::min(count, first + list.height); ++index) {
        const Rect row = list.row(index - first);
        const bool selected = index == selected_;
        const Role role = selected ? Role::Focus : Role::Text;
        canvas.fill(row, U' ', role);
        canvas.write_left(row, fmt::format("{}{}", selected ? "► " : "  ", printable(matches_[index])), role);
        canvas.on_click(row, {.key = Key::OnItem, .item = index});
    }
    paint_scroll_marks(canvas, list, first > 0, first + list.height < count);
}

}  // namespace millstack::tui
