// The Edit, Run and View menus.
#include "app/window/main_window.h"
#include "app/window/menus/command_palette.h"
#include "app/window/recording_detail.h"
#include "app/window/transport_bar.h"
#include "widgets/common/language.h"
#include "widgets/common/questions.h"
#include "widgets/common/units.h"
#include "widgets/common/words.h"
#include "widgets/cvars/console_view.h"
#include "widgets/editor/definitions/definitions_view.h"
#include "widgets/editor/edit_actions.h"

#include <QActionGroup>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QMenuBar>

namespace fl {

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
}

void MainWindow::addRunMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Run"));
    menu->addActions(transport_->runActions());
    menu->addSeparator();
    menu->addAction(tr("&Findings"), this, [this] { showPanel(Panel::Findings); });
    menu->addAction(tr("&What if…"), this, [this] { showPanel(Panel::WhatIf); });
    addHistoryMenu(*menu);
    QAction* asks = menu->addAction(tr("&Ask before an edit discards the history"), this, [this](bool on) {
        workspace_.edits().setAsksBeforeDiscarding(on);
        storePreferences();
    });
    asks->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, asks,
            [this, asks] { asks->setChecked(workspace_.edits().asksBeforeDiscarding()); });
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
    for (const std::size_t mebibytes : {64, 256, 512, 1024, 2048, 4096, 8192}) {
        const std::size_t bytes = mebibytes << 20U;
        QAction* action =
            menu->addAction(tr("%1 MiB of history").arg(countText(mebibytes)), this, [this, mebibytes, bytes] {
                historyMebibytes_ = static_cast<int>(mebibytes);
                workspace_.session().setHistoryBudget(bytes);
                storePreferences();
            });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, bytes] { action->setChecked(workspace_.session().historyBudget() == bytes); });
    }
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    for (const Layout layout : allOf<Layout>) {
        menu->addAction(tr("%1 layout").arg(plainText(say(layoutNames[layout]))),
                        Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + raw(layout)), this,
                        [this, layout] {
                            // A window that began with a trace has no scene for the others.
                            if (workspace_.playhead().hasScene() || workspace_.sources().traces().empty() ||
                                layout == Layout::Trace) {
                                setLayoutPreset(layout);
                            }
                        })
            ->setShortcutContext(Qt::ApplicationShortcut);
    }
    addLayoutMenu(*menu);
    menu->addSeparator();
    QMenu* panels = menu->addMenu(tr("&Panels"));
    for (const QDockWidget* panel : panels_) {
        panels->addAction(panel->toggleViewAction());
    }
    QAction* viewport = menu->addAction(tr("&Viewport"), &layouts_, &LayoutKeeper::setShowsViewport);
    viewport->setObjectName(QStringLiteral("showViewport"));
    viewport->setCheckable(true);
    connect(&layouts_, &LayoutKeeper::changed, viewport, [this, viewport] {
        viewport->setChecked(layouts_.showsViewport());
        viewport->setVisible(layouts_.presetOf(layouts_.current()) != Layout::Trace);
    });
    menu->addAction(tr("&Fill the window with this panel"), Qt::Key_F12, this,
                    [this] {
                        hideWelcome();
                        layouts_.toggleFill(panelInUse());
                        workspace_.notices().note(layouts_.isFilled() ? tr("F12 puts the other panels back")
                                                                      : QString());
                    })
        ->setShortcutContext(Qt::ApplicationShortcut);
    QAction* palette = menu->addAction(tr("Find a co&mmand…"), this, [this] { (new CommandPalette(this))->open(); });
    palette->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_P, Qt::CTRL | Qt::Key_K});
    palette->setShortcutContext(Qt::ApplicationShortcut);
    menu->addSeparator();
    centimetres_ = menu->addAction(tr("Distances in &centimetres"));
    centimetres_->setObjectName(QStringLiteral("centimetres"));
    centimetres_->setCheckable(true);
    centimetres_->setChecked(showsCentimetres());
    connect(centimetres_, &QAction::toggled, this, [this](bool on) {
        setShowsCentimetres(on);
        Q_EMIT workspace_.playhead().changed();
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
        action->setChecked(isDark(theme().window) == (kind == ThemeKind::Dark));
        themes->addAction(action);
    }
    menu->addSeparator();
    addLanguageMenu(*menu);
}

/// The one under the pointer, or else the one with the focus.
QWidget* MainWindow::panelInUse() const {
    QWidgetList candidates(panels_.begin(), panels_.end());
    candidates << viewport_;
    const auto isUnderPointer = [](const QWidget* panel) {
        return panel->isVisible() && panel->rect().contains(panel->mapFromGlobal(QCursor::pos()));
    };
    auto found = std::ranges::find_if(candidates, isUnderPointer);
    if (found == candidates.end()) {
        found = std::ranges::find_if(
            candidates, [](const QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); });
    }
    return found != candidates.end() ? *found : nullptr;
}

void MainWindow::addLayoutMenu(QMenu& parent) {
    QMenu* own = parent.addMenu(tr("&Your layouts"));
    connect(&layouts_, &LayoutKeeper::changed, own, [this, own] { fillLayoutMenu(*own); }, Qt::QueuedConnection);
    parent
        .addAction(tr("&Save this layout as…"), this,
                   [this] {
                       askForName(this, tr("The layout's name"),
                                  LayoutKeeper::isPreset(layouts_.current()) ? QString() : layouts_.current(),
                                  [this](const QString& name) {
                                      if (LayoutKeeper::isPreset(name)) {
                                          workspace_.notices().fail(
                                              tr("%1 is the name of a preset. Choose another.").arg(name));
                                      } else {
                                          layouts_.saveAs(name);
                                          storePreferences();
                                      }
                                  });
                   })
        ->setObjectName(QStringLiteral("saveLayout"));
    parent.addAction(tr("&Reset this layout"), &layouts_, &LayoutKeeper::reset)
        ->setObjectName(QStringLiteral("resetLayout"));
}

void MainWindow::fillLayoutMenu(QMenu& menu) {
    menu.clear();
    for (const QString& name : layouts_.names()) {
        if (!LayoutKeeper::isPreset(name)) {
            menu.addAction(asMenuText(name.toStdString()), this, [this, name] { showLayout(name); });
        }
    }
    menu.menuAction()->setEnabled(!menu.isEmpty());
    if (const QString name = layouts_.current(); !LayoutKeeper::isPreset(name)) {
        menu.addSeparator();
        menu.addAction(tr("&Delete %1").arg(asMenuText(name.toStdString())), this, [this, name] {
            layouts_.remove(name);
            storePreferences();
        });
    }
}

void MainWindow::addLanguageMenu(QMenu& parent) {
    QMenu* menu = parent.addMenu(tr("L&anguage"));
    const auto add = [this, menu](const QString& code, const QString& name) {
        QAction* action = menu->addAction(name);
        action->setObjectName(QStringLiteral("language:") + code);
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action, [this, action, code] { action->setChecked(code == language_); });
        // Queued, since this menu is among what is made again.
        connect(action, &QAction::triggered, this, [this, code] { setLanguage(code); }, Qt::QueuedConnection);
    };
    add({}, tr("The system's language"));
    for (const Language& language : allLanguages) {
        add(QLatin1String(language.code), QString::fromUtf8(language.name));
    }
}

} // namespace fl
