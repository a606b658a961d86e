#include "widgets/workspace/draw_focus.h"

#include "widgets/workspace/playhead.h"
#include "widgets/workspace/selection.h"
#include "widgets/workspace/view_choices.h"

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
    if (cluster_ && cluster_->primitive == parts_.selection().component() &&
        cluster_->instance == parts_.selection().instance()) {
        return cluster_;
    }
    return std::nullopt;
}

void DrawFocus::pickCluster(const ClusterPick& pick) {
    cluster_ = pick;
    parts_.selection().select(parts_.playhead().state().game.components[pick.primitive].id, pick.instance);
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
    const std::optional<DrawnView> drawn = currentViewOf(parts_.playhead().state(), parts_.choices().viewIndex());
    if (drawn && drawn->list != nullptr && !parts_.playhead().state().verdictsAreOlder) {
        return drawn->owner.collection.get();
    }
    return nullptr;
}

bool DrawFocus::isCounted() const {
    return pixels_ && pixels_->collection.get() == countable() && pixels_->view == parts_.choices().viewIndex();
}

std::shared_ptr<const PixelCounts> DrawFocus::pixels() const {
    return isCounted() ? pixels_ : nullptr;
}

std::shared_ptr<const PixelCounts> DrawFocus::askForPixels() {
    if (!isCounted() && countable() != nullptr && !counting_.isBusy()) {
        counting_.start(
            tr("Counting pixels"),
            [state = parts_.playhead().state(), view = parts_.choices().viewIndex()](Job&) {
                return countPixels(state, view);
            },
            [this](std::shared_ptr<const PixelCounts> counted) {
                pixels_ = std::move(counted);
                Q_EMIT changed();
            });
    }
    return isCounted() || parts_.playhead().isPlaying() ? pixels_ : nullptr;
}

} // namespace fl
