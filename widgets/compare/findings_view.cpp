#include "widgets/compare/findings_view.h"

#include "core/findings/finding_wording.h"
#include "widgets/common/words.h"
#include "widgets/compare/costs_button.h"
#include "widgets/compare/findings_list.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/navigation.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/report_button.h"
#include "widgets/workspace/run/transport.h"
#include "widgets/workspace/traces/sources.h"
#include "widgets/workspace/view_choices.h"

#include <QBoxLayout>
#include <QLabel>

#include <ranges>

namespace fl {

namespace {

constexpr std::uint32_t minFramesForAutoSurvey = 30;
constexpr std::uint32_t maxFramesForFix = 120;

} // namespace

FindingsView::FindingsView(const FindingsViewParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent, 500), adviser_(parts, this), surveyButton_(new QPushButton(tr("Look again"), this)),
      fixAllButton_(new QPushButton(tr("Fix all"), this)), status_(richLabel(this)),
      export_(new ReportButton(parts.sources().engine(), QStringLiteral("findings"), this)),
      list_(new FindingsList(this)), tryFixButton_(new QPushButton(tr("Try the fix"), this)),
      applyButton_(new QPushButton(tr("Apply"), this)) {
    surveyButton_->setObjectName(QStringLiteral("lookForFindings"));
    surveyButton_->setToolTip(
        asToolTip(tr("Looks through the frames chosen in the frame strip with Shift and a drag, or else "
                     "through the whole history.")));
    fixAllButton_->setObjectName(QStringLiteral("fixAll"));
    fixAllButton_->setToolTip(asToolTip(
        tr("Tries the fixes in turn, and applies those that help and leave the picture alone, as one edit.")));
    status_->setObjectName(QStringLiteral("findingsStatus"));
    applyButton_->setObjectName(QStringLiteral("applyFix"));
    tryFixButton_->setObjectName(QStringLiteral("tryFix"));
    list_->addButton(tryFixButton_);
    list_->addButton(applyButton_);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 3, 6, 3);
    top->setSpacing(6);
    top->addWidget(surveyButton_);
    top->addWidget(fixAllButton_);
    top->addWidget(status_, 1);
    top->addWidget(new CostsButton(parts, this));
    top->addWidget(export_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(list_, 1);

    connect(surveyButton_, &QPushButton::clicked, this, [this] {
        list_->setApplied(std::nullopt);
        adviser_.look();
    });
    connect(fixAllButton_, &QPushButton::clicked, &adviser_, &Adviser::fixAll);
    connect(&adviser_, &Adviser::findingsChanged, this, &FindingsView::takeFindings);
    connect(&adviser_, &Adviser::applied, this, [this](const AppliedFixes& fixes) {
        appliedAt_ = this->parts().document().revision();
        list_->setApplied(fixes);
    });
    connect(list_, &FindingsList::chosenChanged, this, &FindingsView::showButtons);
    connect(list_, &FindingsList::showRequested, this, &FindingsView::goToChosen);
    connect(list_, &FindingsList::objectClicked, this,
            [this, parts](std::size_t object) { parts.selection().select(list_->chosen()->objects[object].id); });
    connect(tryFixButton_, &QPushButton::clicked, this, &FindingsView::tryFix);
    connect(applyButton_, &QPushButton::clicked, this, [this] { adviser_.apply(*list_->chosen()); });
    connect(&parts.jobs(), &Jobs::changed, this, &FindingsView::invalidate, Qt::QueuedConnection);
    connect(&parts.document(), &Document::changed, this, &FindingsView::invalidate);
    takeFindings();
}

const Findings* FindingsView::findings() const {
    return list_->findings();
}

void FindingsView::takeFindings() {
    if (!adviser_.findings()) {
        list_->setApplied(std::nullopt);
    }
    list_->setFindings(adviser_.findings());
    export_->setSubject(adviser_.findings());
    invalidate();
}

void FindingsView::showButtons() {
    const Finding* finding = list_->chosen();
    const bool isReady = adviser_.isUpToDate() && !adviser_.isBusy();
    fixAllButton_->setEnabled(isReady);

    tryFixButton_->setEnabled(finding != nullptr && finding->fix && adviser_.isUpToDate());
    applyButton_->setEnabled(finding != nullptr && finding->offeredFix() != nullptr && isReady);
    if (finding != nullptr) {

        tryFixButton_->setToolTip(
            asToolTip(finding->fix ? tr("Times these frames with and without the fix. The scene is not changed.")
                                   : tr("No one change fixes this.")));
        applyButton_->setToolTip(tr("Makes the fix one edit, which can be undone"));
    }
}

void FindingsView::goToChosen() {
    const Finding& finding = *list_->chosen();
    const bool isHeld = finding.frame >= parts().playhead().records().front()->index;
    if (isHeld) {
        parts().choices().setViewIndex(0);
        parts().transport().setCursor({finding.frame});
    } else {
        parts().notices().note(tr("History no longer holds frame %1").arg(countText(finding.frame)));
    }
    if (!finding.objects.empty()) {
        // The last of a selection is the one that is inspected.
        std::vector<ObjectId> objects = finding.furtherObjects;
        std::ranges::transform(finding.objects | std::views::reverse, std::back_inserter(objects), &FoundObject::id);
        parts().selection().selectAll(std::move(objects));
    }
    if (isHeld && !finding.span.empty()) {
        parts().navigation().showSpans(toQt(finding.span));
    }
}

void FindingsView::tryFix() {
    if (const std::optional<Fix>& fix = list_->chosen()->fix) {
        const FrameRange all = findings()->frames;
        const std::uint32_t count = std::min(all.count(), maxFramesForFix);
        // Centred on the finding's frame, as far as the surveyed frames allow.
        const std::uint32_t centredFirst = list_->chosen()->frame - std::min(list_->chosen()->frame, count / 2);
        const std::uint32_t first = std::clamp(centredFirst, all.first, all.last + 1 - count);
        parts().navigation().showFix(*fix, {first, first + count - 1});
    }
}

void FindingsView::refresh() {
    const std::optional<FrameRange> frames = parts().choices().chosenFrames();
    if (list_->showsApplied() && (appliedAt_ != parts().document().revision() || adviser_.hasOtherCosts())) {
        list_->setApplied(std::nullopt);
    }
    // It looks once by itself, when there are frames enough.
    if ((!adviser_.hasLooked() && frames && frames->count() >= minFramesForAutoSurvey) || adviser_.hasOtherCosts()) {
        adviser_.look();
    }
    surveyButton_->setEnabled(frames && !adviser_.isBusy());
    showButtons();
    QString action = tr("Look now");
    if (parts().choices().range() && frames) {
        action = tr("Look at frames %1 to %2").arg(countText(frames->first), countText(frames->last));
    } else if (findings() != nullptr) {
        action = tr("Look again");
    }
    surveyButton_->setText(action);
    status_->setText(statusText());
    status_->setToolTip(findings() != nullptr ? asToolTip(plainText(rankingWordsOf(*findings()))) : QString());
}

QString FindingsView::statusText() const {
    if (adviser_.isBusy()) {
        return adviser_.activity() + QStringLiteral("…");
    }
    if (findings() == nullptr) {
        return QString();
    }
    if (!adviser_.isUpToDate()) {
        return tr("The scene has changed. Look again before you apply a fix.");
    }
    const QString found = tr("%1 worth fixing in frames %2 to %3")
                              .arg(countText(findings()->majorCount()), countText(findings()->frames.first),
                                   countText(findings()->frames.last));
    return findings()->caveat ? found + QStringLiteral("<br>") + richText(*findings()->caveat) : found;
}

} // namespace fl
