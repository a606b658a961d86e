#include "app/window/menus/profile_menu.h"

#include "widgets/profiler/differences_view.h"

namespace fl {

ProfileMenu::ProfileMenu(Sources& sources, QWidget* window) : QMenu(tr("&Profile"), window), sources_(sources) {
    const auto goToHitch = [](bool forwards) {
        return [forwards](ProfiledSource& source) {
            if (!source.goToHitch(forwards)) {
                Q_EMIT source.noted(tr("There are no hitches"));
            }
        };
    };
    add("nextHitch", tr("Next &hitch"), Qt::Key_F8, goToHitch(true));
    add("previousHitch", tr("&Previous hitch"), Qt::SHIFT | Qt::Key_F8, goToHitch(false));
    add("findSpan", tr("&Find in the timeline"), QKeySequence::Find,
        [this](ProfiledSource&) { Q_EMIT findRequested(); });
    add("compareWith", tr("&Compare with…"), {},
        [window](ProfiledSource& source) { askWhatToCompareWith(window, source); });
    addSeparator();
    add("nextSource", tr("Ne&xt open source"), Qt::CTRL | Qt::Key_Tab,
        [this](ProfiledSource&) { Q_EMIT nextSourceRequested(); });
    addTraceActions();
}

QAction* ProfileMenu::add(const char* id, const QString& text, const QKeySequence& key,
                          const std::function<void(ProfiledSource&)>& act) {
    QAction* action = addAction(text, key, this, [this, act] {
        if (sources_.current().isReady()) {
            act(sources_.current());
        }
    });
    action->setObjectName(QLatin1String(id));
    action->setShortcutContext(Qt::ApplicationShortcut);
    return action;
}

/// They are hidden for the engine, whose own menus have their keys.
void ProfileMenu::addTraceActions() {
    const QList<QAction*> ofTraces{add("nextTraceFrame", tr("&Next frame"), Qt::Key_F10,
                                       [](ProfiledSource& source) { source.goToFrame(source.currentFrame() + 1); }),
                                   add("previousTraceFrame", tr("P&revious frame"), Qt::SHIFT | Qt::Key_F10,
                                       [](ProfiledSource& source) { source.goToFrame(source.currentFrame() - 1); }),
                                   add("useAsMarker", tr("Use the chosen timer as the frame &marker"),
                                       Qt::CTRL | Qt::Key_M,
                                       [this](ProfiledSource& source) {
                                           if (!source.session().timer().empty()) {
                                               sources_.currentTrace()->setMarker(source.session().timer());
                                           }
                                       }),
                                   addAction(tr("C&lose the trace"), Qt::CTRL | Qt::Key_W, this,
                                             [this] { sources_.close(*sources_.currentTrace()); })};
    const auto follow = [this, ofTraces] {
        const bool showsTrace = sources_.currentTrace() != nullptr;
        for (QAction* action : ofTraces) {
            action->setVisible(showsTrace);
        }
        findChild<QAction*>(QStringLiteral("compareWith"))
            ->setShortcut(showsTrace ? QKeySequence(Qt::CTRL | Qt::Key_D) : QKeySequence());
    };
    connect(&sources_, &Sources::changed, this, follow);
    follow();
}

} // namespace fl
