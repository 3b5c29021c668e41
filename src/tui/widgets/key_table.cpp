#include "tui/widgets/key_table.hpp"

#include <algorithm>

#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

/// Empty for a key that the bar and help never name.
std::string_view name_of(Key key) {
    switch (key) {
        case Key::Up: return "↑";
        case Key::Right: return "→";
        case Key::Down: return "↓";
        case Key::Left: return "←";
        case Key::Enter: return "enter";
        case Key::Escape: return "esc";
        case Key::Delete: return "del";
        case Key::Tab: return "tab";
        case Key::PageUp: return "pgup";
        case Key::PageDown: return "pgdn";
        case Key::Home: return "home";
        case Key::End: return "end";
        default: return "";
    }
}

}  // namespace

KeySet::KeySet(char character)
    : names{character == ' ' ? "space" : std::string(1, character)}, inputs{Input::typed(character)} {}

KeySet::KeySet(Key key) : inputs{{key}} {
    if (!name_of(key).empty()) names.emplace_back(name_of(key));
    const auto direction = inputs.front().direction();
    for (const char letter : {'h', 'j', 'k', 'l'}) {
        if (Input::typed(letter).direction() == direction) inputs.push_back(Input::typed(letter));
    }
}

KeySet KeySet::characters(std::string_view characters) {
    KeySet keys;
    for (const char character : characters) keys.inputs.push_back(Input::typed(character));
    return keys;
}

KeySet KeySet::named(std::vector<std::string> other_names) const {
    KeySet renamed = *this;
    renamed.names = std::move(other_names);
    return renamed;
}

bool KeySet::contains(const Input& input) const {
    // Key::Character without a character matches every character.
    return std::ranges::any_of(inputs, [&](const Input& own) {
        return own.key == input.key && (own.character == 0 || own.character == input.letter());
    });
}

KeySet operator|(KeySet one, const KeySet& other) {
    one.names.insert(one.names.end(), other.names.begin(), other.names.end());
    one.inputs.insert(one.inputs.end(), other.inputs.begin(), other.inputs.end());
    return one;
}

KeySet arrow_keys() {
    return (KeySet(Key::Right) | Key::Down | Key::Left | Key::Up).named({"arrows", "hjkl"});
}

KeySet list_keys() {
    return (KeySet(Key::Down) | Key::Up | Key::WheelDown | Key::WheelUp | Key::PageDown | Key::PageUp |
            Key::Home | Key::End)
        .named({"↑↓"});
}

KeySet confirm_keys() {
    return KeySet(Key::Enter) | ' ';
}

Binding& Binding::when(bool condition) {
    active = active && condition;
    return *this;
}

Binding& Binding::bar(std::string_view text) {
    bar_text = text;
    return *this;
}

Binding& Binding::pinned(std::string_view text) {
    is_pinned = true;
    return bar(text);
}

Binding& Binding::as_guard() {
    is_guard = true;
    return *this;
}

Binding& Binding::help(std::string_view text) {
    help_text = text;
    return *this;
}

Binding& KeyTable::add(KeySet keys, std::function<void()> act) {
    return add(std::move(keys), [act = std::move(act)](const Input&) { act(); });
}

Binding& KeyTable::add(KeySet keys, std::function<void(const Input&)> act) {
    return bindings_.emplace_back(Binding{std::move(keys), std::move(act), section_});
}

void KeyTable::append(const KeyTable& other, bool active) {
    for (const Binding& binding : other.bindings_) bindings_.emplace_back(binding).when(active);
}

const Binding* KeyTable::find(const Input& input) const {
    for (const Binding& binding : bindings_) {
        if (binding.active && binding.keys.contains(input)) return &binding;
    }
    return nullptr;
}

std::vector<const Binding*> KeyTable::bar() const {
    const auto gets_its_key = [this](const Binding& binding) {
        const auto first = std::ranges::find_if(bindings_, [&](const Binding& other) {
            return other.active && !other.is_guard && other.keys.contains(binding.keys.inputs.front());
        });
        return first != bindings_.end() && &*first == &binding;
    };
    std::vector<const Binding*> shown;
    for (const bool pinned : {false, true}) {
        for (const Binding& binding : bindings_) {
            const bool wanted = binding.is_pinned == pinned && !binding.bar_text.empty();
            if (wanted && gets_its_key(binding)) shown.push_back(&binding);
        }
    }
    return shown;
}

std::vector<KeyTable::HelpRow> KeyTable::help() const {
    std::vector<HelpRow> rows;
    for (const bool main : {true, false}) {
        for (const Binding& binding : bindings_) {
            if (binding.help_text.empty() || (binding.section == main_section) != main) continue;
            const std::string names = join(binding.keys.names, " ");
            const auto existing = std::ranges::find(rows, binding.help_text, &HelpRow::text);
            if (existing == rows.end()) {
                rows.push_back({binding.section, names, binding.help_text});
            } else {
                existing->keys += "  " + names;
            }
        }
    }
    return rows;
}

}  // namespace millstack::tui
