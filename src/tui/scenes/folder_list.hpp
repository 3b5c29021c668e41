#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// The files that a half-typed path may mean. A folder's name ends in a slash, here and in every result.
class FolderList {
public:
    /// Reads the folder only if it is another one than last time.
    void follow(std::string_view typed);

    /// The typed path, made longer by what all of those files have in common.
    std::string completed() const;

    /// Moves the selection through the list, or to one row of it, and returns that file's path.
    std::optional<std::string> step(int rows);
    std::optional<std::string> select(int index);

    /// A click on a row becomes Key::OnItem.
    void paint(Canvas& canvas, Rect area) const;

private:
    void read_folder();

    std::optional<std::string> folder_;  ///< As typed, up to its last slash.
    std::string begun_;                  ///< What follows that.
    std::vector<std::string> names_;
    bool cut_short_ = false;
    std::string failure_;
    std::vector<std::string> matches_;
    std::optional<int> selected_;
};

}  // namespace millstack::tui
