#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tui/screen/input.hpp"

namespace millstack::tui {

/// Keys that do the same thing, and what the screen calls them.
struct KeySet {
    std::vector<std::string> names;  ///< The bottom bar shows the first, and help all of them.
    std::vector<Input> inputs;       ///< A click on the bar presses the first.

    KeySet() = default;
    KeySet(char character);
    KeySet(Key key);  ///< An arrow comes with its letter of hjkl.

    /// Each of these characters, without a name.
    static KeySet characters(std::string_view characters);

    /// The same keys under other names.
    KeySet called(std::vector<std::string> other_names) const;

    bool contains(const Input& input) const;
};

KeySet operator|(KeySet one, const KeySet& other);

/// Whatever Input::direction() and Input::rows_moved() understand.
KeySet arrow_keys();
KeySet list_keys();

/// Enter and Space.
KeySet confirm_keys();

/// One row of a key table.
struct Binding {
    KeySet keys;
    std::function<void(const Input&)> act;
    std::string_view section;
    std::string bar_text;
    std::string help_text;
    bool active = true;
    bool is_pinned = false;
    bool is_guard = false;

    /// An inactive binding takes no key and is not in the bar, but help still lists it.
    Binding& when(bool condition);

    /// Shows it in the bottom bar, room permitting. An empty text doesn't.
    Binding& bar(std::string_view text);

    /// Shows it at the end of the bar, however narrow the window.
    Binding& pinned(std::string_view text);

    /// Marks it as one that only holds a key off for a moment. The bar goes on showing the key's usual
    /// meaning.
    Binding& as_guard();

    /// Lists it in help. Bindings with the same text share a line.
    Binding& help(std::string_view text);
};

/// What the keys do at this moment. The keyboard, the bottom bar and help all read the same table.
class KeyTable {
public:
    static constexpr std::string_view main_section = "Keys";

    struct HelpRow {
        std::string_view section;
        std::string keys;
        std::string text;
    };

    /// Of several active bindings with the same key, the first gets it.
    Binding& add(KeySet keys, std::function<void()> act);
    Binding& add(KeySet keys, std::function<void(const Input&)> act);

    /// The heading in help for the bindings that are added next.
    void begin_section(std::string_view heading) { section_ = heading; }

    /// The binding that `input` would set off. Null if there is none.
    const Binding* find(const Input& input) const;

    /// Those that have a text for the bar and would get their key, with the pinned ones last.
    std::vector<const Binding*> bar() const;

    /// The main section first.
    std::vector<HelpRow> help() const;

private:
    std::vector<Binding> bindings_;
    std::string_view section_ = main_section;
};

}  // namespace millstack::tui
