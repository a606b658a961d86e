// How a run begins: by opening a source, in the background.
#pragma once

#include "core/cvars/cvars.h"
#include "widgets/workspace/document/scene_store.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/parts.h"

#include <QObject>

namespace fl {

class FrameSource;
struct RunPlan;

struct OpenRequest {
    std::string source;
    double scale = 1;
    std::optional<int> workers;
    std::vector<CVarWrite> cvars;
    std::optional<std::uint32_t> pauseAfter; ///< Frames to run at full speed before pausing. Without it, it plays.
    std::string select;                      ///< A path to select in place of the scene's own choice.
    std::optional<Recovery> recovery;        ///< If the source is an autosave.
    bool virtualize = false;                 ///< Every mesh that can be.
};

using OpeningParts =
    Parts<Playhead, Selection, Document, Transport, Session, ViewChoices, Notices, Jobs, SceneStore, Breakpoints>;

class Opening : public QObject {
    Q_OBJECT

public:
    /// `chores` are jobs that the user is not shown.
    Opening(const OpeningParts& parts, Jobs& chores);

    /// The open scene runs on until the new one is ready, and stays if that fails.
    void open(OpenRequest request);
    void cancel();
    [[nodiscard]] bool isOpening() const { return loading_.isPending(); }
    /// From 0 to 1.
    [[nodiscard]] double progress() const { return loading_.progress(); }

    [[nodiscard]] const std::string& source() const { return source_; }
    [[nodiscard]] bool wasOpenedFromCapture() const { return wasCapture_; }
    /// Tells views that were made after the scene was opened all about it.
    void announceScene();

Q_SIGNALS:
    /// The document is about to be replaced.
    void replacing();
    /// After Playhead::sceneChanged(), if that was for open().
    void opened();
    void failed(const QString& cause);

private:
    struct Loaded;

    [[nodiscard]] Result<Loaded> load(const OpenRequest& request, std::size_t historyBudget,
                                      const Progress& progress) const;
    void finishOpen(const OpenRequest& request, Loaded loaded);

    OpeningParts parts_;
    std::string source_;
    bool wasCapture_ = false;

    JobSlot loading_;
};

} // namespace fl
