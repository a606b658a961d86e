#include "widgets/traces/span_inspector.h"

#include "core/analysis/explain/explain_imported_task.h"
#include "core/analysis/timing/span_search.h"
#include "core/base/text.h"
#include "core/cvars/cvars.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/tasks/dependency_graph.h"
#include "widgets/timeline/trace_keys.h"

#include <QPushButton>
#include <QTextBrowser>
#include <QVBoxLayout>
#include <nlohmann/json.hpp>

namespace fl {
namespace {

QString timerParagraph(const QString& text) {
    return QStringLiteral("<p style='margin:2px 0'>%1</p>").arg(text.toHtmlEscaped());
}

QString timerHeading(const QString& text) {
    return QStringLiteral("<p style='margin:9px 0 1px 0; color:%1'><b>%2</b></p>")
        .arg(theme().dimText.name(), text.toHtmlEscaped());
}

QString timerParagraphs(std::span<const Message> lines) {
    QString html;
    for (const Message& line : lines) {
        html += timerParagraph(plainText(line));
    }
    return html;
}

/// What is nested is given by its path. Arguments that were cut short are no JSON, and are shown as they are.
QString argumentsTable(std::string_view arguments) {
    const auto json = nlohmann::ordered_json::parse(arguments, nullptr, false);
    if (!json.is_object()) {
        return timerParagraph(nameText(arguments));
    }
    QString rows;
    const nlohmann::ordered_json flat = json.empty() ? json : json.flatten();
    for (const auto& [path, value] : flat.items()) {
        const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
        rows += QStringLiteral(R"(<tr><td style="color:%1; padding-right:8px">%2</td><td>%3</td></tr>)")
                    .arg(theme().dimText.name(), nameText(std::string_view(path).substr(1)).toHtmlEscaped(),
                         nameText(text).toHtmlEscaped());
    }
    return rows.isEmpty() ? QString()
                          : timerHeading(fl::SpanInspector::tr("Arguments")) +
                                QStringLiteral(R"(<table cellspacing="0" cellpadding="1">%1</table>)").arg(rows);
}

QString describeArea(const Area& area) {
    return timerHeading(fl::SpanInspector::tr("Area: %1").arg(plainText(area.titleWords()))) +
           timerParagraph(plainText(area.explanationWords()));
}

QString describeMechanism(const Mechanism& mechanism) {
    QString html =
        timerHeading(plainText(mechanism.titleWords())) + timerParagraph(plainText(mechanism.explanationWords()));
    if (!mechanism.cvars.empty()) {
        html += timerHeading(SpanInspector::tr("CVars that bear on it"));
    }
    for (const std::string& name : mechanism.cvars) {
        if (const Result<CVar> cvar = findCVar(name)) {
            html += QStringLiteral("<p style='margin:2px 0'><b>%1</b> %2</p>")
                        .arg(nameText(name).toHtmlEscaped(), richText(say(infoOf(*cvar).help)));
        }
    }
    return html;
}

} // namespace

SpanInspector::SpanInspector(OpenTrace& trace)
    : SourceView(trace), trace_(trace), text_(new QTextBrowser(this)), demo_(new QPushButton(this)),
      graph_(new DependencyGraph(this)) {
    text_->setObjectName(QStringLiteral("mechanismText"));
    text_->setAccessibleName(tr("What this timer measures"));
    text_->setFrameShape(QFrame::NoFrame);
    text_->setMinimumHeight(40);
    text_->document()->setDocumentMargin(8);
    text_->setPlaceholderText(tr("Choose a span or a timer to see what it measures."));
    demo_->setObjectName(QStringLiteral("runDemo"));
    demo_->setToolTip(tr("Runs this mechanism in FrameLens's own engine, beside this trace, which keeps your place."));
    demo_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(demo_);
    layout->addWidget(text_, 1);
    layout->addWidget(graph_);
    graph_->hide();
    connect(demo_, &QPushButton::clicked, this, [this] {
        const auto [demo, preset] = shownDemo();
        Q_EMIT demoRequested(demo, preset);
    });
    connect(graph_, &DependencyGraph::taskChosen, this, [&trace](std::uint32_t id) {
        const Trace& shown = trace.session().trace();
        if (const std::uint32_t task = shown.findTask(id); task != noIndex && shown.tasks[task].started.happened()) {
            trace.session().selectSpan(shown.spanOfTask(task));
        }
    });
    addTraceKeys(*this, [&trace]() -> TraceSession& { return trace.session(); });
}

QString SpanInspector::figuresHtml() const {
    QString html;
    const Profile& profile = *trace_.profile();
    if (const TimerProfile* timer = profile.find(trace_.session().timer())) {
        html = timerParagraph(
            (profile.frameCount > 0 ? tr("%1 in the mean frame, in %L2 calls.") : tr("%1 in all, in %L2 calls."))
                .arg(durationText(std::llround(timer->inclusive * 1e6)))
                .arg(timer->calls, 0, 'f', profile.frameCount > 0 ? 1 : 0));
        if (timer->isWait) {
            html += timerParagraph(tr("It is a known wait, and is not counted as work."));
        }
    }
    if (const std::optional<ComparedSources> comparison = trace_.comparison()) {
        const std::vector<TimerComparison>& timers = comparison->traces->timers;
        if (const std::uint32_t row = indexOfName(timers, trace_.session().timer()); row != noIndex) {
            html += timerParagraph(plainText(comparison->traces->sentenceFor(timers[row])));
        }
    }
    return html;
}

QString SpanInspector::selectionHtml() const {
    const Trace& trace = trace_.session().trace();
    const std::optional<SpanRef> ref = trace_.session().span();
    if (!ref || trace.names[trace[*ref].name] != trace_.session().timer()) {
        return {};
    }
    const TraceSpan& span = trace[*ref];
    QString task;
    if (const std::uint32_t around = trace_.session().enclosingTask(); around != noIndex) {
        task = timerHeading(tr("Task: %1").arg(nameText(trace.names[trace.tasks[around].name]))) +
               timerParagraphs(explainImportedTask(trace, around));
    }
    return timerHeading(tr("The selected span")) +
           timerParagraph(tr("%1 on %2, from %3 into the trace.")
                              .arg(durationText(span.duration()), nameText(trace.threads[ref->thread].name),
                                   durationText(span.start))) +
           argumentsTable(trace_.profile()->file->argumentsOf(span)) + task;
}

const Area* SpanInspector::shownArea() const {
    const TimerProfile* timer = trace_.profile() ? trace_.profile()->find(trace_.session().timer()) : nullptr;
    return timer != nullptr && !timer->isWait ? timer->area : trace_.area();
}

std::pair<std::string, std::string> SpanInspector::shownDemo() const {
    if (const Mechanism* mechanism = mechanismOf(trace_.session().timer())) {
        return {mechanism->demo, mechanism->layout};
    }
    return {shownArea() != nullptr ? shownArea()->demo : "", ""};
}

void SpanInspector::refresh() {
    const std::string demo = shownDemo().first;
    demo_->setVisible(!demo.empty());
    demo_->setText(tr("See it running in %1").arg(toQt(demo)));
    const Area* area = shownArea();
    const TraceSession& session = trace_.session();
    const std::uint32_t task = session.enclosingTask();
    const bool hasDependencies =
        task != noIndex && (!session.trace().prerequisites[task].empty() || !session.trace().subsequents[task].empty());
    graph_->setVisible(hasDependencies);
    if (hasDependencies) {
        graph_->setTask(session.sharedTrace(), task);
    }
    QString html;
    if (trace_.profile() && !trace_.session().timer().empty()) {
        html += QStringLiteral("<p><b>%1</b></p>").arg(nameText(trace_.session().timer()).toHtmlEscaped()) +
                figuresHtml() + selectionHtml();
    }
    if (const Mechanism* mechanism = mechanismOf(trace_.session().timer())) {
        html += describeMechanism(*mechanism);
    }
    if (area != nullptr) {
        html += describeArea(*area);
        html += timerHeading(tr("In Unreal")) + timerParagraph(plainText(area->adviceWords()));
    }
    if (const std::optional<ComparedSources> runs = trace_.comparison(); runs && html.isEmpty()) {
        html = timerHeading(tr("In short")) + timerParagraphs(runs->traces->summary()) + timerHeading(tr("Method")) +
               timerParagraph(plainText(runs->traces->method()));
    }
    // Setting it again would scroll it to the top, at each reading of a followed file.
    if (std::exchange(html_, html) != html) {
        text_->setHtml(html);
    }
}

} // namespace fl
