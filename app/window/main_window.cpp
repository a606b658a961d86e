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

#include "app/window/command_palette.h"
#include "app/window/file_menu.h"
#include "app/window/help_menu.h"
#include "app/window/recording_detail.h"
#include "widgets/anim/bones_view.h"
#include "widgets/anim/character_view.h"
#include "widgets/anim/pipeline_view.h"
#include "widgets/anim/tracks_view.h"
#include "widgets/collection/collection_view.h"
#include "widgets/collection/pops_view.h"
#include "widgets/common/units.h"
#include "widgets/compare/findings_view.h"
#include "widgets/compare/what_if_view.h"
#include "widgets/editor/assets_view.h"
#include "widgets/editor/definitions_view.h"
#include "widgets/editor/edit_actions.h"
#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QComboBox>
#include <QDockWidget>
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
      layouts_(new QComboBox(this)), edits_(new EditActions(
                                         workspace_, [this] { return viewport_->viewpoint().target; }, this)),
      files_(new FileMenu(workspace_, this)) {
    setAcceptDrops(true);
    setWindowIcon(glyphIcon(Glyph::Application));
    setCentralWidget(viewport_);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    addPanels();
    addToolBars();
    menuBar()->addMenu(files_);
    addEditMenu();
    menuBar()->addMenu(&edits_->addMenu());
    addRunMenu();
    addViewMenu();
    menuBar()->addMenu(new HelpMenu(this));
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
    connect(&workspace_.document(), &Document::changed, this, &MainWindow::showTitle);
    connect(&workspace_, &Workspace::modelsNeedAttention, this, [this] { showPanel(Panel::Assets); });
    connect(viewport_, &ViewportView::keyPassedOn, edits_, &EditActions::triggerByKey);
    connect(viewport_, &ViewportView::filesDropped, files_, &FileMenu::takeFiles, Qt::QueuedConnection);
    connect(files_, &FileMenu::recentFilesChanged, this, &MainWindow::storePreferences);
    connect(&workspace_, &Workspace::spanSelected, this, [this] { panels_[Panel::Task]->raise(); });
    connect(&workspace_, &Workspace::spansRequested, this, [this] { showPanel(Panel::Timeline); });
    connect(&workspace_, &Workspace::fixRequested, this, [this] { showPanel(Panel::WhatIf); });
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
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete viewport_;
    for (QDockWidget* panel : panels_.all) {
        delete panel;
    }
    qDeleteAll(findChildren<QToolBar*>());
    delete statusBar();
}

void MainWindow::addPanels() {
    auto* outliner = new OutlinerView(workspace_, *edits_);
    connect(edits_, &EditActions::renameStarted, outliner, [this, outliner] {
        showPanel(Panel::Outliner);
        outliner->renameSelection();
    });
    connect(outliner, &OutlinerView::focusRequested, viewport_, &ViewportView::focusOnSelection);
    addPanel(Panel::Outliner, "outliner", tr("Outliner"), outliner);
    addPanel(Panel::Inspector, "inspector", tr("Inspector"), new InspectorView(workspace_));
    addPanel(Panel::Assets, "assets", tr("Assets"), new AssetsView(workspace_));
    addPanel(Panel::Definitions, "scene", tr("Scene"),
             new DefinitionsView(workspace_, [this] { return viewport_->viewpoint(); }));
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
    addPanel(Panel::Findings, "findings", tr("Findings"), new FindingsView(workspace_));
    addPanel(Panel::WhatIf, "whatIf", tr("What if"), new WhatIfView(workspace_));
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
    const Omissions needs = detailsShownBy(which);
    panel->setWidget(needs.any() ? new DetailNotice(workspace_, content, needs) : content);
    for (WorkspaceView* view : panel->findChildren<WorkspaceView*>()) {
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
    transport_->setObjectName(QStringLiteral("transportBar"));
    addToolBar(transport_);
    addToolBarBreak();
    QToolBar* frames = addToolBar(tr("Frame strip"));
    frames->setObjectName(QStringLiteral("frameStripBar"));
    frames->setMovable(false);
    frames->setStyleSheet(QStringLiteral("QToolBar { padding: 0 0 4px 0; }"));
    frames->addWidget(new FrameStrip(workspace_));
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
    menu->addActions(edits_->actions());
    auto* definitions = panels_[Panel::Definitions]->findChild<DefinitionsView*>();
    menu->addMenu(&definitions->newMenu());
    connect(definitions, &DefinitionsView::wanted, this, [this] { showPanel(Panel::Definitions); });
    menu->addSeparator();
    QAction* palette = menu->addAction(tr("Find a co&mmand…"), this, [this] { (new CommandPalette(this))->open(); });
    palette->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_P, Qt::CTRL | Qt::Key_K});
    palette->setShortcutContext(Qt::ApplicationShortcut);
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
    menu->addAction(tr("&Findings"), this, [this] { showPanel(Panel::Findings); });
    menu->addAction(tr("&What if…"), this, [this] { showPanel(Panel::WhatIf); });
    addHistoryMenu(*menu);
    menu->addMenu(new RecordingDetailMenu(workspace_, menu));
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

void MainWindow::addHistoryMenu(QMenu& parent) {
    QMenu* menu = parent.addMenu(tr("&History budget"));
    for (const std::size_t size : {64, 256, 512, 1024, 2048, 4096, 8192}) {
        QAction* action = menu->addAction(tr("%1 MiB of history").arg(countText(size)), this, [this, size] {
            historyMebibytes_ = static_cast<int>(size);
            workspace_.setHistoryBudget(size << 20U);
            storePreferences();
        });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, size] { action->setChecked(workspace_.historyBudget() == size << 20U); });
    }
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
    QMenu* panels = menu->addMenu(tr("&Panels"));
    for (const QDockWidget* panel : panels_.all) {
        panels->addAction(panel->toggleViewAction());
    }
    menu->addSeparator();
    centimetres_ = menu->addAction(tr("Distances in &centimetres"));
    centimetres_->setObjectName(QStringLiteral("centimetres"));
    centimetres_->setCheckable(true);
    connect(centimetres_, &QAction::toggled, this, [this](bool on) {
        setShowsCentimetres(on);
        Q_EMIT workspace_.stateChanged();
        storePreferences();
    });
    auto* themes = new QActionGroup(menu);
    for (const ThemeKind kind : {ThemeKind::Dark, ThemeKind::Light}) {
        QAction* action =
            menu->addAction(kind == ThemeKind::Dark ? tr("&Dark theme") : tr("&Light theme"), this, [this, kind] {
                applyTheme(kind);
                storePreferences();
            });
        action->setCheckable(true);
        action->setChecked((theme().window.lightness() < 128) == (kind == ThemeKind::Dark));
        themes->addAction(action);
    }
}

void MainWindow::setLayoutPreset(Layout layout) {
    layouts_->setCurrentIndex(raw(layout));
    arrangePanels(*this, panels_, layout);
    panels_[Panel::Inspector]->findChild<InspectorView*>()->setPropertiesFirst(layout == Layout::Editor);
    workspace_.traceLoader().session().setShowsPath(layout == Layout::Tasks);
    viewport_->controls().setCameras(layout == Layout::Visibility && width() >= 1600 ? Cameras::Both
                                                                                     : Cameras::Observer);
}

void MainWindow::showTitle() {
    if (workspace_.hasScene()) {
        setWindowTitle(tr("%1[*] – FrameLens").arg(QString(workspace_.store().name()).remove(QStringLiteral("[*]"))));
        setWindowModified(workspace_.document().isModified());
    }
}

void MainWindow::remember(const Preferences& preferences) {
    if (isVisible()) {
        restoreGeometry(preferences.geometry);
        restoreState(preferences.docks);
    } else {
        awaitingShow_ = preferences;
    }
    centimetres_->setChecked(preferences.centimetres);
    viewport_->controls().gizmo().setOptions(preferences.gizmo);
    files_->setRecentFiles(preferences.recentFiles);
    historyMebibytes_ = preferences.historyMebibytes;
    remembers_ = true;
}

void MainWindow::showAsRemembered() {
    show();
    if (const std::optional<Preferences> preferences = std::exchange(awaitingShow_, std::nullopt)) {
        restoreGeometry(preferences->geometry);
        restoreState(preferences->docks);
    }
}

void MainWindow::storePreferences() {
    if (remembers_) {
        const bool isDark = theme().window.lightness() < 128;
        Preferences{awaitingShow_ ? awaitingShow_->geometry : saveGeometry(),
                    awaitingShow_ ? awaitingShow_->docks : saveState(),
                    toQt(layoutNames[layouts_->currentIndex()]),
                    toQt(isDark ? "dark" : "light"),
                    showsCentimetres(),
                    viewport_->controls().gizmo().options(),
                    files_->recentFiles(),
                    historyMebibytes_}
            .store();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayClose_) {
        const auto asked = std::make_shared<bool>(false);
        files_->whenSafe([this, asked] {
            mayClose_ = true;
            if (*asked) {
                close();
            }
        });
        *asked = true;
    }
    event->setAccepted(mayClose_);
    if (std::exchange(mayClose_, false)) {
        storePreferences();
        workspace_.store().endAutosave();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    acceptFiles(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program which the files came from is not kept waiting by a question.
    QTimer::singleShot(0, files_, [this, paths = acceptFiles(*event)] { files_->takeFiles(paths); });
}

} // namespace fl
