#include "app/window/job_indicator.h"

#include "widgets/common/progress_bar.h"
#include "widgets/common/words.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace fl {

JobIndicator::JobIndicator(Workspace& workspace, QWidget* parent) : JobIndicator(workspace.jobs(), parent) {
    workspace_ = &workspace; // NOLINT(*-prefer-member-initializer)
    connect(&workspace, &Workspace::noted, this, &JobIndicator::showNews);
    connect(&workspace, &Workspace::stateChanged, this, &JobIndicator::showWork);
}

JobIndicator::JobIndicator(Jobs& jobs, QWidget* parent)
    : QWidget(parent), jobs_(jobs), label_(plainLabel(this)), progress_(new QProgressBar(this)),
      cancel_(new QToolButton(this)) {
    label_->setObjectName(QStringLiteral("statusNews"));
    label_->setMaximumWidth(500);
    progress_->setFixedSize(120, 10);
    progress_->setTextVisible(false);
    cancel_->setText(tr("Cancel"));
    cancel_->setStyleSheet(QStringLiteral("padding: 0 6px"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(label_);
    row->addWidget(progress_);
    row->addWidget(cancel_);
    poll_.setInterval(100);
    forgetNews_.setSingleShot(true);
    forgetNews_.setInterval(6000);

    connect(cancel_, &QToolButton::clicked, this, [this] {
        if (isOpening()) {
            workspace_->cancelOpen();
        } else if (Job* job = longJob()) {
            job->stop.request_stop();
        }
    });
    connect(&forgetNews_, &QTimer::timeout, this, [this] {
        news_.clear();
        showWork();
    });
    connect(&jobs, &Jobs::changed, this, &JobIndicator::showWork);
    connect(&poll_, &QTimer::timeout, this, &JobIndicator::showWork);
    hide();
}

void JobIndicator::showNews(const QString& text) {
    news_ = text;
    forgetNews_.start();
    showWork();
}

Job* JobIndicator::longJob() const {
    const auto& jobs = jobs_.running();
    const auto job = std::ranges::find_if(
        jobs, [](const auto& each) { return each->age.elapsed() > 300 && !each->stop.stop_requested(); });
    return job != jobs.end() ? job->get() : nullptr;
}

void JobIndicator::showWork() {
    if (jobs_.running().empty() && !isOpening()) {
        poll_.stop();
    } else if (!poll_.isActive()) {
        poll_.start();
    }
    const Job* job = isOpening() ? nullptr : longJob();
    const bool busy = isOpening() || job != nullptr;
    const int percent = static_cast<int>((job != nullptr ? job->progress.load()
                                          : isOpening()  ? workspace_->openProgress()
                                                         : 0) *
                                         100);
    label_->setText(job != nullptr ? job->label : busy ? tr("Opening") : news_);
    showPercent(*progress_, percent);
    progress_->setVisible(busy);
    cancel_->setVisible(busy);
    setVisible(!label_->text().isEmpty());
}

} // namespace fl
