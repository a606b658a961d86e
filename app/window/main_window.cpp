#include "app/window/main_window.h"

#include "app/window/job_indicator.h"
#include "app/window/menus/file_menu.h"
#include "app/window/menus/help_menu.h"
#include "app/window/menus/profile_menu.h"
#include "app/window/source_bar.h"
#include "app/window/status_line.h"
#include "app/window/transport_bar.h"
#include "widgets/common/file_dialog.h"
#include "widgets/common/language.h"
#include "widgets/common/markers.h"
#include "widgets/common/units.h"
#include "widgets/common/words.h"
#include "widgets/editor/edit_actions.h"
#include "widgets/timeline/timeline_pane.h"
#include "widgets/tours/tour_bar.h"
#include "widgets/tours/welcome_page.h"
#include "widgets/traces/trace_controls.h"
#include "widgets/viewport/viewport_controls.h"
#include "widgets/viewport/viewport_view.h"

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

MainWindow::MainWindow() {
    setAcceptDrops(true);
    setWindowIcon(glyphIcon(Glyph::Application));
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    build();
    followWorkspace();
    followSources();
    connect(&layouts_, &LayoutKeeper::changed, this, &MainWindow::followLayout);
    connect(&tours_, &TourPlayer::finished, this, [this](const Tour& tour) {
        showWelcome();
        welcome_->selectTourAfter(tour);
    });
    connect(&tours_, &TourPlayer::layoutWanted, this, [this](const QString& name) {
        hideWelcome();
        workspace_.sources().show(nullptr);
        layouts_.showAsDesigned(layoutNames.keyOf(name.toStdString()).value_or(Layout::Overview));
    });
    connect(&tours_, &TourPlayer::panelWanted, this, [this](const QString& id) {
        for (const Panel panel : allOf<Panel>) {
            if (panels_[panel]->objectName() == id) {
                showPanel(panel);
            }
        }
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
    for (const QObject* part : std::initializer_list<const QObject*>{
             &workspace_.notices(), &workspace_.opening(), &workspace_.playhead(), &workspace_.document(),
             &workspace_.navigation(), &workspace_.inspected(), &workspace_.sources()}) {
        part->disconnect(this);
    }
    tearDown();
}

void MainWindow::build() {
    viewport_ = new ViewportView(workspace_, this);
    transport_ = new TransportBar(workspace_, this);
    layoutChoice_ = new QComboBox(this);
    const auto placeInView = [this] { return viewport_->placeInView(); };
    edits_ = new EditActions(workspace_, placeInView, this);
    files_ = new FileMenu(workspace_, keeper_, placeInView, this);

    setCentralWidget(viewport_);
    addPanels();
    addToolBars();
    menuBar()->addMenu(files_);
    addEditMenu();
    menuBar()->addMenu(&edits_->addMenu());
    addRunMenu();
    sceneMenus_ = menuBar()->actions().mid(1);
    auto* profile = new ProfileMenu(workspace_.sources(), this);
    menuBar()->addMenu(profile);
    addViewMenu();
    menuBar()->addMenu(new HelpMenu(*this));
    statusBar()->setSizeGripEnabled(false);
    auto* status = new SourcePages(workspace_.sources(), new StatusLine(workspace_, this),
                                   [](OpenTrace& trace) { return new TraceStatus(trace); });
    status->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    statusBar()->addPermanentWidget(new JobIndicator(workspace_, this));
    statusBar()->addPermanentWidget(status, 1);
    connect(viewport_, &ViewportView::keyPassedOn, edits_, &EditActions::triggerByKey);
    connect(viewport_, &ViewportView::contextMenuRequested, edits_, &EditActions::showContextMenu,
            Qt::QueuedConnection);
    connect(edits_, &EditActions::pathDrawingStarted, viewport_, &ViewportView::drawPath);
    connect(viewport_, &ViewportView::filesDropped, files_, &FileMenu::takeFiles, Qt::QueuedConnection);
    connect(files_, &FileMenu::recentFilesChanged, this, &MainWindow::storePreferences);
    connect(files_, &FileMenu::demoRequested, this, [this](const QString& source) { openDemo(source); });
    connect(profile, &ProfileMenu::nextSourceRequested, sourceBar_, &SourceBar::showNext);
    connect(profile, &ProfileMenu::findRequested, this, [this] {
        if (panels_[Panel::Playground]->isAncestorOf(QApplication::focusWidget())) {
            panels_[Panel::Playground]->findChild<TimelinePane*>()->startFind();
            return;
        }
        showPanel(Panel::Timeline);
        for (TimelinePane* pane : panels_[Panel::Timeline]->findChildren<TimelinePane*>()) {
            if (pane->isVisible()) {
                pane->startFind();
            }
        }
    });
}

void MainWindow::tearDown() {
    // What waits for the answer to a question must get one.
    for (QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly)) {
        if (dialog->isVisible()) {
            dialog->reject();
        }
    }
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete std::exchange(welcome_, nullptr);
    delete viewport_;
    for (QDockWidget* panel : panels_) {
        delete panel;
    }
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
    delete statusBar();
    delete edits_;
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::followWorkspace() {
    const auto report = [this](const QString& cause) { makeProblemBox(this, cause)->open(); };
    // Queued, since the field that refused the input is still handling the key.
    connect(&workspace_.notices(), &Notices::failed, this, report, Qt::QueuedConnection);
    connect(&workspace_.opening(), &Opening::failed, this, [this, report](const QString& cause) {
        if (reportsOpenFailures_) {
            report(cause);
        }
    });
    connect(&workspace_.playhead(), &Playhead::sceneChanged, this, &MainWindow::showTitle);
    connect(&workspace_.document(), &Document::changed, this, &MainWindow::showTitle);
    connect(&workspace_.navigation(), &Navigation::modelsNeedAttention, this, [this] { showPanel(Panel::Assets); });
    connect(&workspace_.navigation(), &Navigation::graphRequested, this, [this] { showPanel(Panel::Animation); });
    connect(&workspace_.navigation(), &Navigation::clipRequested, this, [this] { showPanel(Panel::Clips); });
    connect(&workspace_.navigation(), &Navigation::assetRequested, this, [this] { showPanel(Panel::Definitions); });
    connect(&keeper_, &WorkKeeper::preferenceChanged, this, &MainWindow::storePreferences);
    connect(&workspace_.inspected(), &InspectedTrace::spanSelected, this, [this] { panels_[Panel::Task]->raise(); });
    connect(&workspace_.navigation(), &Navigation::comparisonRequested, this, [this] {
        setLayoutPreset(Layout::Compare);
        showPanel(Panel::WhatIf);
    });
    connect(&workspace_.navigation(), &Navigation::spansRequested, this, [this] { showPanel(Panel::Timeline); });
    connect(&workspace_.navigation(), &Navigation::fixRequested, this, [this] { showPanel(Panel::WhatIf); });
    connect(&workspace_.navigation(), &Navigation::journeyRequested, this, [this] { showPanel(Panel::Journey); });
    connect(&workspace_.navigation(), &Navigation::componentRequested, this, [this] {
        panels_[Panel::Inspector]->raise();
        panels_[Panel::Why]->raise();
    });
}

void MainWindow::setLanguage(const QString& code) {
    const QString before = currentLanguage();
    language_ = code;
    applyLanguage(code);
    const Preferences kept = preferences();
    storePreferences();
    if (currentLanguage() == before) {
        return;
    }
    const bool wasWelcoming = welcome_ != nullptr;
    layouts_.putAway();
    const Cameras cameras = viewport_->controls().cameras();
    const Viewpoint observer = viewport_->viewpoint();
    tearDown();
    build();
    layouts_.showAgain();
    viewport_->controls().setCameras(cameras);
    viewport_->controls().gizmo().setOptions(kept.gizmo);
    files_->setRecentFiles(kept.recentFiles);
    if (workspace_.playhead().hasScene()) {
        workspace_.opening().announceScene();
        viewport_->lookFrom(observer);
        Q_EMIT workspace_.playhead().changed();
    }
    if (wasWelcoming) {
        showWelcome();
    }
}

void MainWindow::showWelcome() {
    if (welcome_ != nullptr) {
        return;
    }
    welcome_ = new WelcomePage(files_->recentFiles(), showsWelcome_, this);
    connect(welcome_, &WelcomePage::tourChosen, this, &MainWindow::startTour);
    connect(welcome_, &WelcomePage::sourceChosen, this, [this](const QString& source) { files_->openSource(source); });
    connect(welcome_, &WelcomePage::fileWanted, files_, &FileMenu::askForFile);
    connect(welcome_, &WelcomePage::showsAtStartChanged, this, [this](bool shows) {
        showsWelcome_ = shows;
        storePreferences();
    });
    connect(welcome_, &WelcomePage::dismissed, this, [this] {
        const bool plays = playsAfterWelcome_ && workspace_.playhead().hasScene();
        hideWelcome();
        if (plays) {
            workspace_.transport().play();
        }
    });
    const auto pause = [this] {
        playsAfterWelcome_ = true;
        workspace_.transport().pause();
    };
    if (workspace_.playhead().isPlaying()) {
        pause();
    } else if (!workspace_.playhead().hasScene()) {
        connect(&workspace_.opening(), &Opening::opened, welcome_, pause, Qt::SingleShotConnection);
    }
    // Whatever else the user asks of the scene, they will want to see it.
    connect(&workspace_.playhead(), &Playhead::changed, welcome_, [this] {
        if (workspace_.playhead().hasScene() && workspace_.opening().isOpening()) {
            hideWelcome();
        }
    });
    for (const QAction* action : transport_->runActions()) {
        connect(action, &QAction::triggered, welcome_, [this] { hideWelcome(); });
    }
    layouts_.setViewportCovered(true);
    welcome_->setGeometry(rect().adjusted(0, menuBar()->sizeHint().height(), 0, 0));
    welcome_->show();
    welcome_->setFocus();
}

void MainWindow::hideWelcome() {
    if (welcome_ != nullptr) {
        workspace_.playhead().disconnect(welcome_);
        workspace_.opening().disconnect(welcome_);
        welcome_->hide();
        std::exchange(welcome_, nullptr)->deleteLater();
        layouts_.setViewportCovered(false);
        playsAfterWelcome_ = false;
    }
}

void MainWindow::startTour(const Tour& tour) {
    keeper_.whenSafe(this, [this, &tour] {
        hideWelcome();
        tours_.start(tour);
    });
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    if (welcome_ != nullptr) {
        welcome_->setGeometry(rect().adjusted(0, menuBar()->sizeHint().height(), 0, 0));
    }
}

void MainWindow::addToolBars() {
    sourceBar_ = new SourceBar(workspace_, this);
    addToolBar(sourceBar_);
    addToolBarBreak();

    layoutChoice_->setAccessibleName(tr("Layout"));
    layoutChoice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    layoutChoice_->setMinimumContentsLength(9);
    connect(layoutChoice_, &QComboBox::activated, this,
            [this] { showLayout(layoutChoice_->currentData().toString()); });
    QLabel* label = plainLabel(this, tr("Layout"), true);
    label->setContentsMargins(10, 0, 0, 0);
    transport_->addWidget(label);
    transport_->addWidget(layoutChoice_);
    transport_->setObjectName(QStringLiteral("transportBar"));
    transport_->toggleViewAction()->setVisible(false);
    addToolBar(transport_);
    addToolBarBreak();

    tourBar_ = new TourBar(tours_, this);
    addToolBar(tourBar_);
    tourBar_->hide();
    // No tour uses the strip, and a low window needs its room.
    connect(&tours_, &TourPlayer::changed, tourBar_, [this] {
        constexpr int roomForTourAndFrames = 900;
        panels_[Panel::FrameStrip]->setVisible(tours_.tour() == nullptr || height() >= roomForTourAndFrames);
    });
}

void MainWindow::showTitle() {
    if (const OpenTrace* trace = workspace_.sources().currentTrace()) {
        setWindowTitle(tr("%1[*] – FrameLens").arg(nameText(fileNameOf(trace->path())).remove(QStringLiteral("[*]"))));
        setWindowModified(false);
    } else if (workspace_.playhead().hasScene()) {
        setWindowTitle(tr("%1[*] – FrameLens").arg(nameText(workspace_.store().name()).remove(QStringLiteral("[*]"))));
        setWindowModified(workspace_.document().isModified());
    }
}

void MainWindow::remember(const Preferences& preferences) {
    restoreGeometry(preferences.geometry);
    layouts_.setAll(preferences.layouts);
    layouts_.setLastOfTrace(preferences.traceLayout);
    bookmarks_ = preferences.bookmarks;
    lanes_ = preferences.lanes;
    const bool isKnown =
        layouts_.names().contains(preferences.layout) && layouts_.presetOf(preferences.layout) != Layout::Trace;
    layouts_.show(isKnown ? preferences.layout : LayoutKeeper::nameOf(Layout::Overview));
    centimetres_->setChecked(preferences.centimetres);
    viewport_->controls().gizmo().setOptions(preferences.gizmo);
    files_->setRecentFiles(preferences.recentFiles);
    historyMebibytes_ = preferences.historyMebibytes;
    language_ = preferences.language;
    showsWelcome_ = preferences.showsWelcome;
    workspace_.edits().setAsksBeforeDiscarding(preferences.asksBeforeDiscarding);
    remembers_ = true;
}

Preferences MainWindow::preferences() const {
    const bool wasDark = isDark(theme().window);
    return {.geometry = saveGeometry(),
            .layouts = layouts_.all(),
            .layout = layouts_.lastFor(false),
            .traceLayout = layouts_.lastFor(true),
            .theme = toQt(wasDark ? "dark" : "light"),
            .centimetres = showsCentimetres(),
            .gizmo = viewport_->controls().gizmo().options(),
            .recentFiles = files_->recentFiles(),
            .historyMebibytes = historyMebibytes_,
            .language = language_,
            .showsWelcome = showsWelcome_,
            .asksBeforeDiscarding = workspace_.edits().asksBeforeDiscarding(),
            .bookmarks = bookmarks_,
            .lanes = lanes_};
}

void MainWindow::storePreferences() {
    if (remembers_) {
        preferences().store();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayClose_) {
        // It is set once this call has nothing more to do, after which an answer has to close the window anew.
        const auto isDeferred = std::make_shared<bool>(false);
        const auto closeAfterAll = [this, isDeferred] {
            mayClose_ = true;
            if (*isDeferred) {
                close();
            }
        };
        PendingWrites& exports = workspace_.jobs().writes();
        if (!exports.isEmpty()) {
            workspace_.notices().note(tr("The window closes once the file is written"));
        }
        exports.whenDone(this, [this, closeAfterAll] { keeper_.whenSafe(this, closeAfterAll); });
        *isDeferred = true;
    }
    event->setAccepted(mayClose_);
    if (std::exchange(mayClose_, false)) {
        tours_.stop();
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
