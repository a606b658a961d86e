// How one view sends the user to another, which it does not know.
#pragma once

#include "core/findings/finding.h"
#include "core/model/scene/properties.h"

#include <QObject>

namespace fl {

class Navigation : public QObject {
    Q_OBJECT

public:
    /// What there is to read about the selected component.
    void showComponent() { Q_EMIT componentRequested(); }
    /// Of the change that begins at this event.
    void showJourney(Cursor change) { Q_EMIT journeyRequested(change); }
    /// What a finding's fix does to these frames.
    void showFix(const Fix& fix, FrameRange frames) { Q_EMIT fixRequested(fix, frames); }
    /// Those of this name, in the cursor's frame.
    void showSpans(const QString& name) { Q_EMIT spansRequested(name); }
    /// The chosen frames, beside those of another scene or capture.
    void compareWith(const QString& path) { Q_EMIT comparisonRequested(path); }
    /// A model file could not be read, or there is something to say of it.
    void showModels() { Q_EMIT modelsNeedAttention(); }

    /// On the canvas, whether or not a character runs it.
    void showGraph(const std::string& name) { Q_EMIT graphRequested(name); }
    /// On its timeline.
    void showClip(const std::string& name) { Q_EMIT clipRequested(name); }
    /// The form of a mesh or a material.
    void showAsset(PropertyKind kind, const std::string& name) { Q_EMIT assetRequested(kind, name); }

Q_SIGNALS:
    void graphRequested(const std::string& name);
    void clipRequested(const std::string& name);
    void assetRequested(fl::PropertyKind kind, const std::string& name);
    void componentRequested();
    void journeyRequested(fl::Cursor change);
    void fixRequested(const fl::Fix& fix, fl::FrameRange frames);
    void spansRequested(const QString& name);
    void comparisonRequested(const QString& path);
    void modelsNeedAttention();
};

} // namespace fl
