// How the window follows its current source and its layout.
#include "app/window/main_window.h"
#include "app/window/menus/file_menu.h"
#include "app/window/source_bar.h"
#include "app/window/transport_bar.h"
#include "core/io/scene/scene_file.h"
#include "widgets/common/words.h"
#include "widgets/editor/inspector_view.h"
#include "widgets/tours/demo_guide.h"
#include "widgets/tours/tour_bar.h"
#include "widgets/viewport/viewport_controls.h"
#include "widgets/viewport/viewport_view.h"

#include <QComboBox>
#include <QDockWidget>
#include <QFileInfo>

namespace fl {

void MainWindow::followSources() {
    Sources& sources = workspace_.sources();
    followSource(sources.engine());
    connect(&sources, &Sources::changed, this, &MainWindow::showCurrentSource);
    connect(&sources, &Sources::added, this, [this](OpenTrace* trace) { followSource(*trace); });
    connect(&sources, &Sources::opened, this, [this](OpenTrace* trace) {
        files_->noteUsed(toQt(trace->path()));
        rememberChoicesIn(*trace);
        if (!trace->hasTimedFrames() && trace->profile()->file->hasOnlyTotals()) {
            showPanel(Panel::Statistics);
        }
    });
    connect(&sources, &Sources::openFailed, this, [this](const QString& cause) {
        if (reportsOpenFailures_ && !cause.isEmpty()) {
            makeProblemBox(this, cause)->open();
        }
    });
    // A window that began with a trace has nothing else to show.
    connect(
        &sources, &Sources::closing, this,
        [this] {
            if (reportsOpenFailures_ && workspace_.sources().traces().empty() && !workspace_.playhead().hasScene() &&
                !workspace_.opening().isOpening()) {
                workspace_.opening().open({.source = std::string(newSceneSource)});
                showWelcome();
            }
        },
        Qt::QueuedConnection);
    connect(&workspace_.opening(), &Opening::opened, this, [this] {
        if (const std::optional<Layout> layout = std::exchange(layoutOfNextScene_, std::nullopt)) {
            setLayoutPreset(*layout);
        }
    });
    connect(&workspace_.opening(), &Opening::failed, this, [this] { layoutOfNextScene_.reset(); });
}

void MainWindow::followSource(ProfiledSource& source) {
    connect(&source, &ProfiledSource::callersRequested, this, [this] { showPanel(Panel::CallTree); });
    if (&source != &workspace_.sources().engine()) {
        connect(&source, &ProfiledSource::comparisonChanged, this, [this] { showPanel(Panel::Differences); });
    }
}

void MainWindow::rememberChoicesIn(OpenTrace& trace) {
    const QString path = QFileInfo(toQt(trace.path())).absoluteFilePath();
    trace.session().setBookmarks(bookmarks_.value(path));
    trace.session().changeLanes([&](LaneChoices& lanes) { lanes = lanes_.value(path, lanes); });
    connect(&trace.session(), &TraceSession::lanesChanged, this,
            [this, &trace, path] { lanes_[path] = trace.session().lanes(); });
    connect(&trace.session(), &TraceSession::bookmarksChanged, this, [this, &trace, path] {
        bookmarks_[path] = trace.session().bookmarks();
        storePreferences();
    });
}

void MainWindow::showCurrentSource() {
    const bool showsTrace = workspace_.sources().currentTrace() != nullptr;
    if (showsTrace) {
        hideWelcome();
        tours_.stop();
    }
    if (showsTrace != (layouts_.presetOf(layouts_.current()) == Layout::Trace)) {
        layouts_.show(QString(layouts_.lastFor(showsTrace)));
    }
    showTitle();
}

void MainWindow::showLayout(const QString& name) {
    Sources& sources = workspace_.sources();
    const bool isForTrace = layouts_.presetOf(name) == Layout::Trace;
    if (isForTrace && sources.traces().empty()) {
        workspace_.notices().note(tr("That layout is for traces. Open one first"));
        followLayout();
        return;
    }
    hideWelcome();
    layouts_.show(name);
    if (isForTrace != (sources.currentTrace() != nullptr)) {
        sources.show(isForTrace ? sources.traces().back().get() : nullptr);
    }
}

void MainWindow::followLayout() {
    const Layout preset = layouts_.presetOf(layouts_.current());
    layoutChoice_->clear();
    for (const QString& name : layouts_.names()) {
        layoutChoice_->addItem(LayoutKeeper::titleOf(name), name);
    }
    layoutChoice_->setCurrentIndex(layoutChoice_->findData(layouts_.current()));
    panels_[Panel::Inspector]->findChild<InspectorView*>()->setPropertiesFirst(preset == Layout::Editor);
    workspace_.traceLoader().session().setShowsPath(preset == Layout::Tasks);

    if (preset != Layout::Trace && std::exchange(presetOfCameras_, preset) != preset) {
        constexpr int roomForBothCameras = 1600;
        const bool showsBoth = preset == Layout::Visibility && width() >= roomForBothCameras;
        viewport_->controls().setCameras(showsBoth ? Cameras::Both : Cameras::Observer);
    }

    // Hidden, the engine's menus and toolbar also give up their keys.
    transport_->setVisible(preset != Layout::Trace);
    for (QAction* menu : sceneMenus_) {
        menu->setVisible(preset != Layout::Trace);
    }
    files_->setShowsScene(preset != Layout::Trace);
    sourceBar_->refresh();
    tourBar_->refresh();
}

void MainWindow::openDemo(const QString& source, std::optional<Layout> layout) {
    if (!layout) {
        layout = layoutNames.keyOf(layoutOfDemo(source).toStdString());
    }
    keeper_.whenSafe(this, [this, source, layout] {
        layoutOfNextScene_ = layout;
        files_->openScene(source);
    });
}

void MainWindow::compareWhenOpen(const QString& other) {
    Sources& sources = workspace_.sources();
    if (OpenTrace* trace = sources.currentTrace()) {
        connect(
            trace, &OpenTrace::profileChanged, this, [trace, other] { trace->compareWith(other); },
            Qt::SingleShotConnection);
        return;
    }
    // A live scene's own frames are what a capture is compared with, so they must have run.
    const auto waiting = std::make_shared<QMetaObject::Connection>();
    *waiting = connect(&workspace_.playhead(), &Playhead::changed, this, [this, other, waiting] {
        if (workspace_.playhead().hasScene() && workspace_.transport().isEngineStopped() && disconnect(*waiting)) {
            workspace_.sources().engine().compareWith(other);
        }
    });
}

} // namespace fl
