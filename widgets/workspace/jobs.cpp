#include "widgets/workspace/jobs.h"

namespace fl {

Jobs::~Jobs() {
    for (const auto& job : running_) {
        job->stop.request_stop();
    }
    pool_.waitForDone();
}

std::shared_ptr<Job> Jobs::start(QString label, std::function<std::function<void()>(Job&)> work, OnStop onStop) {
    const auto job = running_.emplace_back(std::make_shared<Job>());
    job->label = std::move(label);
    job->age.start();
    // However few the cores, a long export must not keep a view waiting.
    pool_.setMaxThreadCount(std::max(4, QThread::idealThreadCount()));
    const auto isDropped = [job, onStop] { return onStop == OnStop::Drop && job->stop.stop_requested(); };
    pool_.start([this, job, isDropped, work = std::move(work)] {
        std::function<void()> done = isDropped() ? nullptr : work(*job);
        QMetaObject::invokeMethod(this, [this, job, isDropped, done = std::move(done)]() mutable {
            if (!isDropped()) {
                done();
            }
            done = nullptr;
            std::erase(running_, job);
            Q_EMIT changed();
        });
    });
    Q_EMIT changed();
    return job;
}

} // namespace fl
