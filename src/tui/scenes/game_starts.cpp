// The ways to begin a game, or to go on with one.
#include "tui/scenes/game_scene.hpp"

namespace millstack::tui {
namespace {

ScenePtr make_autosaved(Context& context, records::Record record, controller::Saver saver,
                        const controller::Guests& guests = {}) {
    controller::Match match(std::move(record));
    saver.keep_in(controller::autosave_for(match, context.archive));
    return make_game(context, std::move(match), std::move(saver), guests);
}

}  // namespace

ScenePtr make_game(Context& context, controller::Referee referee) {
    return std::make_unique<GameScene>(context, std::move(referee), controller::Guests());
}

ScenePtr make_game(Context& context, controller::Match match, controller::Saver saver,
                   const controller::Guests& guests) {
    if (context.saves_in_background) saver.save_in_background(context.wake);
    controller::Seats seats = controller::seats_with(guests, match.record().players, context.wake);
    controller::Referee referee(std::move(match), std::move(seats), std::move(saver));
    return std::make_unique<GameScene>(context, std::move(referee), guests);
}

ScenePtr make_new_game(Context& context, records::Record record, const controller::Guests& guests) {
    return make_autosaved(context, std::move(record), {}, guests);
}

ScenePtr make_opened(Context& context, const records::Record& record, const StudyOptions& options) {
    return record.outcome() ? make_study(context, record, options)
                            : make_autosaved(context, record, controller::Saver(options.source));
}

ScenePtr make_resumed_game(Context& context, const records::ArchivedGame& game) {
    if (auto appointment = remote::appointment_for(game, context.archive)) {
        return appointment->needs_code() ? make_join_dialog(context, appointment->invitation.address)
                                         : make_lobby(context, std::move(*appointment));
    }
    controller::Saver saver;
    saver.keep_in(context.archive.resume(game));
    return make_game(context, controller::Match(game.record), std::move(saver));
}

}  // namespace millstack::tui
