#include "widgets/compare/what_if_view.h"

#include "widgets/common/progress_bar.h"
#include "widgets/common/words.h"
#include "widgets/compare/change_form.h"
#include "widgets/compare/comparison_pane.h"
#include "widgets/compare/costs_button.h"
#include "widgets/compare/sweep_pane.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/navigation.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/report_button.h"
#include "widgets/workspace/run/transport.h"
#include "widgets/workspace/traces/sources.h"
#include "widgets/workspace/view_choices.h"

#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>

namespace fl {

WhatIfView::WhatIfView(const WhatIfViewParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent, 500), running_(parts.jobs()), form_(new ChangeForm(parts, this)),
      run_(new QPushButton(tr("Run"), this)), clear_(new QPushButton(tr("Clear"), this)),
      export_(new ReportButton(parts.sources().engine(), QStringLiteral("what-if"), this)),
      progress_(new QProgressBar(this)), problem_(plainLabel(this)), pages_(new QStackedWidget(this)),
      comparison_(new ComparisonPane(parts, this)), sweep_(new SweepPane(this)),
      placeholder_(plainLabel(this, {}, true)) {
    run_->setObjectName(QStringLiteral("runWhatIf"));

    run_->setEnabled(false);
    clear_->setObjectName(QStringLiteral("clearWhatIf"));
    clear_->setToolTip(tr("Forget the result, and take its marks out of the viewport"));
    problem_->setObjectName(QStringLiteral("whatIfProblem"));
    problem_->setProperty("warning", true);
    problem_->setWordWrap(true);
    problem_->setContentsMargins(8, 2, 8, 4);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(4);
    progress_->hide();

    placeholder_->setWordWrap(true);
    placeholder_->setAlignment(Qt::AlignCenter);
    placeholder_->setContentsMargins(60, 0, 60, 0);
    pages_->addWidget(placeholder_);
    pages_->addWidget(comparison_);
    pages_->addWidget(sweep_);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 3, 6, 3);
    top->setSpacing(6);
    top->addWidget(form_, 1);
    for (QPushButton* button :
         std::initializer_list<QPushButton*>{run_, new CostsButton(parts, this), export_, clear_}) {
        top->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(progress_);
    layout->addWidget(problem_);
    layout->addWidget(pages_, 1);

    progressTimer_.setInterval(250);
    connect(&progressTimer_, &QTimer::timeout, this, &WhatIfView::invalidateNow);
    connect(run_, &QPushButton::clicked, this, [this] {
        if (running_.isBusy()) {
            running_.stop();
        } else {
            run();
        }
        invalidateNow();
    });
    connect(form_, &ChangeForm::entered, this, &WhatIfView::run);
    connect(clear_, &QPushButton::clicked, this, &WhatIfView::clear);
    connect(&parts.playhead(), &Playhead::changed, this,
            [this, parts] { wasDisturbed_ = wasDisturbed_ || parts.playhead().isPlaying(); });
    connect(&parts.document(), &Document::changed, this, [this, parts] {
        if (pages_->currentWidget() != placeholder_ && revisionRun_ != parts.document().revision()) {
            problem_->setText(tr("The scene has been edited since this was run."));
            problem_->show();
        }
    });
    connect(&parts.playhead(), &Playhead::historyReplaced, this, &WhatIfView::clear);
    connect(&parts.navigation(), &Navigation::fixRequested, this, [this](const Fix& fix, FrameRange frames) {
        form_->setFix(fix, frames);
        run();
    });
    connect(&parts.navigation(), &Navigation::comparisonRequested, this, &WhatIfView::compareWith);
    problem_->hide();
    clear_->setEnabled(false);
}

void WhatIfView::clear() {
    running_.stop();
    problem_->hide();
    showNoResult();
}

void WhatIfView::showNoResult() {
    pages_->setCurrentWidget(placeholder_);
    export_->setSubject({});
    clear_->setEnabled(false);
    parts().choices().setComparison(nullptr);
}

void WhatIfView::run() {
    if (!parts().playhead().hasScene()) {
        return;
    }
    const Result<> started = start();
    problem_->setText(started ? QString() : plainText(started.error().message));
    problem_->setVisible(!started);
    if (started) {
        noteStart();
    }
}

void WhatIfView::compareWith(const QString& path) {
    constexpr std::uint32_t usualFrames = 100;
    const FrameRange frames = parts().choices().range().value_or(FrameRange{0, usualFrames - 1});
    problem_->hide();
    running_.start(tr("Comparing"), compareWithOther(parts(), frames, path.toStdString()),
                   [this](Result<Comparison> comparison) {
                       if (comparison) {
                           showComparison(std::move(*comparison));
                       } else {
                           parts().notices().fail(plainText(comparison.error().message));
                       }
                   });
    noteStart();
}

void WhatIfView::noteStart() {
    showNoResult();
    parts().transport().pause();
    wasDisturbed_ = false;
    revisionRun_ = parts().document().revision();
    progressTimer_.start();
    invalidateNow();
}

Result<> WhatIfView::start() {
    if (form_->kind() == ChangeForm::Kind::Sweep) {
        return form_->sweep().map([this](const SweepWork& work) {
            running_.start(tr("Sweeping"), work, [this](Sweep sweep) { showSweep(std::move(sweep)); });
        });
    }
    return form_->whatIf().map([this](const ComparisonWork& work) {
        running_.start(tr("Running both ways"), work,
                       [this](Comparison comparison) { showComparison(std::move(comparison)); });
    });
}

void WhatIfView::showComparison(Comparison comparison) {
    if (wasDisturbed_) {
        comparison.notes.push_back(
            say("The live engine played meanwhile, so the times are noisier than they need be."));
    }
    publish(std::move(comparison));
    const std::shared_ptr<const Comparison> shared = parts().choices().comparison();
    // The cursor moves to a frame in which verdicts differ, unless it is in one already.
    const auto changed = shared->changedPrimitives();
    const auto differsIn = [&changed](std::uint32_t frame) {
        return std::ranges::any_of(changed, [frame](const auto* entry) { return entry->second.at(frame) != nullptr; });
    };
    const std::uint32_t frameToShow = shared->representativeFrame().value_or(noIndex);
    const std::span records = parts().playhead().records();
    const bool isHeld = FrameRange{records.front()->index, headOf(records).frame}.holds(frameToShow);
    if (isHeld && !parts().playhead().isPlaying() && differsIn(frameToShow) &&
        !differsIn(parts().playhead().cursor().frame)) {
        parts().transport().setCursor({frameToShow});
    }
}

void WhatIfView::publish(Comparison comparison) {
    pricedBy_ = parts().choices().costs();
    comparison.price(*pricedBy_);
    const auto shared = std::make_shared<const Comparison>(std::move(comparison));
    pages_->setCurrentWidget(comparison_);
    export_->setSubject(shared);
    clear_->setEnabled(true);
    parts().choices().setComparison(shared);
}

void WhatIfView::showSweep(Sweep sweep) {
    const auto shared = std::make_shared<const Sweep>(std::move(sweep));
    sweep_->setSweep(shared);
    pages_->setCurrentWidget(sweep_);
    export_->setSubject(shared);
    clear_->setEnabled(true);
    parts().choices().setComparison(nullptr);
}

void WhatIfView::refresh() {
    if (parts().choices().comparison() && pricedBy_ != parts().choices().costs()) {
        publish(*parts().choices().comparison());
    }
    const bool isBusy = running_.isBusy();
    run_->setEnabled(true);
    run_->setText(isBusy ? tr("Cancel") : tr("Run"));
    progress_->setVisible(isBusy);
    showPercent(*progress_, static_cast<int>(100 * running_.progress()));
    placeholder_->setText(
        isBusy ? tr("Running the frames, many times over. The quieter the machine is, the sooner and the surer the "
                    "result.")
               : tr("The engine is deterministic, so it can run the very same frames again with one thing changed. "
                    "Choose the frames and the change. The live engine pauses, and a second one runs them both ways, "
                    "many times over."));
    if (!isBusy) {
        progressTimer_.stop();
    }
}

} // namespace fl
