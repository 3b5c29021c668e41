#include "millstack/bots/bot.hpp"

#include "bots/bot_process.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::bots {
namespace {

using namespace std::chrono_literals;
using namespace controller;
using Output = BotProcess::Output;

/// How much a bot may overrun its time, so that a busy machine costs no game. The first move is allowed more.
constexpr std::chrono::milliseconds grace = 1s;
constexpr std::chrono::milliseconds first_grace = 5s;

constexpr std::chrono::milliseconds time_to_leave = 250ms;

/// One request for a move.
struct Go {
    Position position;
    std::vector<Move> legal;
    std::chrono::milliseconds time;
    std::chrono::milliseconds longest;
};

Action action_in(std::string_view answer, const Go& go) {
    const std::string word = lowercase(answer);
    if (word == "resign") return action::Resign{};
    const auto move = find_move(go.position, word);
    if (move && std::ranges::count(go.legal, *move) > 0) return action::Play{*move};
    throw Forfeit(fmt::format("answered {}, which is no legal move", in_quotes(answer)));
}

Action consult(BotProcess& process, const Go& go, const std::stop_token& stop) {
    Output output = process.read_line(0ms);
    if (output.kind == Output::Kind::Line)
        throw Forfeit(fmt::format("said {} without being asked", in_quotes(trim(output.text))));
    process.write(fmt::format("position {}\nlegal {}\ngo {}\n", go.position.text(),
                              moves_text(go.position.game(), go.legal), go.time.count()));
    output = process.read_line(go.longest, stop);
    const std::string_view text = trim(output.text);
    switch (output.kind) {
        case Output::Kind::Line: return action_in(text, go);
        case Output::Kind::End: throw Forfeit(process.how_it_ended());
        case Output::Kind::Flood:
            throw Forfeit(fmt::format("sent more than {} bytes for one answer: {}", BotProcess::longest_line,
                                      in_quotes(text)));
        case Output::Kind::Silence: break;
    }
    const std::string silence = fmt::format("gave no answer in {} ms", go.longest.count());
    if (!text.empty())
        throw Forfeit(fmt::format("{}, only {} without a line's end", silence, in_quotes(text)));
    throw Forfeit(fmt::format("{} (perhaps it doesn't flush its output){}", silence, process.last_words()));
}

class BotSeat final : public AnsweringSeat {
public:
    /// Starts the program at once, so that a wrong command is known before the game.
    BotSeat(Bot bot, Waker waker)
        : bot_(std::move(bot)),
          waker_(std::move(waker)),
          process_(std::make_unique<BotProcess>(bot_.command)) {}

    void tell(const Report& report, const Match& match) override {
        if (const auto* moved = std::get_if<report::Moved>(&report); moved != nullptr && moved->complete) {
            thinking_.reset();
            if (process_) catch_up(match.history());
        } else if (const auto* ended = std::get_if<report::Ended>(&report)) {
            dismiss(match.history(), ended->outcome.winner);
        } else if (std::holds_alternative<report::Jumped>(report)) {
            // The protocol has no undo, so a new process will be told the game as it now is.
            thinking_.reset();
            process_.reset();
        }
    }

    void ask(const SeatRequest& request) override {
        declines_draw_ = request.question == Question::DrawOffer;
        if (declines_draw_ || thinking_) return;  // It goes on thinking while a draw is offered.
        if (!process_) {
            process_ = std::make_unique<BotProcess>(bot_.command);
            plies_told_.reset();
            has_been_asked_ = false;
        }
        const Match& match = request.match;
        catch_up(match.history());
        const auto time = std::chrono::ceil<std::chrono::milliseconds>(request.allowance.value_or(bot_.time));
        const Go go{match.position(), match.turn().candidates(), time,
                    time + (std::exchange(has_been_asked_, true) ? grace : first_grace)};
        thinking_.emplace([this, go](const std::stop_token& stop) { return consult(*process_, go, stop); },
                          waker_);
    }

    std::optional<Action> answer() override {
        if (declines_draw_) return action::AnswerDraw{false};
        return thinking_ && thinking_->ready() ? std::optional(thinking_->result()) : std::nullopt;
    }

private:
    void catch_up(const History& history) {
        std::string lines =
            plies_told_ ? "" : fmt::format("game {} {}\n", history.game().id, history.start().variant());
        for (const Move& move : history.moves().subspan(plies_told_.value_or(0)))
            lines += fmt::format("played {}\n", move_text(history.game(), move));
        plies_told_ = history.length();
        process_->write(lines);
    }

    void dismiss(const History& history, std::optional<Side> winner) {
        thinking_.reset();
        if (!process_) return;
        catch_up(history);
        process_->write(fmt::format("result {}\n", !winner ? "1/2-1/2" : winner == Side::X ? "1-0" : "0-1"));
        leaving_.emplace(
            [process = std::move(process_)](const std::stop_token&) mutable {
                process->await_end(time_to_leave);
                process.reset();
            },
            Waker());
    }

    Bot bot_;
    Waker waker_;
    std::unique_ptr<BotProcess> process_;
    std::optional<int> plies_told_;  ///< Empty until it has been told which game this is.
    bool has_been_asked_ = false;
    bool declines_draw_ = false;
    // Last, so that they stop before the rest is destroyed. While it thinks, only that task uses the process.
    std::optional<Task<Action>> thinking_;
    std::optional<Task<void>> leaving_;
};

}  // namespace

SeatFactory seat_factory(Bot bot) {
    return [bot = std::move(bot)](const Waker& waker) { return std::make_unique<BotSeat>(bot, waker); };
}

}  // namespace millstack::bots
