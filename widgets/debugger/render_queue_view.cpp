#include "widgets/debugger/render_queue_view.h"

#include "core/analysis/wording/event_wording.h"
#include "core/analysis/wording/wording.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QBoxLayout>
#include <QLabel>

namespace fl {
namespace {

QString commandName(const LaneEvent& sent) {
    return toQt(nameOf(sent.event->get<RenderCommandSent>().kind));
}

QString senderName(const FrameState& names, const LaneEvent& sent) {
    if (sent.event->subject != noIndex) {
        return plainText(nameLink(names, sent.event->subject));
    }
    return RenderQueueView::tr("the world");
}

} // namespace

RenderQueueView::RenderQueueView(const EventTableViewParts& parts, QWidget* parent)
    : EventTableView(parts, parent, "renderQueue"), counts_(plainLabel(this, {}, true)) {
    const auto thread = [this](std::size_t row) {
        const QString name = toQt(laneName(eventAt(row).lane));
        return isFlushEpoch(eventAt(row).event->get<RenderCommandSent>().epoch) ? name : tr("%1, at once").arg(name);
    };
    setColumns(
        tr("Render commands"),
        {{.title = tr("State"),
          .help = tr("At the cursor. Commands wait in the queue until SceneUpdate carries them out, in this order."),
          .text = [this](std::size_t row) { return lookOf(progressOf(row)).first; },
          .swatch = [this](std::size_t row) { return lookOf(progressOf(row)).second; }},
         {.title = tr("Command"), .text = [this](std::size_t row) { return commandName(eventAt(row)); }},
         {.title = tr("Sender"), .text = [this](std::size_t row) { return senderName(source().names, eventAt(row)); }},
         {.title = tr("Sent on"),
          .help = tr("A flush's commands take effect in the order of their components, whichever thread sent them. "
                     "Others are sent at once, and keep their order."),
          .text = thread},
         {.title = tr("Values"),
          .help = tr("A command carries copies, so the render side never reads a component."),
          .text = [this](std::size_t row) { return plainText(describeValues(source().names, eventAt(row))); }}},
        4);
    table().setEmptyText(tr("No render command yet. Most are sent by the Flush phase."));
    table().setDimmed([this](std::size_t row) { return progressOf(row) == Progress::Unsent; });
    counts_->setObjectName(QStringLiteral("renderQueueCounts"));
    counts_->setMinimumWidth(1);
    controls().addWidget(counts_, 1);
}

RenderQueueView::Progress RenderQueueView::progressOf(std::size_t row) const {
    const std::size_t done =
        source().events == parts().playhead().events() ? parts().playhead().eventsDone() : source().events->size();
    const QueuedCommand& command = commands_[row];
    if (command.sent >= done) {
        return Progress::Unsent;
    }
    if (command.run.value_or(done) < done) {
        return Progress::Done;
    }
    return Progress::Queued;
}

void RenderQueueView::refresh() {
    Source wanted = currentSource();
    if (wanted.events == listed_.events && wanted.text == listed_.text && wanted.actor == listed_.actor) {
        showCursor();
        return;
    }
    if (parts().playhead().isPlaying() && job().isBusy()) {
        return;
    }
    listed_ = wanted;
    const auto filter = [wanted](Job&) {
        std::vector<QueuedCommand> queue = renderQueueOf(*wanted.events, wanted.events->size());
        std::erase_if(queue, [&wanted](const QueuedCommand& command) {
            const LaneEvent& sent = (*wanted.events)[command.sent];
            return !wanted.isOfActor(sent) ||
                   (!wanted.text.isEmpty() && !(commandName(sent) + u' ' + senderName(wanted.names, sent))
                                                   .contains(wanted.text, Qt::CaseInsensitive));
        });
        return queue;
    };
    job().start(tr("Listing render commands"), filter, [this, wanted](std::vector<QueuedCommand> queue) {
        std::vector<std::size_t> rows;
        std::ranges::transform(queue, std::back_inserter(rows), &QueuedCommand::sent);
        commands_ = std::move(queue);
        setRows(wanted, std::move(rows));
        showCursor();
    });
}

void RenderQueueView::showCursor() {
    EnumArray<Progress, std::size_t> counts{};
    std::optional<std::size_t> current;
    const std::size_t event = parts().playhead().eventsDone() - 1;
    for (std::size_t row = 0; row < commands_.size(); ++row) {
        ++counts[progressOf(row)];
        if (parts().playhead().currentEvent() != nullptr && source().events == parts().playhead().events() &&
            (commands_[row].sent == event || commands_[row].run == event)) {
            current = row;
        }
    }
    counts_->setText(tr("%1 queued, %2 done  ·  in order of effect: a flush's go by component")
                         .arg(countText(counts[Progress::Queued]), countText(counts[Progress::Done])));
    table().setCurrentRow(current);
    if (current) {
        table().scrollToRow(*current);
    }
    table().viewport()->update();
}

std::pair<QString, QColor> RenderQueueView::lookOf(Progress progress) {
    switch (progress) {
    case Progress::Unsent: return {tr("not yet"), theme().line};
    case Progress::Queued: return {tr("queued"), colorOfThread(gameLane)};
    case Progress::Done: return {tr("done"), colorOfThread(renderLane)};
    }
    unreachable();
}

} // namespace fl
