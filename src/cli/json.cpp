#include "cli/json.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::cli {

Json::Json(std::string_view text) {
    std::ostringstream out;
    out << std::quoted(printable(text));
    text_ = out.str();
}

Json::Json(double value) {
    std::ostringstream out;
    out << std::fixed << std::setprecision(3) << value;
    text_ = out.str();
}

Json::Json(const std::vector<Json>& items) {
    std::vector<std::string> texts(items.size());
    std::ranges::transform(items, texts.begin(), &Json::text);
    text_ = concat('[', join(texts, ", "), ']');
}

Json::Json(const engine::Score& score) {
    using enum engine::Score::Kind;
    const std::string phrase = engine::describe(score);
    if (score.kind == Estimate) {
        *this = object({{"kind", "estimate"}, {"value", score.estimate}, {"text", phrase}});
    } else if (score.kind == Draw) {
        *this = object({{"kind", "draw"}, {"text", phrase}});
    } else {
        *this = object({{"kind", score.kind == Win ? "win" : "loss"},
                        {"plies", score.plies},
                        {"exact", score.exact_length},
                        {"text", phrase}});
    }
}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
    std::vector<std::string> texts;
    for (const auto& [name, value] : members) texts.push_back(concat(Json(name).text(), ": ", value.text()));
    Json json;
    json.text_ = concat('{', join(texts, ", "), '}');
    return json;
}

}  // namespace millstack::cli
