// The base of the views of a scene. They refresh when the playhead or the selection changes, once there is a scene.
#pragma once

#include "widgets/workspace/lazy_view.h"
#include "widgets/workspace/parts.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/selection.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace fl {

class RefreshedView : public LazyView {
    Q_OBJECT

public:
    RefreshedView(const Parts<Playhead, Selection>& parts, QWidget* parent, int millisecondsWhilePlaying);

protected:
    [[nodiscard]] bool isReady() const final;
    [[nodiscard]] bool isPlaying() const final;
    /// For richText(). Its links select their components.
    [[nodiscard]] QLabel* makeLinkLabel();

private:
    Playhead& playhead_;
    Selection& selection_;
};

/// `Wanted` is its Parts, with at least the playhead and the selection.
template <class Wanted>
class WorkspaceView : public RefreshedView {
public:
    explicit WorkspaceView(const Wanted& parts, QWidget* parent = nullptr, int millisecondsWhilePlaying = 120)
        : RefreshedView(parts, parent, millisecondsWhilePlaying), parts_(parts) {}

protected:
    [[nodiscard]] const Wanted& parts() const { return parts_; }

private:
    Wanted parts_;
};

} // namespace fl
