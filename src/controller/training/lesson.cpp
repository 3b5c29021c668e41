#include "millstack/controller/training/lesson.hpp"

#include <algorithm>
#include <stdexcept>

#include "millstack/rules/notation.hpp"
#include "millstack/support/assets.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {

bool LessonPage::accepts(const Game& game, const Move& move) const {
    const std::string played = move_text(game, move);
    return std::ranges::any_of(answers,
                               [&](const std::string& answer) { return played.starts_with(answer); });
}

std::vector<Lesson> lessons(const Game& game) {
    std::vector<Lesson> found;
    std::string_view variant;
    const auto page = [&]() -> LessonPage& { return found.back().pages.back(); };

    for (const std::string_view line : split(asset(fmt::format("lessons/{}.txt", game.id)), '\n')) {
        if (line.empty() || line.front() == '#') continue;
        const std::string_view key = line.substr(0, line.find(' '));
        const std::string_view value = trim(line.substr(key.size()));
        if (key.empty()) {
            page().text += fmt::format(" {}", value);
        } else if (key == "lesson") {
            std::string id = lowercase(fmt::format("{}-{}", game.id, value));
            std::ranges::replace(id, ' ', '-');
            found.push_back({id, std::string(value)});
            variant = {};
        } else if (key == "variant") {
            variant = value;
        } else if (key == "page") {
            found.back().pages.push_back({.text = std::string(value)});
        } else if (key == "position") {
            page().position = Position::parse(game, value, variant);
        } else if (key == "task") {
            page().task = value;
        } else if (key == "accept") {
            for (const std::string_view answer : words_of(value)) page().answers.emplace_back(answer);
        } else if (key == "reply") {
            page().reply = value;
        } else {
            throw std::logic_error(fmt::format("a lesson has the unknown line: {}", line));
        }
    }
    return found;
}

}  // namespace millstack::controller
