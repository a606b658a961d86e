#include "widgets/traces/trace_controls.h"

#include "core/base/text.h"
#include "widgets/common/words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>

namespace fl {
namespace {

/// A list of more is slow to make and no help; any name can still be typed.
constexpr std::size_t mostMarkerNames = 20'000;

} // namespace

TraceControls::TraceControls(OpenTrace& trace)
    : SourceView(trace, 0), trace_(trace), process_(new QComboBox(this)),
      markerLabel_(plainLabel(this, tr("Frame marker"), true)), marker_(new QComboBox(this)),
      follows_(new QCheckBox(tr("Follow the file"), this)) {
    process_->setObjectName(QStringLiteral("traceProcess"));
    process_->setAccessibleName(tr("Process"));
    process_->setToolTip(tr("The process whose frames are shown. The busiest is first."));
    process_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    process_->hide();
    marker_->setObjectName(QStringLiteral("frameMarker"));
    marker_->setAccessibleName(tr("Frame marker"));
    marker_->setToolTip(asToolTip(tr("The span or instant that starts each frame. The likely ones are listed first; "
                                     "type part of any other's name.")));
    marker_->setEditable(true);
    marker_->setInsertPolicy(QComboBox::NoInsert);
    marker_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    marker_->setMinimumContentsLength(24);
    marker_->completer()->setCompletionMode(QCompleter::PopupCompletion);
    marker_->completer()->setFilterMode(Qt::MatchContains);
    marker_->lineEdit()->setPlaceholderText(tr("None: choose one to get frames"));
    follows_->setObjectName(QStringLiteral("followFile"));
    follows_->setToolTip(asToolTip(tr("Reads what the file gains while the game is still writing it.")));
    setEnabled(false);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 0, 0, 0);
    row->setSpacing(8);
    for (QWidget* control : std::initializer_list<QWidget*>{process_, markerLabel_, marker_, follows_}) {
        row->addWidget(control);
    }
    row->addStretch();

    connect(marker_, &QComboBox::activated, this, &TraceControls::takeMarker);
    connect(marker_->lineEdit(), &QLineEdit::returnPressed, this, &TraceControls::takeMarker);
    connect(follows_, &QCheckBox::clicked, &trace, &OpenTrace::setFollowing);
    connect(process_, &QComboBox::activated, this, [&trace](int place) {
        trace.setProcess(trace.profile()->file->processes.at(static_cast<std::size_t>(place)));
    });
    connect(&trace, &OpenTrace::profileChanged, this, [this] {
        hasNewProfile_ = true;
        invalidate();
    });
}

void TraceControls::takeMarker() {
    if (const std::string name = marker_->currentText().toStdString(); name != trace_.profile()->marker) {
        trace_.setMarker(name);
    }
}

void TraceControls::refresh() {
    setEnabled(true);
    follows_->setChecked(trace_.opening().follows);
    if (!std::exchange(hasNewProfile_, false)) {
        return;
    }
    const TraceFile& file = *trace_.profile()->file;
    process_->clear();
    for (const std::string& process : file.processes) {
        process_->addItem(nameText(process));
    }
    process_->setCurrentText(nameText(file.process));
    process_->setVisible(file.processes.size() > 1);
    markerLabel_->setVisible(!file.isTableOfFrames());
    marker_->setVisible(!file.isTableOfFrames());
    if (!marker_->hasFocus() || !trace_.opening().follows) {
        listMarkers();
    }
}

void TraceControls::listMarkers() {
    const Profile& profile = *trace_.profile();
    // A followed file gains names.
    const std::size_t nameCount = profile.trace->names.size() + profile.file->totals.size() + profile.candidates.size();
    if (std::exchange(markerNameCount_, nameCount) != nameCount) {
        marker_->clear();
        std::vector<std::string> others =
            profile.file->hasOnlyTotals() ? namesOf(profile.file->totals) : profile.trace->names;
        std::ranges::sort(others);
        QStringList names;
        for (const MarkerCandidate& candidate : profile.candidates) {
            names << toQt(candidate.name);
        }
        for (const std::string& name : std::span(others).first(std::min(others.size(), mostMarkerNames))) {
            if (!name.empty() && indexOfName(profile.candidates, name) == noIndex) {
                names << toQt(name);
            }
        }
        marker_->addItems(names);
        marker_->insertSeparator(static_cast<int>(profile.candidates.size()));
    }
    marker_->setCurrentIndex(profile.marker.empty() ? -1 : marker_->findText(toQt(profile.marker)));
    marker_->setEditText(toQt(profile.marker));
    marker_->lineEdit()->setCursorPosition(0);
}

TraceStatus::TraceStatus(OpenTrace& trace) : SourceView(trace), trace_(trace), label_(plainLabel(this, {}, true)) {
    label_->setObjectName(QStringLiteral("traceSummary"));
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 6, 0);
    row->addWidget(label_);
}

void TraceStatus::refresh() {
    const Profile& profile = *trace_.profile();
    const TraceFile& file = *profile.file;
    QStringList parts{plainText(wordsFor(file.format))};
    if (file.hasOnlyTotals() || file.isTableOfFrames()) {
        parts << tr("%1 timers").arg(countText(profile.timers.size()));
    } else {
        parts << tr("%1 spans in %2").arg(countText(file.spans), durationText(file.trace.end - file.trace.start));
    }
    if (profile.frameCount > 0) {
        parts << tr("%1 frames, mean %2").arg(countText(profile.frameCount), millisecondsText(profile.meanFrame));
    }
    if (const std::optional<FrameRange> chosen = trace_.chosenFrames()) {
        parts << tr("Chosen: %1 to %2").arg(countText(chosen->first), countText(chosen->last));
    }
    label_->setText(parts.join(QStringLiteral("  ·  ")));
}

} // namespace fl
