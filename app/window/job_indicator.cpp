#include "app/window/job_indicator.h"

#include "widgets/common/words.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace fl {

JobIndicator::JobIndicator(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), label_(plainLabel(this)), progress_(new QProgressBar(this)),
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
        if (workspace_.isOpening()) {
            workspace_.cancelOpen();
        } else if (Job* job = longJob()) {
            job->stop.request_stop();
        }
    });
    connect(&workspace, &Workspace::noted, this, [this](const QString& text) {
        news_ = text;
        forgetNews_.start();
        showWork();
    });
    connect(&forgetNews_, &QTimer::timeout, this, [this] {
        news_.clear();
        showWork();
    });
    connect(&workspace, &Workspace::stateChanged, this, &JobIndicator::showWork);
    connect(&workspace.jobs(), &Jobs::changed, this, &JobIndicator::showWork);
    connect(&poll_, &QTimer::timeout, this, &JobIndicator::showWork);
    hide();
}

Job* JobIndicator::longJob() const {
    const auto& jobs = workspace_.jobs().running();
    const auto job = std::ranges::find_if(
        jobs, [](const auto& each) { return each->age.elapsed() > 300 && !each->stop.stop_requested(); });
    return job != jobs.end() ? job->get() : nullptr;
}

void JobIndicator::showWork() {
    if (workspace_.jobs().running().empty() && !workspace_.isOpening()) {
        poll_.stop();
    } else if (!poll_.isActive()) {
        poll_.start();
    }
    const Job* job = workspace_.isOpening() ? nullptr : longJob();
    const bool busy = workspace_.isOpening() || job != nullptr;
    const int percent = static_cast<int>((job != nullptr ? job->progress.load() : workspace_.openProgress()) * 100);
    label_->setText(job != nullptr ? job->label : busy ? tr("Opening") : news_);
    progress_->setRange(0, percent > 0 ? 100 : 0);
    progress_->setValue(percent);
    progress_->setVisible(busy);
    cancel_->setVisible(busy);
    setVisible(!label_->text().isEmpty());
}

} // namespace fl
