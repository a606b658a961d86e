#pragma once

#include "widgets/workspace/jobs.h"

#include <semaphore>

namespace fl::test {

inline std::function<void()> workUntilStopped(Job& job) {
    std::binary_semaphore stopped(0);
    const std::stop_callback wake(job.stop.get_token(), [&stopped] { stopped.release(); });
    stopped.acquire();
    return [] {};
}

} // namespace fl::test
