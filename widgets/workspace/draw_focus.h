// Which part of a view's drawing the user is looking at, and the pixels that it reached. The viewport and the
// collection view share it.
#pragma once

#include "core/analysis/explain/explain_clusters.h"
#include "core/analysis/picture/funnel.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/parts.h"

namespace fl {

/// The picture as it stands after some of a pass's draws.
struct DrawStep {
    Pass pass = Pass::Base;
    std::size_t draws = 0;

    bool operator==(const DrawStep&) const = default;
};

using DrawFocusParts = Parts<Playhead, Selection, ViewChoices>;

class DrawFocus : public QObject {
    Q_OBJECT

public:
    DrawFocus(const DrawFocusParts& parts, Jobs& jobs) : parts_(parts), counting_(jobs) {}

    /// Only one of the two holds at a time.
    [[nodiscard]] std::optional<Stage> isolated() const { return isolated_; }
    [[nodiscard]] std::optional<DrawStep> step() const { return step_; }
    void isolate(Stage stage);
    void stepTo(DrawStep step);
    void showAll();

    /// Those of the frame at the cursor. Null until they have been asked for and counted.
    [[nodiscard]] std::shared_ptr<const PixelCounts> pixels() const;
    /// Has them counted, if they are not, and changed() follows. During play it gives the latest meanwhile.
    [[nodiscard]] std::shared_ptr<const PixelCounts> askForPixels();

    /// The last that was clicked in the visibility buffer, while its instance is selected.
    [[nodiscard]] std::optional<ClusterPick> pickedCluster() const;
    /// Selects its instance too.
    void pickCluster(const ClusterPick& pick);

    void forgetScene();

Q_SIGNALS:
    void changed();

private:
    /// Null unless the state's verdicts have been submitted.
    [[nodiscard]] const Collection* countable() const;
    [[nodiscard]] bool isCounted() const;

    DrawFocusParts parts_;
    std::optional<Stage> isolated_;
    std::optional<DrawStep> step_;
    std::optional<ClusterPick> cluster_;
    std::shared_ptr<const PixelCounts> pixels_;
    JobSlot counting_;
};

} // namespace fl
