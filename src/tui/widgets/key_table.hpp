#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tui/input.hpp"

namespace millstack::tui {

/// Keys that share an action, and their names on the screen.
struct KeySet {
    std::vector<std::string> names;  ///< The bottom bar shows the first, and help all of them.
    std::vector<Input> inputs;       ///< A click on the bar presses the first.

    KeySet() = default;
    KeySet(char character);
    KeySet(Key key);  ///< An arrow key includes its letter from hjkl.

    /// Each of these characters, without a name.
    static KeySet characters(std::string_view characters);

    /// The same keys under other names.
    KeySet named(std::vector<std::string> other_names) const;

    bool contains(const Input& input) const;
};

KeySet operator|(KeySet one, const KeySet& other);

/// The keys that Input::direction() and Input::rows_moved() understand.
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

    /// An inactive binding gets no input and is left out of the bar, but help still lists it.
    Binding& when(bool condition);

    /// Shows the binding in the bottom bar, if the text is not empty and there is room.
    Binding& bar(std::string_view text);

    /// Shows the binding at the end of the bar, however narrow the window is.
    Binding& pinned(std::string_view text);

    /// Marks a binding that intercepts a key briefly. The bar keeps showing the key's usual meaning.
    Binding& as_guard();

    /// Lists the binding in help. Bindings with the same text share a line.
    Binding& help(std::string_view text);
};

/// The current key bindings. Input handling, the bottom bar and help all read the same table.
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

    /// Adds the bindings of another table after those that are already here. Unless `active`, they are
    /// only listed in help.
    void append(const KeyTable& other, bool active = true);

    /// Sets the help heading for the bindings that are added next.
    void begin_section(std::string_view heading) { section_ = heading; }

    /// Returns the first active binding for `input`, or null.
    const Binding* find(const Input& input) const;

    /// The bindings to show in the bottom bar, with the pinned ones last.
    std::vector<const Binding*> bar() const;

    /// The rows of the help page, beginning with the main section.
    std::vector<HelpRow> help() const;

private:
    std::vector<Binding> bindings_;
    std::string_view section_ = main_section;
};

}  // namespace millstack::tui
