#include "net/message.hpp"

#include <algorithm>
#include <utility>

#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "net/transport/transport.hpp"

namespace millstack::net {
namespace {

/// In the order of PeerAction::Kind.
constexpr std::array<std::string_view, 10> action_names{"move",  "resign", "flag", "forfeit", "overtime",
                                                        "claim", "draw",   "undo", "accept",  "decline"};

constexpr std::string_view part_mark = "part ";

std::string times_text(const records::TimeLeft& left) {
    return fmt::format("{} {}", left[Side::X].count(), left[Side::O].count());
}

/// Only what the two sides must agree on.
records::Record essentials_of(const records::Record& record) {
    return {record.history, record.players,      record.declared,
            record.seed,    record.time_control, record.time_left};
}

/// The game as it is saved, with tabs in place of line ends, cut into parts that fit a line.
std::string game_lines(const message::FullRecord& game) {
    std::string text = records::record_text(essentials_of(game.record));
    if (text.size() > MessageReader::longest_game) throw Error("a game that is too long to send");
    std::ranges::replace(text, '\n', '\t');
    constexpr std::size_t part_size = Transport::longest_line - part_mark.size();
    std::string lines;
    for (std::size_t start = 0; start < text.size(); start += part_size)
        lines += fmt::format("{}{}\n", part_mark, text.substr(start, part_size));
    return fmt::format("{}game {}", lines, letter(game.guest));
}

message::FullRecord game_in(std::string text, Side guest) try {
    std::ranges::replace(text, '\t', '\n');
    records::Record record = essentials_of(records::read_record(text).record);
    if (!record.seed) throw Error("it has no seed");
    record.players[guest].level.reset();
    for (Player& player : record.players.values)
        player.name = to_utf8(from_utf8(player.name).substr(0, longest_name));
    return {std::move(record), guest};
} catch (const Error& error) {
    throw Error(fmt::format("a game that can't be read ({})", printable(error.what(), 150)));
}

/// The words of a line. A missing or malformed number reads as 0, and marks the line as bad.
class Fields {
public:
    explicit Fields(std::string_view line) : words_(words_of(line)) {}

    std::string_view word() {
        sound_ = sound_ && next_ < words_.size();
        return sound_ ? words_[next_++] : "";
    }

    int number(int most = 2'000'000'000) {
        const int value = parse_number<int>(word()).value_or(-1);
        sound_ = sound_ && value >= 0 && value <= most;
        return sound_ ? value : 0;
    }

    records::TimeLeft times() {
        return {std::chrono::milliseconds(number()), std::chrono::milliseconds(number())};
    }

    bool were_all_sound() const { return sound_ && next_ == words_.size(); }

private:
    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
    bool sound_ = true;
};

std::optional<Message> short_message_in(Fields& fields) {
    const std::string_view verb = fields.word();
    if (verb == "ready") return message::Ready{fields.times()};
    if (verb == "ping") return message::Ping{};
    if (verb == "rematch") return message::Rematch{};
    if (verb == "status") return message::Status{fields.number(), fields.number(1) == 1, fields.times()};
    const auto* name = std::ranges::find(action_names, verb);
    if (name == action_names.end()) return std::nullopt;
    const auto kind = static_cast<message::PeerAction::Kind>(name - action_names.begin());
    return message::PeerAction{kind,
                               std::string(kind == message::PeerAction::Kind::Move ? fields.word() : ""),
                               fields.number(), fields.times()};
}

}  // namespace

std::string lines_of(const Message& message) {
    const Overloaded text{[](const message::FullRecord& game) { return game_lines(game); },
                          [](const message::Ready& ready) { return "ready " + times_text(ready.left); },
                          [](message::Ping) { return std::string("ping"); },
                          [](message::Rematch) { return std::string("rematch"); },
                          [](const message::Status& status) {
                              return fmt::format("status {}{}{}", status.seen, status.running ? " 1 " : " 0 ",
                                                 times_text(status.left));
                          },
                          [](const message::PeerAction& action) {
                              return fmt::format("{}{}{} {} {}", action_names[static_cast<int>(action.kind)],
                                                 action.move.empty() ? "" : " ", action.move, action.seen,
                                                 times_text(action.left));
                          }};
    return std::visit(text, message) + '\n';
}

std::optional<Message> MessageReader::read(std::string_view line) {
    if (line.starts_with(part_mark)) {
        if (game_.size() + line.size() - part_mark.size() > longest_game)
            throw Error(fmt::format("a game of more than {} MB", longest_game >> 20));
        game_ += line.substr(part_mark.size());
        return std::nullopt;
    }
    if (line == "game X" || line == "game O")
        return game_in(std::exchange(game_, {}), side_of(line.back()).value());
    Fields fields(line);
    auto message = short_message_in(fields);
    if (!message || !fields.were_all_sound())
        throw Error(fmt::format("a line that makes no sense: {}", in_quotes(line)));
    return message;
}

}  // namespace millstack::net
