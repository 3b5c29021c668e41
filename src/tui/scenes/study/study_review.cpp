// The review of the main line, as StudyScene shows it.
#include <algorithm>

#include "tui/scenes/study/study_scene.hpp"

namespace millstack::tui {

const engine::Judgement* StudyScene::judgement_here() const {
    const int index = tree().ply(study_.node()) - 1;
    const bool judged = !study_.in_variation() && index >= 0 && index < std::ssize(judgements_);
    return judged ? &judgements_[index] : nullptr;
}

const engine::Judgement* StudyScene::error_here() const {
    const engine::Judgement* judged = judgement_here();
    return judged != nullptr && judged->is_error() ? judged : nullptr;
}

void StudyScene::toggle_review() {
    judgements_ = {};
    if (review_) return review_.reset();
    cursor_is_out_ = false;
    review_.emplace(main_line(), context_.waker);
    reviewed_moves_.assign(main_line().moves().begin(), main_line().moves().end());
}

/// When the main line changes, the judgements hold as far as it is the same.
void StudyScene::keep_review_current() {
    if (!review_) return;
    if (!std::ranges::equal(reviewed_moves_, main_line().moves())) {
        const auto same =
            std::ranges::mismatch(reviewed_moves_, main_line().moves()).in1 - reviewed_moves_.begin();
        std::vector<engine::Judgement> known(judgements_.begin(),
                                             judgements_.begin() + std::min(same, std::ssize(judgements_)));
        judgements_ = {};
        review_.emplace(main_line(), std::move(known), context_.waker);
        reviewed_moves_.assign(main_line().moves().begin(), main_line().moves().end());
    }
    judgements_ = review_->judgements();
}

void StudyScene::go_to_error(int step) {
    // From a variation, the move that it branches after is the previous one.
    const int here = tree().ply(study_.branching_point()) - 1;
    const int first = step < 0 && study_.in_variation() ? here : here + step;
    for (int index = first; index >= 0 && index < std::ssize(judgements_); index += step) {
        if (!judgements_[index].is_error()) continue;
        cursor_is_out_ = false;
        return jump(study_.main_move(index + 1));
    }
    say_none_found(step > 0 ? "No later mistake has been found." : "There is no earlier mistake.");
}

/// `verdict` is what a finished review has to say.
void StudyScene::say_none_found(const char* verdict) {
    context_.notices.post(!review_             ? "Press v to review the game first."
                          : review_->running() ? "The review is still judging the moves."
                                               : verdict);
}

}  // namespace millstack::tui
