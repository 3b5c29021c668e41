#include "tui/scenes/text_dialog.hpp"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "millstack/controller/referee/saver.hpp"
#include "millstack/support/command.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {
namespace {

/// Lists the files that begin with a partly typed path. The name of a folder always ends in a slash.
class FolderList {
public:
    /// Updates the list for the typed path. It reads the folder again only if that part has changed.
    void follow(std::string_view typed);

    /// The typed path, extended by the common prefix of the listed files.
    std::string completed() const;

    /// Moves the selection through the list, or to one row of it, and returns that file's path.
    std::optional<std::string> step(int rows);
    std::optional<std::string> select(int index);

    /// A click on a row becomes Key::OnItem.
    void paint(Canvas& canvas, Rect area) const;

private:
    void read_folder();

    std::optional<std::string> folder_;  ///< The typed path up to its last slash.
    std::string prefix_;                 ///< The rest of the typed path.
    std::vector<std::string> names_;
    bool is_truncated_ = false;
    std::error_code error_;
    std::vector<std::string> matches_;
    std::optional<int> selected_;
};

/// Reading more names would delay the response to a key.
constexpr std::size_t most_names = 10'000;

void FolderList::follow(std::string_view typed) {
    const std::string_view folder = typed.substr(0, typed.rfind('/') + 1);
    if (folder != folder_) {
        folder_ = folder;
        read_folder();
    }
    prefix_ = typed.substr(folder.size());
    selected_.reset();
    matches_.clear();
    std::ranges::copy_if(names_, std::back_inserter(matches_), [&](const std::string& name) {
        return name.starts_with(prefix_) && (!name.starts_with('.') || !prefix_.empty());
    });
}

void FolderList::read_folder() {
    namespace fs = std::filesystem;
    names_.clear();
    std::error_code error;
    fs::directory_iterator next(folder_->empty() ? "." : typed_path(*folder_), error);
    for (; !error && next != fs::end(next) && names_.size() < most_names; next.increment(error)) {
        std::error_code unknown;
        names_.push_back(next->path().filename().string() + (next->is_directory(unknown) ? "/" : ""));
    }
    error_ = error;
    is_truncated_ = !error && next != fs::end(next);
    std::ranges::sort(names_, {}, [](const std::string& name) {
        return std::tuple<bool, std::string_view>(!name.ends_with('/'), name);
    });
}

std::string FolderList::completed() const {
    // The names that were not read may have less in common.
    if (matches_.empty() || is_truncated_) return *folder_ + prefix_;
    const std::string& first = matches_.front();
    auto end = first.end();
    for (const std::string& name : matches_)
        end = std::mismatch(first.begin(), end, name.begin(), name.end()).first;
    // Don't end in the middle of a UTF-8 character.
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
                  is_truncated_      ? fmt::format("Only {} of its files are listed", most_names)
                  : folder_->empty() ? "In this folder"
                                     : "In that folder");
    const Rect list = area.without_top(1);
    if (matches_.empty()) {
        const char* nothing = prefix_.empty() ? "It has no files" : "No file's name begins so";
        canvas.write_left(list.row(0), fmt::format("{}.", error_ ? error_.message() : nothing), Role::Faint);
        return;
    }
    const int count = static_cast<int>(matches_.size());
    const int first = first_shown(selected_.value_or(0), count, list.height);
    for (int index = first; index < std::min(count, first + list.height); ++index) {
        const Rect row = list.row(index - first);
        const bool selected = index == selected_;
        const Role role = selected ? Role::Focus : Role::Text;
        canvas.fill(row, U' ', role);
        canvas.write_left(row, fmt::format("{} {}", selected ? "►" : " ", printable(matches_[index])), role);
        canvas.on_click(row, {.key = Key::OnItem, .item = index});
    }
    paint_scroll_marks(canvas, list, first > 0, first + list.height < count);
}

class TextDialog final : public Scene {
public:
    TextDialog(Context& context, TextPrompt prompt)
        : context_(context),
          prompt_(std::move(prompt)),
          text_(prompt_.text),
          is_selected_(prompt_.is_selected) {
        if (prompt_.kind == TextPrompt::Kind::Path)
            folder_.emplace().follow(text_.substr(0, text_.rfind('/') + 1));
    }

    KeyTable keys() override;
    void paint(Canvas& canvas) const override;

private:
    static constexpr int listed_files = 8;

    void add_folder_keys(KeyTable& keys);
    void enter();
    void accept() { prompt_.accept(trim(text_)); }
    void show_errors_of(const std::function<void()>& action);

    void set_text(std::string text);
    void update_folder();
    void append(std::string_view more);
    void paste(std::string_view pasted);
    void erase();
    void complete_to(std::string path);

    int line_width() const { return std::min(context_.window.width - 6, 60); }
    int extra_rows() const;

    Context& context_;
    TextPrompt prompt_;
    std::string text_;
    bool is_selected_;
    std::optional<FolderList> folder_;
    std::optional<std::string> question_;  ///< Set while the dialog waits for y or n.
    std::optional<Error> error_;
};

KeyTable TextDialog::keys() {
    KeyTable table;
    if (question_) {
        const auto yes = [this] {
            question_.reset();
            show_errors_of([this] { accept(); });
        };
        table.add('y', yes).pinned("yes");
        table.add(KeySet('n') | Key::Escape, [this] { question_.reset(); }).pinned("no");
        table.add(Key::Paste, [] {});
        return table;
    }
    table.add(Key::Enter, [this] { show_errors_of([this] { enter(); }); }).pinned(prompt_.verb);
    table.add(Key::Escape, [this] { context_.close(); }).pinned("cancel");
    table.add(Key::Character, [this](const Input& input) { append({&input.character, 1}); });
    table.add(Key::Paste, [this](const Input& input) { paste(input.text); });
    table.add(Key::Backspace, [this] { erase(); });
    table.add(KeySet(Key::Right) | Key::Left | Key::End | Key::Click, [this] { is_selected_ = false; });
    if (folder_) add_folder_keys(table);
    return table;
}

void TextDialog::add_folder_keys(KeyTable& keys) {
    const auto step = [this](const Input& input) {
        if (auto path = folder_->step(input.rows_moved(listed_files))) set_text(std::move(*path));
    };
    const auto click = [this](const Input& input) {
        if (auto path = folder_->select(input.item)) set_text(std::move(*path));
        if (text_.ends_with('/')) update_folder();
    };
    keys.add(Key::Tab, [this] { complete_to(folder_->completed()); }).bar("complete");
    keys.add(list_keys(), step).bar("choose");
    keys.add(Key::OnItem, click);
}

void TextDialog::enter() {
    const std::string_view text = trim(text_);
    if (folder_) {
        if (text.empty()) return;
        std::error_code unknown;
        if (std::filesystem::is_directory(typed_path(text), unknown))
            return complete_to(fmt::format("{}{}", text, text.ends_with('/') ? "" : "/"));
    }
    if (prompt_.confirmation) question_ = prompt_.confirmation(text);
    if (!question_) accept();
}

void TextDialog::show_errors_of(const std::function<void()>& action) {
    error_.reset();
    try {
        action();
    } catch (const Error& error) {
        error_ = error;
    }
}

void TextDialog::set_text(std::string text) {
    text_ = std::move(text);
    is_selected_ = false;
    error_.reset();
}

void TextDialog::update_folder() {
    if (folder_) folder_->follow(text_);
}

void TextDialog::append(std::string_view more) {
    constexpr std::size_t longest = 4096;
    std::string longer = is_selected_ ? "" : text_;
    longer += more;
    if (longer.size() > longest) {
        error_.emplace(fmt::format("That is longer than the limit of {} bytes.", longest));
        return;
    }
    set_text(std::move(longer));
    update_folder();
}

void TextDialog::paste(std::string_view pasted) {
    std::string_view line = trim(pasted);
    // A file that is dropped on a terminal arrives as its path in quotation marks.
    if (line.size() > 1 && line.starts_with('\'') && line.ends_with('\''))
        line = line.substr(1, line.size() - 2);
    if (line.find_first_of("\r\n") != std::string_view::npos) {
        error_.emplace("Paste refused: it is more than one line.");
        return;
    }
    if (line.starts_with('/') || line.starts_with("~/")) set_text("");  // An absolute path replaces the text.
    append(line);
}

/// Removes the last UTF-8 character.
void TextDialog::erase() {
    std::string shorter = text_;
    while (!shorter.empty() && (shorter.back() & 0xC0) == 0x80) shorter.pop_back();
    if (!shorter.empty()) shorter.pop_back();
    set_text(std::move(shorter));
    update_folder();
}

void TextDialog::complete_to(std::string path) {
    // Completion never shortens the text, which may be a suggested name or a file chosen from the list.
    if (path.size() >= text_.size() || !text_.starts_with(path)) set_text(std::move(path));
    if (!is_selected_) update_folder();
}

int TextDialog::extra_rows() const {
    if (folder_) return listed_files + 2;
    return prompt_.kind == TextPrompt::Kind::Paragraph && width_of(printable(text_)) >= line_width() ? 10 : 0;
}

void TextDialog::paint(Canvas& canvas) const {
    constexpr int own_rows = 9;
    paint_header(canvas, prompt_.title, context_.hidden_clocks);
    const Rect body = body_of(canvas.size());
    const Rect card = body.centred({line_width() + 4, std::min(own_rows + extra_rows(), body.height)});
    const Rect inside = paint_card(canvas, card, prompt_.label);

    // The line shows the end of a long text, where the typing happens.
    const std::string shown = printable(text_);
    std::string_view tail = shown;
    for (int width = width_of(tail); width >= inside.width;) {
        const std::string_view before = tail;
        take_character(tail);
        width -= width_of(before.substr(0, before.size() - tail.size()));
    }
    canvas.put(canvas.write_left(inside.row(1), tail, is_selected_ ? Role::Focus : Role::Strong), U'_',
               Role::Strong);

    const int extra = card.height - own_rows;
    const Rect area = inside.without_top(3).top_rows(std::max(extra - 1, 0));
    if (folder_) {
        folder_->paint(canvas, area);
    } else {
        canvas.write_wrapped(area, printable(text_, static_cast<std::size_t>(area.width) * area.height),
                             Role::Text);
    }

    Message below = prompt_.advice;
    if (question_) below = {*question_ + " (y/n)", Role::Remark};
    if (error_) below = {error_->what(), Role::Bad};
    canvas.write_wrapped(inside.without_top(3 + extra), below.text, below.role);
}

}  // namespace

ScenePtr make_text_dialog(Context& context, TextPrompt prompt) {
    return std::make_unique<TextDialog>(context, std::move(prompt));
}

}  // namespace millstack::tui
