#include "tui/board/typed_move.hpp"

#include <algorithm>

#include "millstack/records/move_reader.hpp"
#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

/// A Space or Enter this soon after a spot's name is taken as punctuation, not as a command.
constexpr std::chrono::milliseconds punctuation_window{1000};

constexpr std::string_view digits = "0123456789";
constexpr std::string_view separators = " ,.!";

bool has(std::string_view characters, char character) {
    return characters.find(character) != std::string_view::npos;
}

}  // namespace

bool TypedMove::begins_name(char character) const {
    return std::ranges::any_of(game_->spot_names, [&](std::string_view name) {
        return name.size() > 1 && name.front() == character;
    });
}

KeySet TypedMove::name_keys() const {
    std::string characters(digits);
    for (const std::string_view name : game_->spot_names) characters += name.front();
    return KeySet::characters(characters);
}

bool TypedMove::has_just_named(controller::Time now) const {
    return named_at_ && now < *named_at_ + punctuation_window;
}

KeySet TypedMove::joining_keys(Step step, controller::Time now) const {
    const bool recent = has_just_named(now);
    const bool slides = game_->spot_names.front().size() > 1;
    std::string characters;
    if (recent || refused_ || !text().empty()) characters += separators;
    if (step == Step::Land || (slides && named_at_)) characters += '-';
    if (step == Step::Take || (slides && named_at_)) characters += 'x';
    KeySet keys = KeySet::characters(characters);
    return recent || refused_ ? keys | Key::Enter : keys;
}

bool TypedMove::is_pending() const {
    return unread_.find_first_not_of(separators) != std::string::npos;
}

bool TypedMove::add(char character) {
    // Every name ends in its only digit.
    if (has(digits, character)) {
        unread_ += character;
        return true;
    }
    if (!unread_.empty() && begins_name(unread_.back())) unread_.pop_back();
    if (has(separators, character)) {
        if (!text().empty() && !has(separators, text().back())) unread_ += character == ',' ? ',' : ' ';
    } else if (begins_name(character) || !has_dash_or_cross()) {
        unread_ += character;
    }
    return false;
}

Expected<Spot> TypedMove::read(const History& history, Turn turn) const {
    const bool lettered = unread_.size() > 1 && begins_name(unread_[unread_.size() - 2]);
    const std::string name = unread_.substr(unread_.size() - (lettered ? 2 : 1));
    const auto spot = game_->spot_named(name);
    if (!spot) {
        return fail(fmt::format("there is no {} {}. They run from {} to {}", game_->spot_noun, name,
                                game_->spot_names.front(), game_->spot_names.back()));
    }
    if (!has_dash_or_cross()) return *spot;

    records::MoveReader reader;
    for (const records::Word& word : records::words_in(unread_)) {
        if (const auto read = reader.read(word, history, turn); !read) return fail(read.error().cause());
    }
    if (const auto choice = reader.choose(*game_, turn); !choice) return fail(choice.error().cause());
    return *spot;
}

void TypedMove::settle(const Turn& turn, bool accepted, controller::Time now) {
    if (!turn.begun()) {
        accepted_.clear();
    } else if (turn.step() == Step::Land) {
        accepted_ = game_->name_of(*turn.move().from);  // The player may have picked up a different piece.
    } else if (accepted) {
        accepted_ += unread_;
    }
    unread_.clear();
    named_at_ = now;
    refused_ = !accepted;
}

}  // namespace millstack::tui
