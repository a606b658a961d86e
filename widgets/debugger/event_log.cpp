#include "widgets/debugger/event_log.h"

#include "core/analysis/state/changes.h"
#include "core/analysis/wording/wording.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/navigation.h"
#include "widgets/workspace/run/transport.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace fl {

EventLog::EventLog(const EventTableViewParts& parts, QWidget* parent)
    : EventTableView(parts, parent, "event"), topicButton_(new QToolButton(this)), follow_(new QToolButton(this)) {
    setColumns(
        tr("Event log"),
        {{.title = tr("Phase"),
          .text =
              [this](std::size_t row) {
                  const QLatin1String phase(shortPhaseNames[eventAt(row).phase()]);
                  // Edits made after a frame's flush belong to the next.
                  return eventAt(row).record != source().events->records().front().get() ? tr("Next: %1").arg(phase)
                                                                                         : QString(phase);
              }},
         {.title = tr("On"),
          .help = tr("The thread: game (GT), render (RT), RHI, or a worker."),
          .text = [this](std::size_t row) { return toQt(shortLaneName(eventAt(row).lane)); },
          .swatch = [this](std::size_t row) { return colorOfThread(eventAt(row).lane); }},
         {.title = tr("Event"),
          .help = tr("A click puts the cursor on it, and a double click selects its component. Dim ones come after the "
                     "cursor."),
          .text = [this](std::size_t row) { return plainText(describeEvent(source().names, eventAt(row))); },
          .swatch = [this](std::size_t row) { return eventAt(row).is<Violated>() ? theme().warning : QColor(); }}},
        2);
    // Most lines begin with a name and end with what happened to it, so a line that does not fit loses its middle.
    table().setTextElideMode(Qt::ElideMiddle);
    table().setEmptyText(tr("No event of this frame passes the filters."));
    table().setDimmed([this](std::size_t row) {
        return source().events == this->parts().playhead().events() &&
               rows()[row] >= this->parts().playhead().eventsDone();
    });
    addTopicMenu();
    follow_->setText(tr("Follow"));
    follow_->setObjectName(QStringLiteral("followEvent"));
    follow_->setToolTip(tr("Show the journey of the move or mark that the cursor is on"));
    connect(follow_, &QToolButton::clicked, this, [parts] {
        if (const LaneEvent* event = parts.playhead().currentEvent()) {
            parts.selection().selectComponent(event->event->subject);
            parts.navigation().showJourney(parts.playhead().cursor());
        }
    });
    controls().addWidget(topicButton_);
    controls().addWidget(follow_);
}

/// A filter that cannot be seen must not make steps skip events.
void EventLog::hideEvent(QHideEvent* event) {
    EventTableView::hideEvent(event);
    parts().transport().setEventFilter(nullptr);
    invalidate();
}

void EventLog::addTopicMenu() {
    auto* menu = new QMenu(topicButton_);
    menu->addAction(tr("All kinds"), this, [this] {
        topics_.set();
        invalidateNow();
    });
    menu->addSeparator();
    for (const EventTopic topic : allOf<EventTopic>) {
        // From all kinds, a click narrows to one. After that each click adds or removes one.
        QAction* action = menu->addAction(plainText(wordsFor(topic)), this, [this, topic] {
            if (topics_.all()) {
                topics_.reset();
            }
            topics_.flip(raw(topic));
            if (topics_.none()) {
                topics_.set();
            }
            invalidateNow();
        });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, topic] { action->setChecked(!topics_.all() && topics_[raw(topic)]); });
    }
    topicButton_->setObjectName(QStringLiteral("eventKinds"));
    topicButton_->setMenu(menu);
    topicButton_->setPopupMode(QToolButton::InstantPopup);
}

void EventLog::refresh() {
    const LaneEvent* current = parts().playhead().currentEvent();
    follow_->setEnabled(current != nullptr && beginsChange(*current->event));
    topicButton_->setText(topics_.all() ? tr("All kinds ▾")
                                        : tr("%1 of %2 kinds ▾").arg(topics_.count()).arg(enumCount<EventTopic>));
    Source wanted = currentSource();
    const EventFilter passes = [topics = topics_, text = wanted.text, actor = wanted.actor](const FrameState& names,
                                                                                            const LaneEvent& entry) {
        return topics[raw(entry.topic())] && isAboutActor(names, entry, actor) &&
               (text.isEmpty() || toQt(laneName(entry.lane)).contains(text, Qt::CaseInsensitive) ||
                plainText(describeEvent(names, entry)).contains(text, Qt::CaseInsensitive));
    };
    const bool filters = !topics_.all() || !wanted.text.isEmpty() || wanted.actor;
    parts().transport().setEventFilter(filters ? passes : nullptr);
    if (wanted.events == listed_.events && wanted.text == listed_.text && wanted.actor == listed_.actor &&
        topics_ == listedTopics_) {
        showCursor();
        return;
    }
    if (parts().playhead().isPlaying() && job().isBusy()) {
        return;
    }
    listed_ = wanted;
    listedTopics_ = topics_;
    const auto filter = [wanted, passes](Job& job) {
        std::vector<std::size_t> rows;
        for (std::size_t i = 0; i < wanted.events->size() && !job.stop.stop_requested(); ++i) {
            if (passes(wanted.names, (*wanted.events)[i])) {
                rows.push_back(i);
            }
        }
        return rows;
    };
    job().start(tr("Filtering events"), filter, [this, wanted](std::vector<std::size_t> rows) {
        setRows(wanted, std::move(rows));
        scrolledTo_.reset();
        showCursor();
    });
}

void EventLog::showCursor() {
    if (source().events != parts().playhead().events()) {
        return;
    }
    const auto happened =
        static_cast<std::size_t>(std::ranges::lower_bound(rows(), parts().playhead().eventsDone()) - rows().begin());
    const bool isOnRow = parts().playhead().currentEvent() != nullptr && happened > 0 &&
                         rows()[happened - 1] + 1 == parts().playhead().eventsDone();
    table().setCurrentRow(isOnRow ? std::optional(happened - 1) : std::nullopt);
    if (std::exchange(scrolledTo_, parts().playhead().cursor()) != parts().playhead().cursor() &&
        !parts().playhead().isPlaying()) {
        table().scrollToRow(happened - std::min<std::size_t>(happened, 1));
    }
    table().viewport()->update();
}

} // namespace fl
