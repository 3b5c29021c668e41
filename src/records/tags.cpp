#include "records/tags.hpp"

#include <algorithm>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/format.hpp"
#include "records/limits.hpp"

namespace millstack::records {

Error fault(int line, std::string_view text, std::string_view reason) {
    constexpr std::size_t longest_excerpt = 60;
    return Error({line, printable(text, longest_excerpt)}, std::string(reason));
}

std::string Tag::keyword() const {
    return lowercase(trim(plain_punctuation(value)));
}

Error Tag::fault(std::string_view reason) const {
    return records::fault(line, fmt::format("[{} \"{}\"]", name, value), reason);
}

void Tags::add(Tag tag) {
    if (const Tag* first = find(tag.name))
        throw tag.fault(fmt::format("line {} has this tag already", first->line));
    // Tags that a save adds or renames don't count, so that saving never takes a game past the limit.
    const std::string_view name = tag.name;
    if (!tag::is_interpreted(name.substr(name.starts_with(tag::original) ? tag::original.size() : 0)) &&
        ++other_tags_ > most_tags)
        throw tag.fault(fmt::format("there are more than the limit of {} tags", most_tags));
    tags_.push_back(std::move(tag));
}

const Tag* Tags::find(std::string_view name) const {
    const auto found = std::ranges::find_if(tags_, [wanted = lowercase(name)](const Tag& tag) {
        return tag.name.size() == wanted.size() && lowercase(tag.name) == wanted;
    });
    return found == tags_.end() ? nullptr : &*found;
}

std::string Tags::keyword(std::string_view name) const {
    const Tag* tag = find(name);
    return tag != nullptr ? tag->keyword() : "";
}

}  // namespace millstack::records
