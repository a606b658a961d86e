#include "widgets/workspace/draw_focus.h"

#include "widgets/workspace/workspace.h"

namespace fl {

void DrawFocus::isolate(Stage stage) {
    isolated_ = stage != Stage::All ? std::optional(stage) : std::nullopt;
    step_.reset();
    Q_EMIT changed();
}

void DrawFocus::stepTo(DrawStep step) {
    isolated_.reset();
    step_ = step;
    Q_EMIT changed();
}

void DrawFocus::showAll() {
    isolate(Stage::All);
}

std::optional<ClusterPick> DrawFocus::pickedCluster() const {
    return cluster_ && cluster_->primitive == workspace_.selectedComponent() &&
                   cluster_->instance == workspace_.selectedInstance()
               ? cluster_
               : std::nullopt;
}

void DrawFocus::pickCluster(const ClusterPick& pick) {
    cluster_ = pick;
    workspace_.select(workspace_.state().game.components[pick.primitive].id, pick.instance);
    Q_EMIT changed();
}

void DrawFocus::forgetScene() {
    cluster_.reset();
    counting_.stop();
    pixels_.reset();
    isolated_.reset();
    step_.reset();
}

const Collection* DrawFocus::countable() const {
    const std::optional<DrawnView> drawn = currentViewOf(workspace_.state(), workspace_.viewIndex());
    return drawn && drawn->list != nullptr && !workspace_.state().verdictsAreOlder ? drawn->owner.collection.get()
                                                                                   : nullptr;
}

bool DrawFocus::isCounted() const {
    return pixels_ && pixels_->collection.get() == countable() && pixels_->view == workspace_.viewIndex();
}

std::shared_ptr<const PixelCounts> DrawFocus::pixels() const {
    return isCounted() ? pixels_ : nullptr;
}

std::shared_ptr<const PixelCounts> DrawFocus::askForPixels() {
    if (!isCounted() && countable() != nullptr && !counting_.isBusy()) {
        counting_.start(
            tr("Counting pixels"),
            [state = workspace_.state(), view = workspace_.viewIndex()](Job&) { return countPixels(state, view); },
            [this](std::shared_ptr<const PixelCounts> counted) {
                pixels_ = std::move(counted);
                Q_EMIT changed();
            });
    }
    return isCounted() || workspace_.isPlaying() ? pixels_ : nullptr;
}

} // namespace fl
