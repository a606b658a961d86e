#include "app/window/job_indicator.h"

#include "widgets/common/progress_bar.h"
#include "widgets/common/words.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/playhead.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace fl {
namespace {

constexpr int jobPollMilliseconds = 100;
constexpr int newsMilliseconds = 6000;

} // namespace

JobIndicator::JobIndicator(const Parts<Playhead, Opening, Notices, Jobs>& parts, QWidget* parent)
    : QWidget(parent), jobs_(parts.jobs()), opening_(parts.opening()), label_(plainLabel(this)),
      progress_(new QProgressBar(this)), cancel_(new QToolButton(this)) {
    label_->setObjectName(QStringLiteral("statusNews"));
    label_->setMaximumWidth(500);
    progress_->setFixedSize(120, 10);
    progress_->setTextVisible(false);
    cancel_->setText(tr("Cancel"));
    cancel_->setStyleSheet(QStringLiteral("padding: 0 6px"));
    // With a height of its own it would make the status bar grow, and every panel jump, whenever it appears.
    cancel_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 12, 0);
    row->addWidget(label_);
    row->addWidget(progress_);
    row->addWidget(cancel_);
    poll_.setInterval(jobPollMilliseconds);
    forgetNews_.setSingleShot(true);
    forgetNews_.setInterval(newsMilliseconds);

    connect(cancel_, &QToolButton::clicked, this, [this] {
        if (isOpening()) {
            opening_.cancel();
        } else if (Job* job = longJob()) {
            job->stop.request_stop();
        }
    });
    connect(&forgetNews_, &QTimer::timeout, this, [this] {
        news_.clear();
        showWork();
    });
    connect(&parts.notices(), &Notices::noted, this, &JobIndicator::showNews);
    connect(&parts.notices(), &Notices::withdrawn, this, [this](const QString& text) {
        if (text == news_) {
            showNews({});
        }
    });
    connect(&parts.playhead(), &Playhead::changed, this, &JobIndicator::showWork);
    connect(&jobs_, &Jobs::changed, this, &JobIndicator::showWork);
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
    const auto job = std::ranges::find_if(jobs, [](const auto& each) {
        constexpr int noticeableMilliseconds = 300;
        return each->age.elapsed() > noticeableMilliseconds && !each->stop.stop_requested();
    });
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
    double fraction = 0;
    if (job != nullptr) {
        fraction = job->progress.load();
    } else if (isOpening()) {
        fraction = opening_.progress();
    }
    const int percent = static_cast<int>(fraction * 100);
    QString text = news_;
    if (job != nullptr) {
        text = job->label;
    } else if (busy) {
        text = tr("Opening");
    }
    label_->setText(text);
    showPercent(*progress_, percent);
    progress_->setVisible(busy);
    cancel_->setVisible(busy);
    setVisible(!label_->text().isEmpty());
}

} // namespace fl
