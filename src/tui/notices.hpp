#pragma once

#include <string>
#include <vector>

#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// Messages that lie over any scene, in the order in which they came. None is dropped before it has been
/// shown.
class Notices {
public:
    /// Passes over an empty text, and one that is waiting already.
    void post(std::string text);

    /// As many as fit, just under the header, where they hide the least.
    void paint(Canvas& canvas);

    /// Drops those that were painted, which makes room for the rest.
    void dismiss_shown();

    std::vector<std::string> unshown() const { return {queue_.begin() + shown_, queue_.end()}; }

private:
    std::vector<std::string> queue_;
    int shown_ = 0;
};

}  // namespace millstack::tui
