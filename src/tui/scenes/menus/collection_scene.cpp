// The games of a file that holds several.
#include <fmt/format.h>

#include <map>

#include "millstack/controller/text/commentary.hpp"
#include "millstack/controller/text/wording.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/board/move_list.hpp"
#include "tui/scenes/menus/list_page.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

/// The players' names, or else the game and its first moves.
std::string heading_of(const records::Record& record) {
    const controller::Wording wording(record.players);
    const auto name = [&](Side side) { return printable(wording.label(side), 10); };
    if (record.players != PerSide<Player>()) return fmt::format("{} v {}", name(Side::X), name(Side::O));
    const History& history = record.history;
    const std::string moves =
        moves_text(history.game(), history.moves().first(std::min(history.length(), 4)));
    return fmt::format("{}: {}", capitalised(history.game().id), moves.empty() ? "a position" : moves);
}

/// "Club night, 2026.03.14. "
std::string occasion_of(const records::Record& record) {
    std::vector<std::string> parts;
    for (const auto& [name, value] : record.other_tags) {
        const bool is_known = value.find_first_not_of("?.- ") != std::string::npos;
        if (is_known && (name == "Event" || name == "Date")) parts.push_back(printable(value, 20));
    }
    return parts.empty() ? "" : join(parts, ", ") + ".\n";
}

class CollectionScene final : public Scene {
public:
    using Choose = std::function<void(const records::Reading&)>;

    CollectionScene(Context& context, GameList list, Choose choose)
        : context_(context),
          page_(context, fmt::format("{} in {}", counted(list.games->size(), "game"),
                                     printable(list.file.filename().string()))),
          list_(std::move(list)),
          choose_(std::move(choose)) {}

    void appear() override {
        if (std::exchange(has_appeared_, true)) reload();
        page_.menu().show(list_.games->size(), [this](int row) {
            const auto known = items_.find(row);
            return known != items_.end() ? known->second : items_[row] = item_for(row + 1);
        });
    }

    KeyTable keys() override { return page_.keys(); }
    void paint(Canvas& canvas) const override { page_.paint(canvas); }

private:
    /// The study board may have saved one of the games.
    void reload() try {
        list_.games = std::make_shared<records::Collection>(records::Collection::load(list_.file));
        items_.clear();
    } catch (const Error& error) {
        context_.notices.post(error.what());
    }

    records::Reading read(int number) const {
        records::Assumptions assumptions = list_.assumptions;
        assumptions.number = number;
        return records::read_game(*list_.games, assumptions);
    }

    /// Choosing a game that can't be read shows the whole reason in a notice.
    MenuItem item_for(int number) {
        const std::size_t digit_count = fmt::to_string(list_.games->size()).size();
        MenuItem item{.label = fmt::format("{:>{}}. ", number, digit_count),
                      .open = [this, number] { choose_(read(number)); }};
        try {
            const records::Record record = read(number).record;
            const auto outcome = record.outcome();
            item.label += heading_of(record);
            item.value = !outcome          ? ""
                         : outcome->winner ? fmt::format("{} won", letter(*outcome->winner))
                                           : "drawn";
            item.detail = fmt::format(
                "{}{}.\n{}{}", occasion_of(record), controller::game_title(record.history.start()),
                counted(last_move_number(record.history), "move"), outcome ? "." : ", unfinished.");
            item.position = record.history.position();
        } catch (const Error& error) {
            item.label += "Can't be read";
            // The title names the file, so the error's context is left out.
            item.detail = capitalised(Error(error.location(), error.cause()).what());
            item.open = [this, reason = item.detail] { context_.notices.post(reason); };
        }
        return item;
    }

    Context& context_;
    ListPage page_;
    GameList list_;
    Choose choose_;
    std::map<int, MenuItem> items_;  ///< By row. A game is read when it first comes into view.
    bool has_appeared_ = false;
};

}  // namespace

ScenePtr make_game_list(Context& context, GameList list,
                        std::function<void(const records::Reading&)> choose) {
    return std::make_unique<CollectionScene>(context, std::move(list), std::move(choose));
}

ScenePtr make_game_list(Context& context, GameList list, RecordOpener opener, StudyOptions options) {
    options.file = list.file;
    return make_game_list(context, std::move(list),
                          [&context, opener, options](const records::Reading& reading) mutable {
                              options.source = reading.source;
                              context.notices.post(reading.note);
                              context.open(opener(context, reading.record, options));
                          });
}

}  // namespace millstack::tui
