#include "widgets/workspace/jobs.h"

namespace fl {

Jobs::~Jobs() {
    for (const auto& job : running_) {
        job->stop.request_stop();
    }
    pool_.waitForDone();
}

std::shared_ptr<Job> Jobs::start(QString label, std::function<std::function<void()>(Job&)> work) {
    const auto job = running_.emplace_back(std::make_shared<Job>());
    job->label = std::move(label);
    job->age.start();
    // However few the cores, a long export must not keep a view waiting.
    pool_.setMaxThreadCount(std::max(4, QThread::idealThreadCount()));
    pool_.start([this, job, work = std::move(work)] {
        std::function<void()> done = job->stop.stop_requested() ? nullptr : work(*job);
        QMetaObject::invokeMethod(this, [this, job, done = std::move(done)] {
            if (!job->stop.stop_requested()) {
                done();
            }
            std::erase(running_, job);
            Q_EMIT changed();
        });
    });
    Q_EMIT changed();
    return job;
}

} // namespace fl
