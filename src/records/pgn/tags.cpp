#include "records/pgn/tags.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "millstack/rules/position.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/limits.hpp"

namespace millstack::records {
namespace {

constexpr std::string_view format_name = "Millstack";

/// In the order of the enumerators of Result, and of Ending.
constexpr std::array<std::string_view, 4> result_texts{"*", "1-0", "0-1", "1/2-1/2"};
constexpr std::array<std::string_view, 9> ending_texts{"empty hand", "too few pieces", "blocked",
                                                       "repetition", "no progress",    "resignation",
                                                       "time",       "abandoned",      "declared"};
static_assert(ending_texts.size() == static_cast<std::size_t>(Ending::Declared) + 1);

/// In the order of Assistance.
constexpr std::array<std::string_view, 5> assistance_texts{"given moves", "hint", "undo", "study",
                                                           "move now"};
static_assert(assistance_texts.size() == static_cast<std::size_t>(Assistance::MoveNow) + 1);

template <class Enum>
std::optional<Enum> find_among(std::span<const std::string_view> texts, std::string_view text) {
    const auto found = std::ranges::find(texts, text);
    if (found == texts.end()) return std::nullopt;
    return static_cast<Enum>(found - texts.begin());
}

}  // namespace

Error error_at(int line, std::string_view text, std::string_view reason) {
    constexpr std::size_t longest_excerpt = 60;
    return Error({line, printable(text, longest_excerpt)}, std::string(reason));
}

std::string Tag::keyword() const {
    return lowercase(trim(plain_punctuation(value)));
}

Error Tag::error(std::string_view reason) const {
    return error_at(line, fmt::format("[{} \"{}\"]", name, value), reason);
}

void Tags::add(Tag tag) {
    if (const Tag* first = find(tag.name))
        throw tag.error(fmt::format("line {} has this tag already", first->line));
    // Tags that a save adds or renames don't count, so that saving never takes a game past the limit.
    const std::string_view name = tag.name;
    if (!tag::is_interpreted(name.substr(name.starts_with(tag::original) ? tag::original.size() : 0)) &&
        ++other_tags_ > max_tags)
        throw tag.error(fmt::format("there are more than the limit of {} tags", max_tags));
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

std::string tag::player(Side side) {
    return fmt::format("{}", letter(side));
}

std::string tag::name(Side side) {
    return fmt::format("{}Name", letter(side));
}

std::string tag::time_left(Side side) {
    return fmt::format("{}TimeLeft", letter(side));
}

bool tag::is_interpreted(std::string_view name) {
    static const std::set<std::string> names = [] {
        std::set<std::string> all{"white", "black", "setup", "variant"};
        for (const std::string_view own : {format, game, draws, seed, clock, position, quiet_plies, fen,
                                           length, result, ending, assisted, first_result})
            all.insert(lowercase(own));
        for (const Side side : both_sides)
            all.insert({lowercase(player(side)), lowercase(tag::name(side)), lowercase(time_left(side))});
        for (const Game* each : all_games()) all.emplace(each->variant.name);
        return all;
    }();
    return names.contains(lowercase(name));
}

std::string format_text(int version) {
    return fmt::format("{} {}", format_name, version);
}

int version_in(const Tag& tag) {
    const std::string keyword = tag.keyword();
    const auto words = words_of(keyword);
    if (words.size() == 2 && words[0] == lowercase(format_name)) {
        const int version = parse_number<int>(words[1]).value_or(0);
        if (version >= 1 && version <= newest_version) return version;
        // Comparing the first digit lets "2.1" and numbers of any size count as newer too.
        if (words[1].front() >= '1' && words[1].front() <= '9') {
            const std::string reason = fmt::format(
                "this is a newer format than version {}, so it needs a newer Millstack", newest_version);
            throw NewerFormat(tag.error(reason).location(), reason);
        }
    }
    throw tag.error(
        fmt::format("the format must be from \"{}\" to \"{}\"", format_text(1), format_text(newest_version)));
}

std::string level_text(std::optional<Level> level) {
    return level ? name_of(*level) : "human";
}

std::optional<Level> level_in(const Tag& tag) {
    if (const auto player = player_named(tag.keyword())) return player->level;
    throw tag.error(fmt::format("a player must be human, level {} to level {}, or perfect", Level::weakest,
                                Level::strongest));
}

std::string_view result_text(Result result) {
    return result_texts[static_cast<int>(result)];
}

std::optional<Result> parse_result(std::string_view text) {
    if (text == "½-½" || text == "1/2" || text == "0.5-0.5") return Result::Draw;
    return find_among<Result>(result_texts, text);
}

std::string_view ending_text(Ending ending) {
    return ending_texts[static_cast<int>(ending)];
}

std::optional<Ending> parse_ending(std::string_view text) {
    return find_among<Ending>(ending_texts, text);
}

std::string_view assistance_text(Assistance assistance) {
    return assistance_texts[static_cast<int>(assistance)];
}

std::optional<Assistance> parse_assistance(std::string_view text) {
    return find_among<Assistance>(assistance_texts, text);
}

}  // namespace millstack::records
