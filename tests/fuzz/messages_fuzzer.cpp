// Any lines from a friend, to a host and to a guest. The game must stay one that can be saved and read again.
#include "fuzz/fuzzing.hpp"
#include "games.hpp"
#include "millstack/controller/referee.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "remote/fake_link.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;

namespace {

/// A line of one character is what the player here does meanwhile.
void play_here(char key, Referee& referee, Time now) {
    const std::array<Action, 4> actions{action::Undo{}, action::OfferDraw{}, action::AnswerDraw{true},
                                        action::Resign{}};
    const std::vector<Spot> options = referee.match().turn().options();
    if (key >= 'a' && key <= 'd') referee.submit(actions[key - 'a'], now);
    if (key == 'n' || key == 'y') referee.friend_seat()->answer_undo(key == 'y');
    if (key >= '0' && key <= '9' && !options.empty())
        referee.submit(action::Choose{options[key % options.size()]}, now);
}

void feed(std::string_view text, const Game& game, bool hosts) {
    using Kind = remote::LinkEvent::Kind;
    const records::Record start{.history = History(Position::start(game), true),
                                .seed = 1,
                                .time_control = records::parse_time_control("1+1")};
    LinkEnd end;
    Referee referee(Match(start), seats_with(friend_at(end, hosts, Side::O), {}, [] {}));
    end.arrived.push_back({Kind::Up});
    const std::string greeting = remote::lines_of(hosts ? remote::Message(remote::message::Ready())
                                                        : remote::message::Game{start, Side::X});
    const std::string lines = concat(greeting, text);
    Time now;
    for (const std::string_view line : split(lines, '\n')) {
        now += std::chrono::seconds(1);
        line.size() == 1 ? play_here(line[0], referee, now)
                         : end.arrived.push_back({Kind::Line, std::string(line)});
        while (!referee.poll(now).empty()) continue;
        require(end.fault == printable(end.fault, 400), "a complaint is short and printable");
    }
    const std::string saved = records::record_text(referee.match().record());
    require(records::record_text(records::read_record(saved)) == saved, "the game reads back equal");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    for (const Game* game : all_games()) {
        for (const bool hosts : {false, true}) feed(as_text(data, size), *game, hosts);
    }
    return 0;
}
