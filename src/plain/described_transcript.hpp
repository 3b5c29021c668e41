#pragma once

#include <initializer_list>
#include <set>

#include "plain/describer.hpp"
#include "plain/transcript.hpp"

namespace millstack::plain {

/// Tells a game in short sentences, for a screen reader. It draws nothing, and each prompt is a whole line.
class DescribedTranscript final : public Transcript {
public:
    DescribedTranscript(const controller::Match& match, std::ostream& out, const Options& options);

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
    void say(std::initializer_list<std::string> sentences);
    std::string seating(Side side) const;
    std::vector<std::string> moves_played() const;
    std::string last_move() const;
    std::string recent_moves() const;
    bool is_news(const std::string& remark);

    const controller::Match& match_;
    std::ostream& out_;
    const Options& options_;
    const Describer& describer_;
    std::set<std::string> remarks_made_;
};

}  // namespace millstack::plain
