#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/support/error.hpp"

namespace millstack::records {

/// An error such as "line 9: d2-f4: f4 is not next to d2". `text` may be anything; `reason` must be safe to
/// print.
Error fault(int line, std::string_view text, std::string_view reason);

/// [Name "value"]
struct Tag {
    std::string name;
    std::string value;
    int line = 0;

    /// The value in lower case, without outer spaces, and with plain punctuation.
    std::string keyword() const;

    Error fault(std::string_view reason) const;
};

/// The tag section of a game. Names are compared without regard to letter case.
class Tags {
public:
    /// Throws Error if the name is there already, or there are too many.
    void add(Tag tag);

    /// Null if there is none.
    const Tag* find(std::string_view name) const;

    /// The tag's keyword(), or an empty string if there is no such tag.
    std::string keyword(std::string_view name) const;

    std::span<const Tag> all() const { return tags_; }

private:
    std::vector<Tag> tags_;
    std::size_t other_tags_ = 0;
};

}  // namespace millstack::records
