// Plays plain mode on a given input, and returns what it prints.
#pragma once

#include <sstream>

#include "games.hpp"
#include "millstack/plain/plain.hpp"

namespace millstack::test {

inline const Position kaos_start = Position::start(kaos_game());
inline const Position morris_start = Position::start(morris_game());
inline const Position sliding = morris_at("XXX/XOO/.../OXOXO./.../OOX/OXX X 0 0");

/// Delivers `text` in pieces of `size` bytes, and then the end of the input.
inline plain::ReadInput input_of(std::string text, std::size_t size = 8192) {
    return [text = std::move(text), size, at = std::size_t{0}](auto /*longest*/) mutable {
        return text.substr(std::exchange(at, std::min(at + size, text.size())), size);
    };
}

inline std::string transcript(const records::Record& record, plain::ReadInput input,
                              const plain::Options& options = {}) {
    std::ostringstream out;
    std::ostringstream errors;
    controller::Saver saver;
    plain::play(record, saver, {std::move(input), out, errors}, options);
    return out.str();
}

inline std::string transcript(const records::Record& record, const std::string& input,
                              const plain::Options& options = {}) {
    return transcript(record, input_of(input), options);
}

inline std::string transcript(const Position& start, const std::string& input,
                              const plain::Options& options = {}) {
    return transcript(controller::new_game(start), input, options);
}

inline int count(std::string_view text, std::string_view part) {
    int found = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++found;
    return found;
}

}  // namespace millstack::test
