// Which view is in which panel.
#include "app/window/main_window.h"
#include "app/window/recording_detail.h"
#include "widgets/anim/anim_view.h"
#include "widgets/anim/bones_view.h"
#include "widgets/anim/character_view.h"
#include "widgets/anim/clips/clips_view.h"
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
#include "widgets/editor/definitions/definitions_view.h"
#include "widgets/editor/edit_actions.h"
#include "widgets/editor/inspector_view.h"
#include "widgets/editor/outliner_view.h"
#include "widgets/editor/why_view.h"
#include "widgets/profiler/call_tree_view.h"
#include "widgets/profiler/differences_view.h"
#include "widgets/profiler/flame_view.h"
#include "widgets/profiler/frame_strip.h"
#include "widgets/profiler/statistics_view.h"
#include "widgets/tasks/critical_path_view.h"
#include "widgets/tasks/playground_view.h"
#include "widgets/tasks/task_inspector.h"
#include "widgets/tasks/ticks_view.h"
#include "widgets/timeline/timeline_view.h"
#include "widgets/traces/game_tabs.h"
#include "widgets/traces/span_inspector.h"
#include "widgets/traces/trace_findings_view.h"
#include "widgets/traces/trace_summary.h"
#include "widgets/traces/trace_timeline.h"
#include "widgets/viewport/viewport_view.h"

#include <QDockWidget>
#include <QHBoxLayout>

namespace fl {
namespace {

template <class View>
QWidget* makePage(OpenTrace& trace) {
    return new View(trace);
}

} // namespace

QWidget* MainWindow::makeOutliner() {
    auto* outliner = new OutlinerView(workspace_, *edits_);
    connect(edits_, &EditActions::renameStarted, outliner, [this, outliner] {
        showPanel(Panel::Outliner);
        outliner->renameSelection();
    });
    connect(outliner, &OutlinerView::focusRequested, viewport_, &ViewportView::focusOnSelection);
    return outliner;
}

QWidget* MainWindow::makeSpanInspector(OpenTrace& trace) {
    auto* inspector = new SpanInspector(trace);
    connect(inspector, &SpanInspector::demoRequested, this, [this](const std::string& demo, const std::string& layout) {
        openDemo(toQt(demo), layoutNames.keyOf(layout));
    });
    return inspector;
}

template <class View>
MainWindow::PanelContent MainWindow::ofAnySource(const char* id, const QString& title, Omissions needs) {
    return {id, title, new View(workspace_.sources().engine()), needs, makePage<View>};
}

MainWindow::PanelContent MainWindow::makeContent(Panel panel) {
    const Omissions allDetail = Omissions(RecordDetail::ObjectTasks).set(RecordDetail::Lists);
    switch (panel) {
    case Panel::Outliner: return {"outliner", tr("Outliner"), makeOutliner()};
    case Panel::Inspector: return {"inspector", tr("Inspector"), new InspectorView(workspace_)};
    case Panel::Assets: return {"assets", tr("Assets"), new AssetsView(workspace_)};
    case Panel::Definitions: return {"scene", tr("Scene"), new DefinitionsView(workspace_)};
    case Panel::Why: return {"why", tr("Why?"), new WhyView(workspace_)};
    case Panel::Components:
        return {"components", tr("Components"), new ComponentsView(workspace_), RecordDetail::Lists};
    case Panel::ComponentTable:
        return {"componentTable", tr("All components"), new ComponentTable(workspace_), RecordDetail::Lists};
    case Panel::Marks: return {"marks", tr("Mark history"), new MarksView(workspace_), RecordDetail::Lists};
    case Panel::Journey: return {"journey", tr("Journey"), new JourneyView(workspace_), allDetail};
    case Panel::RenderCommands:
        return {"renderCommands", tr("Render commands"), new RenderQueueView(workspace_), RecordDetail::Lists};
    case Panel::EventLog: return {"eventLog", tr("Event log"), new EventLog(workspace_), allDetail};
    case Panel::Breakpoints: return {"breakpoints", tr("Breakpoints"), new BreakpointsView(workspace_)};
    case Panel::FrameStrip: return ofAnySource<FrameStrip>("frameStrip", tr("Frame strip"), {});
    case Panel::Timeline:
        return {"timeline", tr("Timeline"), new TimelineView(workspace_), RecordDetail::ObjectTasks,
                makePage<TraceTimeline>};
    case Panel::Task:
        return {"task", tr("Task inspector"), new TaskInspector(workspace_), RecordDetail::ObjectTasks,
                [this](OpenTrace& trace) { return makeSpanInspector(trace); }};
    case Panel::Path: return ofAnySource<CriticalPathView>("criticalPath", tr("Critical path"));
    case Panel::CallTree: return ofAnySource<CallTreeView>("callTreePanel", tr("Call tree"));
    case Panel::Flame: return ofAnySource<FlameView>("flameGraph", tr("Flame graph"));
    case Panel::Statistics: return ofAnySource<StatisticsView>("statistics", tr("Statistics"));
    case Panel::Differences: return ofAnySource<DifferencesView>("differences", tr("Differences"));
    case Panel::Ticks: return {"ticks", tr("Ticks"), new TicksView(workspace_), RecordDetail::ObjectTasks};
    case Panel::Playground: return {"playground", tr("Task playground"), new PlaygroundView(workspace_)};
    case Panel::Collection: return {"collection", tr("Collection"), new CollectionView(workspace_)};
    case Panel::Pops: return {"popsPanel", tr("Pops"), new PopsView(workspace_)};
    case Panel::Animation: return {"animation", tr("Anim graph"), new AnimView(workspace_)};
    case Panel::Clips: return {"clips", tr("Clips"), new ClipsView(workspace_)};
    case Panel::Character: return {"character", tr("Character"), new CharacterView(workspace_)};
    case Panel::AnimTracks: return {"animTracks", tr("Anim tracks"), new TracksView(workspace_)};
    case Panel::AnimPipeline:
        return {"animPipeline", tr("Anim pipeline"), new PipelineView(workspace_), RecordDetail::ObjectTasks};
    case Panel::Bones: return {"bones", tr("Bones"), new BonesView(workspace_)};
    case Panel::Findings:
        return {"findings", tr("Findings"), new FindingsView(workspace_), allDetail, makePage<TraceFindingsView>};
    case Panel::WhatIf: return {"whatIf", tr("What if"), new WhatIfView(workspace_)};
    case Panel::CVars: return {"cvars", tr("CVars"), new CVarsView(workspace_)};
    case Panel::Console: return {"console", tr("Console"), new ConsoleView(workspace_)};
    case Panel::Summary: return {"summary", tr("Summary"), nullptr, {}, makePage<TraceSummary>};
    case Panel::Areas: return {"areas", tr("Areas"), nullptr, {}, makePage<AreasTab>};
    case Panel::Log: return {"log", tr("Log"), nullptr, {}, makePage<NotesTab>};
    case Panel::File: return {"traceFile", tr("File"), nullptr, {}, makePage<TraceFileTab>};
    }
    unreachable();
}

void MainWindow::addPanels() {
    for (const Panel panel : allOf<Panel>) {
        addPanel(panel);
    }
}

void MainWindow::showPanel(Panel which) {
    if (!belongsIn(layouts_.presetOf(layouts_.current()), which)) {
        return;
    }
    hideWelcome();
    if (layouts_.isFilled() && !panels_[which]->isVisible()) {
        layouts_.toggleFill(nullptr);
    }
    panels_[which]->show();
    panels_[which]->raise();
    panels_[which]->activateWindow();
}

void MainWindow::addPanel(Panel which) {
    const auto [id, title, content, needs, makeTracePage] = makeContent(which);
    auto* panel = new QDockWidget(title, this);
    panels_[which] = panel;
    panel->setObjectName(QLatin1String(id));

    QWidget* enginePage = needs.any() ? new DetailNotice(workspace_, content, needs) : content;
    panel->setWidget(makeTracePage ? new SourcePages(workspace_.sources(), enginePage, makeTracePage) : enginePage);
    // Their content says what they are, and they are low.
    if (which == Panel::FrameStrip || which == Panel::Summary) {
        panel->setTitleBarWidget(new QWidget(panel));
        (new QHBoxLayout(panel->titleBarWidget()))->setContentsMargins({});
    }
    connect(
        panel, &QDockWidget::visibilityChanged, panel,
        [panel] {
            for (LazyView* view : panel->findChildren<LazyView*>()) {
                view->refreshNow();
            }
        },
        Qt::QueuedConnection);
    // One that is opened behind another tab would seem not to have opened.
    connect(panel->toggleViewAction(), &QAction::triggered, panel, &QWidget::raise, Qt::QueuedConnection);
}

} // namespace fl
