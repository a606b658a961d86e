#include "widgets/traces/game_tabs.h"

#include "widgets/common/words.h"

#include <QLineEdit>

namespace fl {

AreasTab::AreasTab(OpenTrace& trace) : TraceTab(trace) {
    const auto percent = [this](std::size_t row) { return 100 * rows_[row].ms / allWork_; };
    setTable(tr("Areas"),
             {{tr("Area"),
               {},
               [this](std::size_t row) {
                   return rows_[row].area != nullptr ? plainText(rows_[row].area->titleWords()) : tr("No area");
               }},
              millisecondColumn(
                  tr("Work, ms"), tr("Summed over threads, without waits."),
                  [this](std::size_t row) { return rows_[row].ms; }, true),
              {tr("Share"),
               {},
               [percent](std::size_t row) { return QStringLiteral("%L1%").arg(percent(row), 0, 'f', 1); },
               percent},
              {tr("What it is"),
               {},
               [this](std::size_t row) {
                   return rows_[row].area != nullptr ? plainText(rows_[row].area->explanationWords())
                                                     : tr("Timers that neither their names nor their callers place.");
               }}},
             3);
    table().setEmptyText(tr("The file does not say which parts of a game the time goes to."));
    connect(&table(), &Table::rowChosen, this, [this, &trace](std::size_t row) { trace.chooseArea(rows_[row].area); });
}

std::size_t AreasTab::listRows() {
    rows_ = profile().areas;
    allWork_ = 0;
    for (const AreaTime& row : rows_) {
        allWork_ += row.ms;
    }
    setSummary(profile().frameCount > 0
                   ? tr("The processor's work in a mean frame, after start-up. Choose an area for what to try.")
                   : tr("Totals, since there are no frames."));
    return rows_.size();
}

NotesTab::NotesTab(OpenTrace& trace) : TraceTab(trace), wanted_(new QLineEdit(this)) {
    setTable(
        tr("Bookmarks and log lines"),
        {durationColumn(tr("Time"), tr("From the start of the trace."),
                        [this](std::size_t row) { return rows_[row]->time; }),
         {tr("Frame"),
          {},
          [this](std::size_t row) { return frameOf(row) != nullptr ? countText(frameOf(row)->index) : QString(); }},
         {tr("Kind"),
          {},
          [this](std::size_t row) { return rows_[row]->kind == NoteKind::Bookmark ? tr("Bookmark") : tr("Log"); }},
         {tr("Text"), {}, [this](std::size_t row) { return nameText(rows_[row]->text).simplified(); }}},
        3);
    wanted_->setObjectName(QStringLiteral("noteFilter"));
    wanted_->setPlaceholderText(tr("Filter"));
    wanted_->setAccessibleName(tr("Filter the lines"));
    wanted_->setClearButtonEnabled(true);
    addControl(wanted_);
    connect(wanted_, &QLineEdit::textChanged, this, &NotesTab::listAgain);
    connect(&table(), &Table::rowChosen, this, [this, &trace](std::size_t row) {
        const Nanoseconds time = rows_[row]->time;
        if (const TraceFrame* frame = frameOf(row)) {
            trace.goToFrame(frame->index);
        }
        trace.session().goToTime(time);
    });
}

const TraceFrame* NotesTab::frameOf(std::size_t row) const {
    const TraceFrame* frame = profile().trace->frameAt(rows_[row]->time);
    return frame != nullptr && rows_[row]->time < frame->end ? frame : nullptr;
}

void NotesTab::refresh() {
    TraceTab::refresh();
    const TraceFrame& frame = trace().session().frame();
    if (std::exchange(scrolledTo_, frame.index) == frame.index || rows_.empty() || table().hasFocus()) {
        return;
    }
    const auto next =
        static_cast<std::size_t>(std::ranges::lower_bound(rows_, frame.start, {}, &TraceNote::time) - rows_.begin());
    const auto place = std::ranges::find(table().order(), std::min(next, rows_.size() - 1)) - table().order().begin();
    table().scrollTo(table().model()->index(static_cast<int>(place), 0), QAbstractItemView::PositionAtCenter);
}

std::size_t NotesTab::listRows() {
    const QString wanted = wanted_->text().trimmed();
    rows_.clear();
    for (const TraceNote& note : profile().file->notes) {
        if (wanted.isEmpty() || toQt(note.text).contains(wanted, Qt::CaseInsensitive)) {
            rows_.push_back(&note);
        }
    }
    const bool hasNotes = !profile().file->notes.empty();
    setSummary(hasNotes ? tr("Command lines, ids, and the names of the user and the machine are left out.")
                        : QString());
    table().setEmptyText(hasNotes ? tr("No such lines.") : tr("This file has no bookmarks or log lines."));
    return rows_.size();
}

TraceFileTab::TraceFileTab(OpenTrace& trace) : TraceTab(trace) {
    setTable(
        tr("Skipped and mended events"),
        {{tr("Entry"), {}, [this](std::size_t row) { return plainText(profile().file->oddities[row].words); }},
         {tr("Outcome"),
          {},
          [this](std::size_t row) { return profile().file->oddities[row].isSkipped ? tr("skipped") : tr("mended"); }},
         countColumn(tr("Count"), {}, [this](std::size_t row) { return profile().file->oddities[row].count; }),
         {tr("First on line"), {}, [this](std::size_t row) {
              return profile().file->oddities[row].firstLine > 0 ? countText(profile().file->oddities[row].firstLine)
                                                                 : QString();
          }}});
    table().setEmptyText(tr("Everything in the file was used as it is."));
}

std::size_t TraceFileTab::listRows() {

    QStringList lines{tr("%1: %2").arg(nameText(profile().file->path), plainText(wordsFor(profile().file->format))),
                      plainText(profile().file->contents())};
    if (!profile().file->engineVersion.empty()) {
        lines << tr("Engine: %1").arg(nameText(profile().file->engineVersion));
    }
    if (!profile().file->channels.empty()) {
        QStringList channels;
        for (const std::string& channel : profile().file->channels) {
            channels << nameText(channel);
        }
        lines << tr("Channels: %1").arg(channels.join(u','));
    }
    std::ranges::transform(profile().file->warnings, std::back_inserter(lines), plainText);
    setSummary(lines.join(u'\n'));
    return profile().file->oddities.size();
}

} // namespace fl
