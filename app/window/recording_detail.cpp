#include "app/window/recording_detail.h"

#include "core/analysis/wording.h"
#include "widgets/common/words.h"

#include <QBoxLayout>
#include <QLabel>

namespace fl {

RecordingDetailMenu::RecordingDetailMenu(Workspace& workspace, QWidget* parent)
    : QMenu(tr("Recording &detail"), parent) {
    const std::array titles{tr("Record the &tasks and spans of single components"),
                            tr("Record &marks, end-of-frame lists and render commands")};
    for (const RecordDetail detail : {RecordDetail::ObjectTasks, RecordDetail::Lists}) {
        QAction* action = addAction(titles[raw(detail)], this, [&workspace, detail] {
            workspace.setOmissions(workspace.omissions().set(detail, !workspace.omissions().has(detail)));
        });
        action->setObjectName(toQt(recordDetailNames[raw(detail)]) + QStringLiteral("Detail"));
        action->setCheckable(true);
        action->setChecked(true);
        connect(this, &QMenu::aboutToShow, action,
                [&workspace, action, detail] { action->setChecked(!workspace.omissions().has(detail)); });
    }
}

DetailNotice::DetailNotice(Workspace& workspace, QWidget* content, Omissions needs)
    : WorkspaceView(workspace), needs_(needs), notice_(richLabel(this)) {
    notice_->setObjectName(QStringLiteral("detailNotice"));
    notice_->setProperty("warning", true);
    notice_->setContentsMargins(8, 4, 8, 4);
    notice_->hide();
    connect(notice_, &QLabel::linkActivated, this, [this] {
        this->workspace().setOmissions(Omissions::fromBits(this->workspace().omissions().bits() & ~needs_.bits()));
        invalidateNow();
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(notice_);
    layout->addWidget(content, 1);
}

void DetailNotice::refresh() {
    const Omissions missing = Omissions::fromBits(workspace().record().omitted.bits() & needs_.bits());
    notice_->setVisible(missing.any());
    if (missing.any()) {
        const bool isStillOff = (workspace().omissions().bits() & missing.bits()) != 0;
        notice_->setText(richText(say("Incomplete: this frame was recorded without %1.", wordsFor(missing))) +
                         (isStillOff ? QStringLiteral(R"( <a href="record">%1</a>)").arg(tr("Record them from now on"))
                                     : QString()));
    }
}

} // namespace fl
