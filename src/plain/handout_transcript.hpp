#pragma once

#include "plain/format.hpp"
#include "plain/transcript.hpp"

namespace millstack::plain {

/// Prints a game as the original programs did, with a board after every move.
class HandoutTranscript final : public Transcript {
public:
    HandoutTranscript(const controller::Match& match, std::ostream& out, const Options& options);

    void begin() override;
    void moved(const controller::report::Moved& report) override;
    void jumped() override;
    void ended(const Outcome& outcome) override;
    void result(const Outcome& outcome) override;
    void farewell() override;
    void unfinished() override;

    void clocks(const controller::Clock& clock) override;
    void prompt() override;
    void prompt_for_landing(const Turn& turn) override;
    void refuse_move(std::string_view cause) override;
    void refuse_yes_or_no() override;

    void board() override;
    void moves() override;
    void hint(const controller::Hint& found) override;

private:
    void print_as_typed(const Move& move, int ply);

    const controller::Match& match_;
    std::ostream& out_;
    const Options& options_;
    const Format& format_;
};

}  // namespace millstack::plain
