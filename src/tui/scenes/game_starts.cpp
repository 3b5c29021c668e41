// The ways to begin a game, or to go on with one.
#include "tui/scenes/game_scene.hpp"

namespace millstack::tui {
namespace {

ScenePtr make_autosaved(Context& context, records::Record record, controller::Saver saver,
                        const controller::SeatFactories& factories = {}) {
    controller::Match match(std::move(record));
    saver.keep_in(controller::autosave_for(match, context.archive));
    return make_game(context, std::move(match), std::move(saver), factories);
}

}  // namespace

ScenePtr make_game(Context& context, controller::Referee referee) {
    return std::make_unique<GameScene>(context, std::move(referee), controller::SeatFactories());
}

ScenePtr make_game(Context& context, controller::Match match, controller::Saver saver,
                   const controller::SeatFactories& factories) {
    if (context.saves_in_background) saver.save_in_background(context.waker);
    controller::Seats seats = controller::seats_with(factories, match.record().players, context.waker);
    controller::Referee referee(std::move(match), std::move(seats), std::move(saver));
    return std::make_unique<GameScene>(context, std::move(referee), factories);
}

ScenePtr make_new_game(Context& context, records::Record record, const controller::SeatFactories& factories) {
    return make_autosaved(context, std::move(record), {}, factories);
}

ScenePtr make_opened(Context& context, const records::Record& record, const StudyOptions& options) {
    return record.outcome() ? make_study(context, record, options)
                            : make_autosaved(context, record, controller::Saver(options.source));
}

ScenePtr make_resumed_game(Context& context, const records::ArchivedGame& game) {
    if (auto config = net::config_for(game, context.archive)) {
        return config->needs_code() ? make_join_dialog(context, config->invitation.address)
                                    : make_lobby(context, std::move(*config));
    }
    controller::Saver saver;
    saver.keep_in(context.archive.resume(game));
    return make_game(context, controller::Match(game.record), std::move(saver));
}

}  // namespace millstack::tui
