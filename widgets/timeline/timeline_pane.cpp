#include "widgets/timeline/timeline_pane.h"

#include "core/analysis/wording/counter_wording.h"
#include "widgets/common/legend.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/timeline/timeline_menus.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QToolButton>

namespace fl {
namespace {

/// One of those that colorOfName() gives, to stand for them all.
constexpr QColor workLegendColor{0x86, 0xB6, 0xE2};

} // namespace

TimelinePane::TimelinePane(TraceSession& session, QWidget* parent)
    : QWidget(parent), session_(session), canvas_(new TimelineCanvas(session, this)), scrollBar_(new QScrollBar(this)),
      controls_(new QHBoxLayout), find_(new QLineEdit(this)), matches_(plainLabel(this, {}, true)),
      summary_(plainLabel(this)), legend_(new Legend(this)) {
    find_->setObjectName(QStringLiteral("timelineFind"));
    find_->setPlaceholderText(tr("Find (Ctrl+F)"));
    find_->setAccessibleName(tr("Find a span"));
    find_->setToolTip(
        tr("Part of a span's name, or of its component's. Enter goes to the next, and Shift+Enter to the one before."));
    find_->setClearButtonEnabled(true);
    find_->setMinimumWidth(70);
    find_->setMaximumWidth(170);
    find_->installEventFilter(this);
    matches_->setObjectName(QStringLiteral("timelineMatches"));
    legend_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    summary_->setObjectName(QStringLiteral("frameSummary"));
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    summary_->setWordWrap(true);
    summary_->setFont(smallFont());
    summary_->setContentsMargins(8, 3, 4, 3);
    controls_->setContentsMargins(4, 1, 2, 1);
    controls_->setSpacing(6);
    controls_->addWidget(find_, 1);
    controls_->addWidget(matches_);
    controls_->addWidget(legend_, 2);
    pathButton_ = addButton(tr("Critical path"),
                            tr("Show the chain that set the frame's length (C), or that up to the selected task (P)."));
    pathButton_->setCheckable(true);
    countersButton_ =
        addMenuButton(tr("Counters"), tr("Choose the counter tracks."), [this](QMenu& menu) { fillCounterMenu(menu); });
    addMenuButton(tr("Lanes"), tr("A right click on a lane pins, hides, moves or groups it."),
                  [this](QMenu& menu) { addLaneActions(menu, session_, canvas_->lanes().tracks(), nullptr); });
    addMenuButton(tr("Bookmarks"), tr("Go to one. The key B in the timeline adds one."), [this](QMenu& menu) {
        listBookmarks(menu, session_);
    })->setObjectName(QStringLiteral("bookmarksButton"));
    QToolButton* fit = addButton(tr("Fit"), tr("Zoom to fit. F frames the selection."));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(controls_, 0, 0, 1, 2);
    layout->addWidget(canvas_, 1, 0);
    layout->addWidget(scrollBar_, 1, 1);
    layout->addWidget(summary_, 2, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);

    connect(fit, &QToolButton::clicked, canvas_, &TimelineCanvas::fitRequested);
    connect(pathButton_, &QToolButton::clicked, this, [this](bool shows) {
        // Without frames, a path needs a task to end at.
        if (shows && session_.trace().frames.empty()) {
            session_.setPathToSelection();
        } else {
            session_.setShowsPath(shows);
        }
    });

    connect(find_, &QLineEdit::textChanged, this, [this](const QString& text) {
        canvas_->setFindText(text);
        showSession();
    });
    connect(canvas_, &TimelineCanvas::layoutChanged, this, &TimelinePane::fitScrollBar);
    connect(canvas_, &TimelineCanvas::marksChanged, this, &TimelinePane::showSession);
    connect(canvas_, &TimelineCanvas::scrollRequested, scrollBar_, &QScrollBar::setValue);
    connect(scrollBar_, &QScrollBar::valueChanged, canvas_, &TimelineCanvas::setScroll);
    connect(&session, &TraceSession::changed, this, &TimelinePane::showSession);
    showSession();
}

QToolButton* TimelinePane::addButton(const QString& text, const QString& help) {
    auto* button = new QToolButton(this);
    button->setText(text);
    button->setToolTip(asToolTip(help));
    button->setFocusPolicy(Qt::TabFocus);
    controls_->addWidget(button);
    return button;
}

QToolButton* TimelinePane::addMenuButton(const QString& text, const QString& help,
                                         const std::function<void(QMenu&)>& fill) {
    QToolButton* button = addButton(text, help);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setStyleSheet(QStringLiteral("QToolButton::menu-indicator { image: none; }"));
    connect(menu, &QMenu::aboutToShow, this, [menu, fill] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
    return button;
}

void TimelinePane::addControl(QWidget* control) {
    controls_->insertWidget(controls_->count() - 1, control);
}

QString TimelinePane::findText() const {
    return find_->text().trimmed();
}

void TimelinePane::setFindText(const QString& text) {
    find_->setText(text);
}

void TimelinePane::startFind() {
    find_->setFocus();
    find_->selectAll();
}

bool TimelinePane::selectMatch(Nanoseconds time, bool forwards, SpanRef from) {
    const std::optional<SpanRef> match = canvas_->found().next(time, from, forwards);
    if (match) {
        session_.selectSpan(match);
    }
    return match.has_value();
}

void TimelinePane::findNext(bool forwards) {
    // A new text is looked for from the frame's edge.
    const std::optional<SpanRef> span =
        std::exchange(lastFindText_, findText()) == findText() ? session_.span() : std::nullopt;
    Nanoseconds time = 0;
    if (span) {
        time = session_.trace()[*span].start;
    } else if (forwards) {
        time = session_.frame().start - 1;
    } else {
        time = session_.frame().end;
    }
    if (!findText().isEmpty() && !selectMatch(time, forwards, span.value_or(SpanRef()))) {
        Q_EMIT findRanOut(forwards);
    }
}

bool TimelinePane::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        const auto* press = static_cast<QKeyEvent*>(event);
        if (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter) {
            findNext(!press->modifiers().testFlag(Qt::ShiftModifier));
            return true;
        }
        if (press->key() == Qt::Key_Escape) {
            canvas_->setFocus();
            return true;
        }
    } else if (event->type() == QEvent::PaletteChange) {
        showSession();
    }
    return QWidget::eventFilter(watched, event);
}

void TimelinePane::fillCounterMenu(QMenu& menu) {

    for (const CounterTrack& counter : session_.trace().counters) {
        QAction* action = menu.addAction(toQt(counter.name()).replace(u'&', QStringLiteral("&&")), this,
                                         [this, name = counter.name()](bool shown) {
                                             canvas_->showCounter(name, shown);
                                             scrollBar_->setValue(scrollBar_->maximum());
                                         });
        action->setCheckable(true);
        if (const QString meaning = plainText(meaningOfCounter(counter.name())); !meaning.isEmpty()) {
            action->setToolTip(asToolTip(meaning));
            menu.setToolTipsVisible(true);
        }
        action->setChecked(canvas_->showsCounter(counter.name()));
    }
}

void TimelinePane::fitScrollBar() {
    const int overflow = canvas_->lanes().overflow();
    scrollBar_->setRange(0, overflow);
    scrollBar_->setPageStep(canvas_->height());
    scrollBar_->setSingleStep(16);
    scrollBar_->setVisible(overflow > 0);
}

void TimelinePane::showSession() {
    const Trace& trace = session_.trace();
    pathButton_->setChecked(session_.showsPath());
    pathButton_->setEnabled(!trace.isImported || !trace.flows.empty());
    countersButton_->setEnabled(!trace.isImported || !trace.counters.empty());
    summary_->setText(plainText(session_.frame().summary));
    summary_->setToolTip(asToolTip(summary_->text()));
    summary_->setVisible(!summary_->text().isEmpty());
    matches_->setVisible(!findText().isEmpty());
    if (!findText().isEmpty()) {
        const QString count = countText(canvas_->found().size());
        if (canvas_->foundRange() != allTime) {
            matches_->setText(tr("%1 found near this frame").arg(count));
        } else if (trace.frames.empty() || trace.isImported) {
            matches_->setText(tr("%1 found").arg(count));
        } else {
            matches_->setText(
                tr("%1 in frames %2 to %3")
                    .arg(count, countText(trace.frames.front().index), countText(trace.frames.back().index)));
        }
    }

    legend_->setEntries(legendEntries());
}

std::vector<LegendEntry> TimelinePane::legendEntries() const {
    const Trace& trace = session_.trace();
    std::vector<LegendEntry> entries;
    if (!trace.flows.empty()) {
        entries = {{Marker::Arrow, theme().dimText, tr("Flow"), tr("Zoom in to see them, or select a span.")},
                   {Marker::Arrow, colorOf(Relation::Prerequisite), tr("Into the selection"),
                    tr("[ goes to where it came from.")},
                   {Marker::Arrow, colorOf(Relation::Subsequent), tr("Out of it"), tr("] goes to where it leads.")}};
        if (!session_.span()) {
            entries.resize(1);
        }
    }
    if (const std::uint32_t task = session_.task(); task != noIndex) {
        const auto add = [&entries](bool any, Relation relation, const QString& text, const QString& meaning) {
            if (any) {
                entries.push_back({Marker::Arrow, colorOf(relation), text, meaning});
            }
        };
        add(!trace.prerequisites[task].empty(), Relation::Prerequisite, tr("Prerequisite"),
            tr("It had to complete first. [ goes to the one that completed last."));
        add(!trace.subsequents[task].empty(), Relation::Subsequent, tr("Subsequent"),
            tr("It waited for the selected task. ] goes to it."));
        add(trace.tasks[task].parent != noIndex, Relation::Parent, tr("Parent"),
            tr("Its body made the selected task."));
        add(!trace.children[task].empty(), Relation::Nested, tr("Nested"), tr("The selected task's body made it."));
        entries.push_back({Marker::Dots, theme().selection, tr("Not yet queued"),
                           tr("The selected task was made, but was held or had prerequisites."
                              " The solid line that follows is its time in a queue.")});
    }
    if (!session_.timer().empty() && !session_.span()) {
        entries.push_back({Marker::Ring, theme().selection, nameText(session_.timer()),
                           tr("The chosen timer's spans are outlined. Esc forgets it.")});
    }
    if (session_.showsPath()) {
        entries.push_back(
            {Marker::Line, theme().criticalPath, tr("Critical path"), tr("The chain that set the length.")});
        entries.push_back({Marker::Dots, theme().criticalPath, tr("Its wait for a thread"),
                           tr("A step could have gone on, but was in a queue, or its thread had yet to wake.")});
    }
    if (trace.isImported) {
        entries.push_back(
            {Marker::Square, workLegendColor, tr("Work"), tr("Coloured by name. An instant is a thin line.")});
        entries.push_back(
            {Marker::Hatch, theme().dimText, tr("Known wait"), tr("Its name or its category says that it is one.")});
        return entries;
    }
    entries.insert(
        entries.end(),
        {{Marker::Square, workLegendColor, tr("Work"),
          tr("Coloured by name. Other frames than the cursor's are dimmed.")},
         {Marker::Hatch, theme().dimText, tr("Waiting"), tr("Blocked on another thread, or looking for a task.")},
         {Marker::Line, theme().dimText, tr("Asleep"), tr("It had nothing to do, and gave up its core.")}});
    if (!trace.frames.empty()) {
        entries.push_back({Marker::Square, colorOf(MarkState::Unmarked), tr("FrameLens"),
                           tr("The debugger's own bookkeeping, which a game would not have.")});
        entries.push_back(
            {Marker::Hatch, colorOf(SpanKind::Descheduled), tr("Descheduled"),
             tr("The system gave the processor to something else. It is no part of any time that is shown.")});
    }
    if (isVisible() && canvas_->marksSpans()) {
        entries.push_back({Marker::Line, theme().selection, tr("Selected component"), tr("Its spans are underlined.")});
    }
    return entries;
}

} // namespace fl
