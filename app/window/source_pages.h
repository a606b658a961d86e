// A view for each source, of which the current source's is shown. Each keeps its own zoom, scroll and choices.
#pragma once

#include "widgets/workspace/traces/sources.h"

#include <QStackedWidget>

namespace fl {

class SourcePages : public QStackedWidget {
    Q_OBJECT

public:
    using MakePage = std::function<QWidget*(OpenTrace&)>;

    /// With no `enginePage` it is empty for the engine.
    SourcePages(Sources& sources, QWidget* enginePage, MakePage makeTracePage);

private:
    std::map<const OpenTrace*, QWidget*> pages_; ///< The engine's is under null.
};

} // namespace fl
