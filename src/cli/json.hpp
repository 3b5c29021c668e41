#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "millstack/engine/score.hpp"
#include "millstack/rules/outcome.hpp"

namespace millstack::cli {

/// A JSON value, held as its text. The program only ever writes JSON, so this is all that it needs.
class Json {
public:
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(const char* text) : Json(std::string_view(text)) {}
    Json(bool value) : text_(value ? "true" : "false") {}
    Json(std::nullopt_t /*null*/) : text_("null") {}
    Json(const std::vector<Json>& items);

    /// Rounded to three decimals.
    Json(double value);

    template <std::integral Number>
    Json(Number value) : text_(std::to_string(value)) {}

    template <class Value>
    Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json(std::nullopt)) {}

    Json(Side side) : Json(std::string(1, letter(side))) {}
    Json(const engine::Score& score);

    static Json object(std::initializer_list<std::pair<std::string_view, Json>> members);

    const std::string& text() const { return text_; }

private:
    Json() = default;

    std::string text_;
};

}  // namespace millstack::cli
