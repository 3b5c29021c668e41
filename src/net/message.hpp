// What two referees tell each other. docs/dev/protocol.md has the protocol.
#pragma once

#include <variant>

#include "millstack/records/record.hpp"

namespace millstack::net {

namespace message {

/// The host's whole record, with which every connection begins.
struct FullRecord {
    records::Record record;
    Side guest;
};

/// The guest's answer to that.
struct Ready {
    records::TimeLeft left;
};

/// An action is anything that a player does to the game: a move, an offer, an answer or an ending.
struct PeerAction {
    enum class Kind : std::uint8_t {
        Move,
        Resign,
        Flag,  ///< The sender has run out of time.
        Forfeit,
        Overtime,  ///< By the sender's timing, the receiver has run out of time.
        Claim,     ///< The link was down for long enough, and the sender has taken the win.
        OfferDraw,
        AskUndo,
        Accept,
        Decline
    };

    Kind kind;
    std::string move;
    int seen = 0;  ///< How many of the receiver's actions the sender had received, since the last FullRecord.
    records::TimeLeft left;
};

/// Confirms actions, and says whether the sender's clock runs.
struct Status {
    int seen = 0;
    bool running = false;
    records::TimeLeft left;
};

struct Rematch {};
struct Ping {};

}  // namespace message

using Message = std::variant<message::FullRecord, message::Ready, message::PeerAction, message::Status,
                             message::Rematch, message::Ping>;

/// One line, or for a FullRecord several. Throws Error if that is too long.
std::string lines_of(const Message& message);

class MessageReader {
public:
    static constexpr std::size_t longest_game = 1 << 20;

    /// Empty if the line is only a part of a message. An Error's text completes the sentence "you sent ...".
    std::optional<Message> read(std::string_view line);

private:
    std::string game_;
};

}  // namespace millstack::net
