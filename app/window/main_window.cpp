#include "app/window/main_window.h"

#include "app/window/status_line.h"
#include "app/window/transport_bar.h"
#include "widgets/anim/anim_view.h"
#include "widgets/common/file_dialog.h"
#include "widgets/common/markers.h"
#include "widgets/common/words.h"
#include "widgets/components/component_table.h"
#include "widgets/components/components_view.h"
#include "widgets/components/journey_view.h"
#include "widgets/components/marks_view.h"
#include "widgets/cvars/console_view.h"
#include "widgets/cvars/cvars_view.h"
#include "widgets/debugger/breakpoints_view.h"
#include "widgets/debugger/event_log.h"
#include "widgets/debugger/render_queue_view.h"
#include "widgets/editor/inspector_view.h"
#include "widgets/editor/outliner_view.h"
#include "widgets/editor/why_view.h"
#include "widgets/tasks/critical_path_view.h"
#include "widgets/tasks/playground_view.h"
#include "widgets/tasks/task_inspector.h"
#include "widgets/tasks/ticks_view.h"
#include "widgets/timeline/frame_strip.h"
#include "widgets/timeline/statistics_view.h"
#include "widgets/timeline/timeline_pane.h"
#include "widgets/timeline/timeline_view.h"
#include "widgets/viewport/viewport_controls.h"
#include "widgets/viewport/viewport_view.h"
#include "widgets/workspace/exports.h"

#include "widgets/anim/bones_view.h"
#include "widgets/anim/character_view.h"
#include "widgets/anim/pipeline_view.h"
#include "widgets/anim/tracks_view.h"
#include "widgets/collection/collection_view.h"
#include "widgets/collection/pops_view.h"
#include <QActionGroup>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QStatusBar>

namespace fl {

QMessageBox* makeProblemBox(QWidget* parent, const QString& cause) {
    auto* box = new QMessageBox(QMessageBox::Warning, QApplication::applicationName(), cause, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

MainWindow::MainWindow()
    : viewport_(new ViewportView(workspace_, this)), transport_(new TransportBar(workspace_, this)),
      layouts_(new QComboBox(this)) {
    setWindowIcon(glyphIcon(Glyph::Application));
    setCentralWidget(viewport_);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    addPanels();
    addToolBars();
    addFileMenu();
    addEditMenu();
    addRunMenu();
    addViewMenu();
    addHelpMenu();
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new StatusLine(workspace_, this), 1);

    const auto report = [this](const QString& cause) { makeProblemBox(this, cause)->open(); };
    // Queued, since the field that refused the input is still handling the key.
    connect(&workspace_, &Workspace::failed, this, report, Qt::QueuedConnection);
    connect(&workspace_, &Workspace::openFailed, this, [this, report](const QString& cause) {
        if (reportsOpenFailures_) {
            report(cause);
        }
    });
    connect(&workspace_, &Workspace::sceneChanged, this, &MainWindow::showTitle);
    connect(&workspace_, &Workspace::spanSelected, this, [this] { panels_[Panel::Task]->raise(); });
    connect(&workspace_, &Workspace::journeyRequested, this, [this] { showPanel(Panel::Journey); });
    connect(&workspace_, &Workspace::componentRequested, this, [this] {
        panels_[Panel::Inspector]->raise();
        panels_[Panel::Why]->raise();
    });
    const QRect available = screen()->availableGeometry();
    resize(available.size().boundedTo({1920, 1080}));
    if (size() == available.size()) {
        // Otherwise the title bar would push the status bar off the screen.
        setWindowState(Qt::WindowMaximized);
    }
    setLayoutPreset(Layout::Overview);
}

MainWindow::~MainWindow() {
    // The views refer to the workspace, which as a member would otherwise go before them.
    hide();
    delete viewport_;
    for (QDockWidget* panel : panels_.all) {
        delete panel;
    }
    qDeleteAll(findChildren<QToolBar*>());
    delete statusBar();
}

void MainWindow::addPanels() {
    auto* outliner = new OutlinerView(workspace_);
    connect(outliner, &OutlinerView::focusRequested, viewport_, &ViewportView::focusOnSelection);
    addPanel(Panel::Outliner, "outliner", tr("Outliner"), outliner);
    addPanel(Panel::Inspector, "inspector", tr("Inspector"), new InspectorView(workspace_));
    addPanel(Panel::Why, "why", tr("Why?"), new WhyView(workspace_));
    addPanel(Panel::Components, "components", tr("Components"), new ComponentsView(workspace_));
    addPanel(Panel::ComponentTable, "componentTable", tr("All components"), new ComponentTable(workspace_));
    addPanel(Panel::Marks, "marks", tr("Mark history"), new MarksView(workspace_));
    addPanel(Panel::Journey, "journey", tr("Journey"), new JourneyView(workspace_));
    addPanel(Panel::RenderCommands, "renderCommands", tr("Render commands"), new RenderQueueView(workspace_));
    addPanel(Panel::EventLog, "eventLog", tr("Event log"), new EventLog(workspace_));
    addPanel(Panel::Breakpoints, "breakpoints", tr("Breakpoints"), new BreakpointsView(workspace_));
    addPanel(Panel::Timeline, "timeline", tr("Timeline"), new TimelineView(workspace_));
    addPanel(Panel::Task, "task", tr("Task inspector"), new TaskInspector(workspace_));
    addPanel(Panel::Path, "criticalPath", tr("Critical path"), new CriticalPathView(workspace_));
    addPanel(Panel::Statistics, "statistics", tr("Statistics"), new StatisticsView(workspace_));
    addPanel(Panel::Ticks, "ticks", tr("Ticks"), new TicksView(workspace_));
    addPanel(Panel::Playground, "playground", tr("Task playground"), new PlaygroundView(workspace_));
    addPanel(Panel::Collection, "collection", tr("Collection"), new CollectionView(workspace_));
    addPanel(Panel::Pops, "popsPanel", tr("Pops"), new PopsView(workspace_));
    addPanel(Panel::Animation, "animation", tr("Anim graph"), new AnimView(workspace_));
    addPanel(Panel::Character, "character", tr("Character"), new CharacterView(workspace_));
    addPanel(Panel::AnimTracks, "animTracks", tr("Anim tracks"), new TracksView(workspace_));
    addPanel(Panel::AnimPipeline, "animPipeline", tr("Anim pipeline"), new PipelineView(workspace_));
    addPanel(Panel::Bones, "bones", tr("Bones"), new BonesView(workspace_));
    addPanel(Panel::CVars, "cvars", tr("CVars"), new CVarsView(workspace_));
    addPanel(Panel::Console, "console", tr("Console"), new ConsoleView(workspace_));
}

void MainWindow::showPanel(Panel which) {
    panels_[which]->show();
    panels_[which]->raise();
    panels_[which]->activateWindow();
}

void MainWindow::addPanel(Panel which, const char* id, const QString& title, QWidget* content) {
    auto* panel = panels_.all[raw(which)] = new QDockWidget(title, this);
    panel->setObjectName(QLatin1String(id));
    panel->setWidget(content);
    if (auto* view = qobject_cast<WorkspaceView*>(content)) {
        connect(panel, &QDockWidget::visibilityChanged, view, &WorkspaceView::refreshNow, Qt::QueuedConnection);
    }
    // One that is opened behind another tab would seem not to have opened.
    connect(panel->toggleViewAction(), &QAction::triggered, panel, &QWidget::raise, Qt::QueuedConnection);
}

void MainWindow::addToolBars() {
    layouts_->setAccessibleName(tr("Layout"));
    for (const char* name : layoutNames) {
        layouts_->addItem(plainText(say(name)));
    }
    connect(layouts_, &QComboBox::activated, this,
            [this](int layout) { setLayoutPreset(static_cast<Layout>(layout)); });
    QLabel* label = plainLabel(this, tr("Layout"), true);
    label->setContentsMargins(10, 0, 0, 0);
    transport_->addWidget(label);
    transport_->addWidget(layouts_);
    addToolBar(transport_);
    addToolBarBreak();
    QToolBar* frames = addToolBar(tr("Frame strip"));
    frames->setMovable(false);
    frames->setStyleSheet(QStringLiteral("QToolBar { padding: 0 0 4px 0; }"));
    frames->addWidget(new FrameStrip(workspace_));
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Open a scene"), {}, tr("Scenes (*.flscene);;All files (*)"));
        if (!path.isEmpty()) {
            openSource(path);
        }
    });
    QMenu* demos = menu->addMenu(tr("&Demos"));
    demos->setToolTipsVisible(true);
    for (const auto& demo : Workspace::demos()) {
        QAction* action = demos->addAction(demo.first, this, [this, source = demo.first] { openSource(source); });
        action->setObjectName(demo.first);
        action->setToolTip(asToolTip(demo.second));
    }
    menu->addSeparator();
    QAction* trace = menu->addAction(tr("&Export trace…"), this, [this] {
        const bool hasRange = workspace_.traceLoader().session().range().has_value();
        askWhereToSave(this,
                       hasRange ? tr("Export the selected frames for Perfetto")
                                : tr("Export the whole history for Perfetto"),
                       QStringLiteral("trace.json"), tr("Chrome trace (*.json)"),
                       [this](const QString& path) { exportTrace(workspace_, path); });
    });
    trace->setObjectName(QStringLiteral("exportTrace"));
    trace->setEnabled(false);
    connect(&workspace_, &Workspace::sceneChanged, trace, [trace] { trace->setEnabled(true); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = workspace_.document().undoStack().createUndoAction(menu, tr("&Undo"));
    QAction* redo = workspace_.document().undoStack().createRedoAction(menu, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    for (QAction* action : {undo, redo}) {
        action->setShortcutContext(Qt::ApplicationShortcut);
        menu->addAction(action);
    }
    menu->addSeparator();
    menu->addAction(tr("&Find in the timeline"), QKeySequence::Find, this,
                    [this] {
                        const bool inPlayground = panels_[Panel::Playground]->isAncestorOf(QApplication::focusWidget());
                        const Panel panel = inPlayground ? Panel::Playground : Panel::Timeline;
                        showPanel(panel);
                        panels_[panel]->findChild<TimelinePane*>()->startFind();
                    })
        ->setShortcutContext(Qt::ApplicationShortcut);
}

void MainWindow::addRunMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Run"));
    menu->addActions(transport_->runActions());
    menu->addSeparator();
    menu->addAction(tr("&Breakpoints"), Qt::Key_F9, this, [this] { showPanel(Panel::Breakpoints); })
        ->setShortcutContext(Qt::ApplicationShortcut);
    menu->addAction(tr("&Console"), Qt::Key_QuoteLeft, this,
                    [this] {
                        showPanel(Panel::Console);
                        panels_[Panel::Console]->findChild<ConsoleView*>()->open();
                    })
        ->setShortcutContext(Qt::ApplicationShortcut);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    for (int layout = 0; layout < layouts_->count(); ++layout) {
        menu->addAction(tr("%1 layout").arg(layouts_->itemText(layout)),
                        Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + layout), this,
                        [this, layout] { setLayoutPreset(static_cast<Layout>(layout)); })
            ->setShortcutContext(Qt::ApplicationShortcut);
    }
    menu->addSeparator();
    for (const QDockWidget* panel : panels_.all) {
        menu->addAction(panel->toggleViewAction());
    }
    menu->addSeparator();
    auto* themes = new QActionGroup(menu);
    for (const ThemeKind kind : {ThemeKind::Dark, ThemeKind::Light}) {
        QAction* action = menu->addAction(kind == ThemeKind::Dark ? tr("&Dark theme") : tr("&Light theme"), this,
                                          [kind] { applyTheme(kind); });
        action->setCheckable(true);
        action->setChecked((theme().window.lightness() < 128) == (kind == ThemeKind::Dark));
        themes->addAction(action);
    }
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Keys and mouse"), this, [this] {
        QMessageBox::information(
            this, tr("Keys and mouse"),
            tr("<p><b>Anywhere.</b> F5 plays or pauses, F10 steps a frame, F11 steps a phase, and Shift+F10 shows the "
               "previous "
               "frame. The full stop and the comma step by event, F9 shows the breakpoints, and the backquote opens "
               "the console. Ctrl+Z undoes. Ctrl+1 to Ctrl+5 choose a layout.</p>"
               "<p><b>Viewport.</b> A click selects an actor, and another its component. Drag the gizmo's arrows or "
               "square to move "
               "it; Esc cancels. A left drag, with or without Alt, orbits. The middle button pans and the wheel zooms. "
               "Hold the "
               "right button to look round, with W, A, S, D, Q and E to fly. F focuses on the selection. With Pilot "
               "on, the same moves steer the game camera. Esc shows all again after a stage or a draw was chosen.</p>"
               "<p><b>Anim graph.</b> A click or the arrow keys choose a node, Enter or a double click enters it, and "
               "Delete removes it. Drag between ports to wire them, and between states to add a transition. A drag "
               "pans, the wheel zooms, and F shows all.</p>"
               "<p><b>Funnel.</b> The arrow keys choose a stage, and Esc shows all.</p>"
               "<p><b>Timeline.</b> The wheel or + and - zoom, a drag or A and D pan, and a drag on the ruler selects "
               "a range. A click selects a span, F frames it, the arrow keys walk to its siblings, parent and child, "
               "and [ and ] follow its dependencies. C shows the critical path, P the path up to the selected task, "
               "and Ctrl+F finds.</p>"));
    });
    menu->addAction(tr("&About FrameLens"), this, [this] {
        QMessageBox::about(
            this, tr("About FrameLens"),
            tr("<p><b>FrameLens %1</b></p><p>A debugger and editor for what a game engine does inside a frame.</p>"
               "<p>Its engine is original code. The mechanisms follow Unreal Engine's; the timings are its own.</p>")
                .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::setLayoutPreset(Layout layout) {
    layouts_->setCurrentIndex(raw(layout));
    arrangePanels(*this, panels_, layout);
    workspace_.traceLoader().session().setShowsPath(layout == Layout::Tasks);
    viewport_->controls().setCameras(layout == Layout::Visibility && width() >= 1600 ? Cameras::Both
                                                                                     : Cameras::Observer);
}

void MainWindow::openSource(const QString& source) {
    const OpenRequest request{.source = source.toStdString(),
                              .workers =
                                  workspace_.hasScene() ? std::optional(workspace_.workerCount()) : std::nullopt};
    if (workspace_.document().undoStack().isClean()) {
        workspace_.open(request);
        return;
    }
    auto* question = new QMessageBox(QMessageBox::Question, QApplication::applicationName(),
                                     tr("Opening another scene discards your edits to this one."),
                                     QMessageBox::Discard | QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QMessageBox::finished, this, [this, request](int answer) {
        if (answer == QMessageBox::Discard) {
            workspace_.open(request);
        }
    });
    question->open();
}

void MainWindow::showTitle() {
    setWindowTitle(
        tr("%1 – FrameLens").arg(QFileInfo(toQt(workspace_.source())).fileName().remove(QStringLiteral("[*]"))));
}

} // namespace fl
