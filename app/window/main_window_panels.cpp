// Which view is in which panel.
#include "app/window/main_window.h"
#include "app/window/recording_detail.h"
#include "widgets/anim/anim_view.h"
#include "widgets/anim/bones_view.h"
#include "widgets/anim/character_view.h"
#include "widgets/anim/pipeline_view.h"
#include "widgets/anim/tracks_view.h"
#include "widgets/collection/collection_view.h"
#include "widgets/collection/pops_view.h"
#include "widgets/compare/findings_view.h"
#include "widgets/compare/what_if_view.h"
#include "widgets/components/component_table.h"
#include "widgets/components/components_view.h"
#include "widgets/components/journey_view.h"
#include "widgets/components/marks_view.h"
#include "widgets/cvars/console_view.h"
#include "widgets/cvars/cvars_view.h"
#include "widgets/debugger/breakpoints_view.h"
#include "widgets/debugger/event_log.h"
#include "widgets/debugger/render_queue_view.h"
#include "widgets/editor/assets_view.h"
#include "widgets/editor/definitions_view.h"
#include "widgets/editor/edit_actions.h"
#include "widgets/editor/inspector_view.h"
#include "widgets/editor/outliner_view.h"
#include "widgets/editor/why_view.h"
#include "widgets/tasks/critical_path_view.h"
#include "widgets/tasks/playground_view.h"
#include "widgets/tasks/task_inspector.h"
#include "widgets/tasks/ticks_view.h"
#include "widgets/timeline/statistics_view.h"
#include "widgets/timeline/timeline_view.h"
#include "widgets/viewport/viewport_view.h"

#include <QDockWidget>

namespace fl {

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
    hideWelcome();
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

} // namespace fl
